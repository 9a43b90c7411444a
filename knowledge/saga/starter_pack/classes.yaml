# A class that trains no skills is a prestige class. Talents come at odd levels, and a heroic class's bonus feats at even ones.
Jedi:
  needs: Cannot be a droid
  attack: full
  hit_die: 10
  defences: {Reflex: 1, Fortitude: 1, Will: 1}
  trained_skills: 2
  class_skills: [Acrobatics, Endurance, Initiative, Jump, Knowledge, Mechanics, Perception, Pilot, Use the Force]
  starting_feats: [Force Sensitivity, Weapon Proficiency (Lightsabers), Weapon Proficiency (Simple Weapons)]
  trees: [Jedi Consular, Jedi Guardian, Jedi Sentinel, Lightsaber Combat]
  bonus_feats: [Acrobatic Strike, Cleave, Combat Reflexes, Dodge, Double Attack, Dual Weapon Mastery I,
    Dual Weapon Mastery II, Dual Weapon Mastery III, Great Cleave, Improved Charge, Improved Disarm,
    Martial Arts I, Martial Arts II, Martial Arts III, Melee Defense, Mobility, Power Attack, Powerful Charge,
    Quick Draw, Rapid Strike, Running Attack, Skill Focus, Skill Training, Strong in the Force, Triple Attack,
    Triple Crit, Weapon Finesse, Weapon Focus]
Noble:
  attack: three quarters
  hit_die: 6
  defences: {Reflex: 1, Will: 2}
  trained_skills: 6
  class_skills: [Deception, Gather Information, Initiative, Knowledge, Perception, Persuasion, Pilot, Ride,
    Treat Injury, Use Computer]
  starting_feats: [Linguist, Weapon Proficiency (Pistols), Weapon Proficiency (Simple Weapons)]
  trees: [Influence, Inspiration, Leadership, Lineage]
  bonus_feats: [Armor Proficiency (Light), Cybernetic Surgery, Exotic Weapon Proficiency, Linguist, Melee Defense,
    Skill Focus, Skill Training, Surgical Expertise, Weapon Finesse, Weapon Proficiency (Advanced Melee Weapons),
    Weapon Proficiency (Rifles)]
Scoundrel:
  attack: three quarters
  hit_die: 6
  defences: {Reflex: 2, Will: 1}
  trained_skills: 4
  class_skills: [Acrobatics, Deception, Gather Information, Initiative, Knowledge, Mechanics, Perception,
    Persuasion, Pilot, Stealth, Use Computer]
  starting_feats: [Point-Blank Shot, Weapon Proficiency (Pistols), Weapon Proficiency (Simple Weapons)]
  trees: [Fortune, Misfortune, Slicer, Spacer]
  bonus_feats: [Deadeye, Dodge, Melee Defense, Mobility, Precise Shot, Quick Draw, Rapid Shot, Running Attack,
    Skill Focus, Skill Training, Vehicular Combat, Weapon Proficiency (Advanced Melee Weapons)]
Scout:
  attack: three quarters
  hit_die: 8
  defences: {Reflex: 2, Fortitude: 1}
  trained_skills: 5
  class_skills: [Climb, Endurance, Initiative, Jump, Knowledge, Mechanics, Perception, Pilot, Ride, Stealth,
    Survival, Swim]
  starting_feats: [Shake It Off, Weapon Proficiency (Pistols), Weapon Proficiency (Rifles),
    Weapon Proficiency (Simple Weapons)]
  trees: [Awareness, Camouflage, Fringer, Survivor]
  bonus_feats: [Armor Proficiency (Light), Armor Proficiency (Medium), Armor Proficiency (Heavy), Careful Shot,
    Deadeye, Dodge, Far Shot, Linguist, Mobility, Point-Blank Shot, Precise Shot, Rapid Shot, Running Attack,
    Skill Focus, Skill Training, Sniper, Vehicular Combat, Weapon Proficiency (Advanced Melee Weapons)]
Soldier:
  attack: full
  hit_die: 10
  defences: {Reflex: 1, Fortitude: 2}
  trained_skills: 3
  class_skills: [Climb, Endurance, Initiative, Jump, Knowledge (Tactics), Mechanics, Perception, Pilot, Swim,
    Treat Injury, Use Computer]
  starting_feats: [Armor Proficiency (Light), Armor Proficiency (Medium), Weapon Proficiency (Pistols),
    Weapon Proficiency (Rifles), Weapon Proficiency (Simple Weapons)]
  trees: [Armor Specialist, Brawler, Commando, Weapon Specialist]
  bonus_feats: [Armor Proficiency (Heavy), Bantha Rush, Burst Fire, Careful Shot, Charging Fire, Cleave,
    Combat Reflexes, Coordinated Attack, Crush, Deadeye, Double Attack, Dual Weapon Mastery I,
    Dual Weapon Mastery II, Dual Weapon Mastery III, Exotic Weapon Proficiency, Far Shot, Great Cleave,
    Improved Charge, Improved Disarm, Martial Arts I, Martial Arts II, Martial Arts III, Melee Defense,
    Mighty Swing, Pin, Point-Blank Shot, Power Attack, Precise Shot, Quick Draw, Rapid Shot, Rapid Strike,
    Running Attack, Shake It Off, Skill Focus, Skill Training, Sniper, Throw, Toughness, Trip, Triple Attack,
    Triple Crit, Vehicular Combat, Weapon Focus, Weapon Proficiency (Advanced Melee Weapons),
    Weapon Proficiency (Heavy Weapons)]

