Human: {bonus_feats: 1, bonus_skills: 1}
Bothan: {adjustments: {Dexterity: 2, Constitution: -2}, traits: [Conditional Bonus Feat]}
Cerean: {adjustments: {Intelligence: 2, Wisdom: 2, Dexterity: -2}, traits: [Conditional Bonus Feat]}
Duros: {adjustments: {Dexterity: 2, Intelligence: 2, Constitution: -2}}
Ewok: {size: Small, adjustments: {Dexterity: 2, Strength: -2}, traits: [Conditional Bonus Feat]}
Gamorrean: {adjustments: {Strength: 2, Dexterity: -2, Intelligence: -2}, traits: [Bonus Feat]}
Gungan: {adjustments: {Dexterity: 2, Intelligence: -2, Charisma: -2}}
Ithorian: {adjustments: {Wisdom: 2, Charisma: 2, Dexterity: -2}, traits: [Conditional Bonus Feat]}
Kel Dor: {adjustments: {Dexterity: 2, Wisdom: 2, Constitution: -2}}
Mon Calamari: {adjustments: {Intelligence: 2, Wisdom: 2, Constitution: -2}, traits: [Conditional Bonus Feat]}
Quarren: {adjustments: {Constitution: 2, Wisdom: -2, Charisma: -2}, traits: [Conditional Bonus Feat]}
Rodian: {adjustments: {Dexterity: 2, Wisdom: -2, Charisma: -2}, traits: [Conditional Bonus Feat]}
Sullustan: {adjustments: {Dexterity: 2, Constitution: -2}}
Trandoshan: {adjustments: {Strength: 2, Dexterity: -2}, traits: [Bonus Feat]}
Twi'lek: {adjustments: {Charisma: 2, Wisdom: -2}}
Wookiee: {adjustments: {Strength: 4, Constitution: 2, Dexterity: -2, Wisdom: -2, Charisma: -2}, traits: [Rage]}
Zabrak: {}
