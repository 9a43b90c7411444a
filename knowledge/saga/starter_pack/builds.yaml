# Typical builds, model-written, which stand in for the published characters until the first sync.
# Abilities run Strength, Dexterity, Constitution, Intelligence, Wisdom, Charisma.
- name: Padawan
  classes: Jedi 3
  abilities: [14, 13, 12, 10, 13, 13]
  trained_skills: Use the Force, Acrobatics
  feats: Force Sensitivity, Weapon Proficiency (Lightsabers, Simple Weapons), Force Training, Skill Focus (Use
    the Force), Weapon Focus (Lightsabers)
  talents: Deflect, Block
  force_powers: Surge, Battle Strike
- name: Guardian
  classes: Jedi 7
  abilities: [16, 13, 13, 10, 12, 13]
  trained_skills: Use the Force, Initiative
  feats: Force Sensitivity, Weapon Proficiency (Lightsabers, Simple Weapons), Force Training, Power Attack,
    Cleave, Weapon Focus (Lightsabers), Rapid Strike, Skill Focus (Use the Force)
  talents: Deflect, Block, Redirect Shot, Weapon Specialization (Lightsabers)
  force_powers: Surge, Battle Strike
- name: Duellist
  classes: Jedi 7, Jedi Knight 3
  abilities: [10, 18, 12, 12, 13, 14]
  trained_skills: Use the Force, Acrobatics, Initiative
  feats: Force Sensitivity, Weapon Proficiency (Lightsabers, Simple Weapons), Force Training, Weapon Finesse,
    Weapon Focus (Lightsabers), Double Attack (Lightsabers), Acrobatic Strike, Dodge, Skill Focus (Use the
    Force)
  talents: Deflect, Block, Lightsaber Defense, Weapon Specialization (Lightsabers), Ataru, Multiattack
    Proficiency (Lightsabers)
  force_powers: Surge, Battle Strike
- name: Consular
  classes: Jedi 7
  abilities: [8, 12, 12, 13, 16, 16]
  trained_skills: Use the Force, Perception, Knowledge (Galactic Lore)
  feats: Force Sensitivity, Weapon Proficiency (Lightsabers, Simple Weapons), Force Training (2), Skill Focus
    (Use the Force), Strong in the Force, Force Boon, Skill Training (Initiative)
  talents: Deflect, Adept Negotiator, Force Persuasion, Force Perception
  force_powers: Mind Trick, Move Object, Farseeing, Vital Transfer, Rebuke, Negate Energy, Force Slam, Surge
- name: Master
  classes: Jedi 7, Jedi Knight 5, Jedi Master 2
  abilities: [14, 14, 12, 12, 17, 16]
  trained_skills: Use the Force, Acrobatics, Initiative
  feats: Force Sensitivity, Weapon Proficiency (Lightsabers, Simple Weapons), Force Training (2), Skill Focus
    (Use the Force), Strong in the Force, Weapon Focus (Lightsabers), Double Attack (Lightsabers), Power
    Attack, Improved Defenses
  talents: Deflect, Block, Redirect Shot, Force Perception, Soresu, Equilibrium, Severing Strike, Multiattack
    Proficiency (Lightsabers)
  force_powers: Move Object, Surge, Force Slam, Mind Trick, Rebuke, Farseeing, Battle Strike, Negate Energy
- name: Mystic
  classes: Jedi 7, Force Adept 3
  abilities: [8, 12, 13, 12, 18, 16]
  trained_skills: Use the Force, Perception, Endurance
  feats: Force Sensitivity, Weapon Proficiency (Lightsabers, Simple Weapons), Force Training (2), Skill Focus
    (Use the Force), Force Boon, Strong in the Force, Skill Focus (Perception), Skill Training (Initiative)
  talents: Equilibrium, Force Perception, Telekinetic Savant, Force Focus, Force Treatment, Force Power Adept
    (Move Object)
  force_powers: Move Object, Force Slam, Farseeing, Vital Transfer, Force Stun, Rebuke
- name: Senator
  classes: Noble 7
  abilities: [8, 12, 10, 14, 14, 17]
  trained_skills: Persuasion, Deception, Gather Information, Perception, Knowledge (Bureaucracy), Knowledge
    (Galactic Lore)
  feats: Linguist, Weapon Proficiency (Pistols, Simple Weapons), Skill Focus (Persuasion, Deception, Gather
    Information), Improved Defenses, Skill Training (Initiative)
  talents: Presence, Demand Surrender, Connections, Wealth