Ace Pilot:
  needs: Level 7, Trained in Pilot, Vehicular Combat
  attack: three quarters
  hit_die: 8
  defences: {Reflex: 4, Fortitude: 2}
  trees: [Expert Pilot, Gunner, Spacer]
Bounty Hunter:
  needs: Level 7, Trained in Survival, Two talents from Awareness
  attack: full
  hit_die: 10
  defences: {Reflex: 4, Fortitude: 2}
  trees: [Awareness, Bounty Hunter, Misfortune]
Crime Lord:
  needs: Level 7, Trained in Deception and Persuasion, One talent from Fortune or Lineage or Misfortune
  attack: three quarters
  hit_die: 8
  defences: {Reflex: 2, Will: 4}
  talent_every: 1
  trees: [Infamy, Influence, Mastermind]
Elite Trooper:
  needs: BAB +7, Armor Proficiency (Medium), Martial Arts I, Point-Blank Shot,
    One talent from Armor Specialist or Commando or Weapon Specialist
  attack: full
  hit_die: 12
  defences: {Reflex: 2, Fortitude: 4}
  trees: [Camouflage, Commando, Weapon Master]
Force Adept:
  needs: Level 7, Trained in Use the Force, Force Sensitivity, Three Force talents
  attack: three quarters
  hit_die: 8
  defences: {Reflex: 2, Fortitude: 2, Will: 4}
  force: techniques
  trees: [Dark Side Devotee, Force Adept, Force Item]
Force Disciple:
  needs: Level 12, Trained in Use the Force, Force Sensitivity, Farseeing, One Force technique,
    Two talents from Dark Side Devotee or Force Adept or Force Item
  levels: 5
  attack: three quarters
  hit_die: 8
  defences: {Reflex: 3, Fortitude: 3, Will: 6}
  force: secrets
  trees: [Force Adept]
Gunslinger:
  needs: Level 7, Point-Blank Shot, Precise Shot, Quick Draw, Weapon Proficiency (Pistols)
  attack: full
  hit_die: 8
  defences: {Reflex: 4, Will: 2}
  trees: [Awareness, Fortune, Gunslinger]
Jedi Knight:
  needs: BAB +7, Trained in Use the Force, Force Sensitivity, Weapon Proficiency (Lightsabers),
    Membership of the Jedi
  attack: full
  hit_die: 10
  defences: {Reflex: 2, Fortitude: 2, Will: 2}
  force: techniques
  trees: [Armor Specialist, Duelist, Lightsaber Combat, Lightsaber Forms]
Jedi Master:
  needs: Level 12, Trained in Use the Force, Force Sensitivity, Weapon Proficiency (Lightsabers),
    One Force technique, Membership of the Jedi
  levels: 5
  attack: full
  hit_die: 10
  defences: {Reflex: 3, Fortitude: 3, Will: 3}
  force: secrets
  trees: [Duelist]
Officer:
  needs: Level 7, Trained in Knowledge (Tactics), One talent from Leadership or Commando,
    A place in a military body
  attack: full
  hit_die: 8
  defences: {Reflex: 2, Will: 4}
  trees: [Commando, Leadership, Military Tactics]
Sith Apprentice:
  needs: Level 7, Trained in Use the Force, Force Sensitivity, Weapon Proficiency (Lightsabers),
    Dark Side Score equal to Wisdom, Membership of the Sith
  attack: full
  hit_die: 10
  defences: {Reflex: 2, Fortitude: 2, Will: 2}
  force: techniques
  trees: [Armor Specialist, Duelist, Lightsaber Combat, Sith]
Sith Lord:
  needs: Level 12, Trained in Use the Force, Force Sensitivity, Weapon Proficiency (Lightsabers),
    One Force technique, Dark Side Score equal to Wisdom, Membership of the Sith
  levels: 5
  attack: full
  hit_die: 10
  defences: {Reflex: 3, Fortitude: 3, Will: 3}
  force: secrets
  trees: [Sith]
