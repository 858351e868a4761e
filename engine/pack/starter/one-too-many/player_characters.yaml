- id: ida
  name: Ida Marlowe
  aliases: [ida, marlowe]
  role: reporter
  age: 31
  description: A Boston reporter in a rain-spotted cloche hat, who asks one question more than is polite.
  goal: Find Nora Quill before she forgets her.
  attributes: {str: 45, con: 60, siz: 50, dex: 65, app: 60, int: 75, pow: 65, edu: 70, luck: 60}
  skills: {Spot Hidden: 70, Persuade: 60, Library Use: 60, Psychology: 50, Fast Talk: 50, Art/Craft: 50, Listen: 40, History: 40, Credit Rating: 40, Fighting (Brawl): 45, Dodge: 52, Stealth: 40, Locksmith: 21}
  equipment: {weapon: umbrella}
  inventory:
    - {id: umbrella, name: Umbrella, item_type: weapon, description: A stout umbrella with a steel tip., data: {damage_dice: 1d6, skill: Fighting (Brawl)}}
    - letter
- id: amos
  name: Amos Reed
  aliases: [amos, reed]
  role: doctor
  age: 52
  description: A grey, stooping country doctor with a calm voice and cold hands.
  goal: Find Nora Quill before he forgets her.
  attributes: {str: 50, con: 55, siz: 65, dex: 50, app: 50, int: 70, pow: 70, edu: 85, luck: 55}
  skills: {Medicine: 70, First Aid: 60, Psychology: 60, Science: 50, Library Use: 50, Spot Hidden: 50, Persuade: 40, Listen: 40, Credit Rating: 40, Fighting (Brawl): 45, Occult: 25, History: 25, Dodge: 45}
  equipment: {weapon: cane}
  inventory:
    - {id: cane, name: Cane, aliases: [stick, walking stick], item_type: weapon, description: A heavy blackthorn cane., data: {damage_dice: 1d6, skill: Fighting (Brawl)}}
    - {id: bandages, name: Bandages, aliases: [bandage, dressing], item_type: consumable, description: A roll of clean lint and a bottle of iodine., data: {heal: 1d3}}
    - letter
- id: jo
  name: Jo Kowalski
  aliases: [jo, kowalski]
  role: private detective
  age: 38
  description: A broad-shouldered private detective in a borrowed overcoat, who trusts nothing that cannot be picked up.
  goal: Find Nora Quill before the trail, and the memory, go cold.
  attributes: {str: 70, con: 70, siz: 65, dex: 60, app: 45, int: 60, pow: 55, edu: 55, luck: 50}
  skills: {Fighting (Brawl): 70, Spot Hidden: 60, Locksmith: 60, Firearms (Handgun): 50, Psychology: 50, Intimidate: 50, Library Use: 40, Persuade: 40, Credit Rating: 40, Listen: 40, Stealth: 40, Track: 30, Dodge: 50}
  equipment: {weapon: revolver}
  inventory:
    - {id: revolver, name: Revolver, aliases: [gun, pistol], item_type: weapon, description: A worn .32 revolver., data: {damage_dice: 1d8, skill: Firearms (Handgun), impales: true}}
    - letter