- name: Commander
  classes: Noble 7, Officer 3
  abilities: [10, 14, 12, 14, 12, 16]
  trained_skills: Persuasion, Knowledge (Tactics), Initiative, Perception, Pilot, Use Computer
  feats: Linguist, Weapon Proficiency (Pistols, Rifles, Simple Weapons), Skill Focus (Persuasion, Knowledge
    (Tactics)), Armor Proficiency (Light), Point-Blank Shot, Coordinated Attack, Improved Defenses
  talents: Born Leader, Coordinate, Trust, Inspire Confidence, Deployment Tactics, Assault Tactics
- name: Doctor
  classes: Noble 5
  abilities: [8, 13, 12, 15, 16, 12]
  trained_skills: Treat Injury, Knowledge (Life Sciences), Perception, Persuasion, Use Computer
  feats: Linguist, Weapon Proficiency (Pistols, Simple Weapons), Skill Focus (Treat Injury), Surgical
    Expertise, Cybernetic Surgery, Improved Defenses
  talents: Bolster Ally, Inspire Confidence, Educated
- name: Captain
  classes: Noble 4
  abilities: [10, 13, 12, 13, 12, 16]
  trained_skills: Persuasion, Knowledge (Tactics), Initiative, Perception, Deception
  feats: Linguist, Weapon Proficiency (Pistols, Simple Weapons), Skill Focus (Persuasion), Point-Blank Shot,
    Armor Proficiency (Light), Toughness
  talents: Born Leader, Inspire Confidence
- name: Kingpin
  classes: Noble 4, Scoundrel 3, Crime Lord 3
  abilities: [10, 13, 12, 14, 13, 17]
  trained_skills: Persuasion, Deception, Gather Information, Perception
  feats: Linguist, Weapon Proficiency (Pistols, Simple Weapons), Point-Blank Shot, Skill Focus (Deception,
    Persuasion), Improved Defenses, Toughness
  talents: Connections, Presence, Knack, Disruptive, Attract Minion, Inspire Fear I, Impel Ally I
- name: Smuggler
  classes: Scoundrel 7, Ace Pilot 3
  abilities: [10, 17, 12, 14, 10, 13]
  trained_skills: Pilot, Mechanics, Deception, Initiative, Use Computer
  feats: Point-Blank Shot, Weapon Proficiency (Pistols, Simple Weapons), Vehicular Combat, Skill Focus (Pilot,
    Mechanics), Precise Shot, Quick Draw, Dodge
  talents: Spacehound, Starship Raider, Hyperdriven, Knack, Vehicular Evasion, Elusive Dogfighter
- name: Slicer
  classes: Scoundrel 5
  abilities: [8, 14, 10, 17, 13, 12]
  trained_skills: Use Computer, Mechanics, Knowledge (Technology), Stealth, Perception
  feats: Point-Blank Shot, Weapon Proficiency (Pistols, Simple Weapons), Skill Focus (Use Computer,
    Mechanics), Dodge, Improved Defenses
  talents: Gimmick, Master Slicer, Trace
- name: Thief
  classes: Scoundrel 5
  abilities: [10, 17, 12, 13, 12, 12]
  trained_skills: Stealth, Deception, Acrobatics, Initiative, Perception
  feats: Point-Blank Shot, Weapon Proficiency (Pistols, Simple Weapons), Skill Focus (Stealth), Precise Shot,
    Dodge, Mobility
  talents: Sneak Attack, Dastardly Strike, Skirmisher
- name: Gunfighter
  classes: Scoundrel 7, Gunslinger 3
  abilities: [13, 18, 12, 10, 10, 13]
  trained_skills: Initiative, Deception, Perception, Pilot
  feats: Point-Blank Shot, Weapon Proficiency (Pistols, Simple Weapons), Precise Shot, Quick Draw, Rapid Shot,
    Weapon Focus (Pistols), Deadeye, Dual Weapon Mastery I, Skill Focus (Initiative)
  talents: Knack, Lucky Shot, Fool's Luck, Sneak Attack, Trigger Work, Debilitating Shot
- name: Marksman
  classes: Scout 7
  abilities: [10, 17, 13, 12, 14, 8]
  trained_skills: Stealth, Perception, Initiative, Survival, Endurance
  feats: Shake It Off, Weapon Proficiency (Pistols, Rifles, Simple Weapons), Point-Blank Shot, Precise Shot,
    Careful Shot, Deadeye, Sniper, Far Shot
  talents: Acute Senses, Keen Shot, Improved Stealth, Evasion
- name: Hunter
  classes: Scout 7, Bounty Hunter 3
  abilities: [13, 16, 13, 12, 14, 8]
  trained_skills: Survival, Perception, Initiative, Stealth, Endurance, Pilot
  feats: Shake It Off, Weapon Proficiency (Pistols, Rifles, Simple Weapons), Point-Blank Shot, Precise Shot,
    Deadeye, Armor Proficiency (Light), Skill Focus (Perception, Survival), Weapon Focus (Rifles)
  talents: Acute Senses, Expert Tracker, Improved Initiative, Evasion, Hunter's Mark, Hunter's Target
- name: Ranger
  classes: Scout 5
  abilities: [13, 14, 14, 12, 14, 8]
  trained_skills: Survival, Stealth, Endurance, Climb, Perception
  feats: Shake It Off, Weapon Proficiency (Pistols, Rifles, Simple Weapons), Skill Focus (Survival, Stealth),
    Point-Blank Shot, Toughness
  talents: Improved Stealth, Hidden Movement, Long Stride
- name: Trooper
  classes: Soldier 4
  abilities: [13, 16, 14, 10, 12, 8]
  trained_skills: Initiative, Perception, Endurance
  feats: Armor Proficiency (Light, Medium), Weapon Proficiency (Pistols, Rifles, Simple Weapons), Point-Blank
    Shot, Precise Shot, Weapon Focus (Rifles), Rapid Shot
  talents: Armored Defense, Weapon Specialization (Rifles)
- name: Commando
  classes: Soldier 7, Elite Trooper 3
  abilities: [14, 17, 14, 12, 12, 8]
  trained_skills: Initiative, Perception, Endurance, Knowledge (Tactics)
  feats: Armor Proficiency (Light, Medium), Weapon Proficiency (Pistols, Rifles, Simple Weapons), Point-Blank
    Shot, Precise Shot, Weapon Focus (Rifles), Martial Arts I, Double Attack (Rifles), Rapid Shot, Toughness
  talents: Armored Defense, Improved Armored Defense, Weapon Specialization (Rifles), Devastating Attack
    (Rifles), Greater Weapon Focus (Rifles), Controlled Burst
- name: Sergeant
  classes: Soldier 6
  abilities: [13, 14, 14, 13, 12, 12]
  trained_skills: Initiative, Knowledge (Tactics), Treat Injury, Perception
  feats: Armor Proficiency (Light, Medium), Weapon Proficiency (Pistols, Rifles, Simple Weapons), Point-Blank
    Shot, Coordinated Attack, Weapon Focus (Rifles), Careful Shot, Toughness, Improved Defenses
  talents: Battle Analysis, Cover Fire, Tough as Nails
- name: Bruiser
  classes: Soldier 7
  abilities: [18, 12, 16, 8, 10, 8]
  trained_skills: Endurance, Initiative
  feats: Armor Proficiency (Light, Medium), Weapon Proficiency (Pistols, Rifles, Simple Weapons), Weapon
    Proficiency (Advanced Melee Weapons), Power Attack, Cleave, Weapon Focus (Advanced Melee Weapons), Mighty
    Swing, Toughness
  talents: Melee Smash, Stunning Strike, Devastating Attack (Advanced Melee Weapons), Armored Defense
- name: Wrestler
  classes: Soldier 6
  abilities: [17, 13, 15, 10, 10, 8]
  trained_skills: Endurance, Initiative, Climb
  feats: Armor Proficiency (Light, Medium), Weapon Proficiency (Pistols, Rifles, Simple Weapons), Martial Arts
    I, Martial Arts II, Pin, Crush, Power Attack, Improved Damage Threshold
  talents: Expert Grappler, Melee Smash, Tough as Nails
