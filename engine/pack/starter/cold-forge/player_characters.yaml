- id: bram
  name: Bram Holt
  aliases: [bram]
  role: fighter
  race: human
  level: 3
  description: A caravan guard with a broken nose and a knitted scarf over his mail.
  goal: Relight the furnace before dawn.
  attributes: {str: 17, dex: 12, con: 14, int: 8, wis: 12, cha: 12}
  combat: {hp: 28, max_hp: 28, ac: 18}
  skills: {Athletics: 5, Intimidation: 3, Perception: 3, Animal Handling: 3}
  equipment: {weapon: longsword, armor: chain_mail, shield: shield}
  inventory:
    - {id: longsword, name: Longsword, aliases: [sword, blade], item_type: weapon, description: "A plain, well-kept sword.", data: {damage_dice: 1d8, damage_type: slashing}}
    - {id: chain_mail, name: Chain Mail, aliases: [mail, armour, armor], item_type: armor, description: Heavy and very cold.}
    - {id: shield, name: Shield, item_type: armor, description: Oak with an iron rim.}
    - potion
    - cheese
- id: nix
  name: Nix Underbough
  aliases: [nix]
  role: rogue
  race: halfling
  level: 3
  description: A halfling locksmith, mostly retired from other people's locks, in three pairs of socks.
  goal: Relight the furnace before dawn.
  attributes: {str: 8, dex: 17, con: 14, int: 13, wis: 12, cha: 13}
  combat: {hp: 24, max_hp: 24, ac: 15}
  skills: {Sleight of Hand: 7, Stealth: 7, Acrobatics: 5, Investigation: 3, Perception: 3, Persuasion: 3}
  equipment: {weapon: shortsword, armor: leather}
  inventory:
    - {id: shortsword, name: Shortsword, aliases: [sword, blade], item_type: weapon, description: Light and quick., data: {damage_dice: 1d6, damage_type: piercing, properties: [finesse]}}
    - {id: leather, name: Studded Leather, aliases: [armour, armor], item_type: armor, description: Soft and quiet.}
    - {id: picks, name: Thieves' Tools, aliases: [lockpicks, picks], description: A roll of fine steel picks.}
    - potion
    - cheese
- id: brunna
  name: Sister Brunna
  aliases: [brunna]
  role: cleric
  race: dwarf
  level: 3
  description: A dwarven pilgrim of the hearth god, with grey braids and a voice like a warm stove.
  goal: Relight the furnace before dawn.
  attributes: {str: 14, dex: 10, con: 14, int: 10, wis: 17, cha: 12}
  combat: {hp: 24, max_hp: 24, ac: 16}
  skills: {Insight: 5, Medicine: 5, Persuasion: 3, History: 2, Religion: 2}
  equipment: {weapon: mace, armor: scale_mail, shield: shield}
  inventory:
    - {id: mace, name: Mace, item_type: weapon, description: Shaped like a poker's handle., data: {damage_dice: 1d6, damage_type: bludgeoning}}
    - {id: scale_mail, name: Scale Mail, aliases: [mail, armour, armor], item_type: armor, description: Copper scales that clink.}
    - {id: shield, name: Shield, item_type: armor, description: Painted with a small flame.}
    - potion
    - cheese
- id: ilvane
  name: Ilvane Ash
  aliases: [ilvane]
  role: wizard
  race: elf
  level: 3
  description: An elf scholar with singed eyebrows, who came to Kettleby for the hot baths.
  goal: Relight the furnace before dawn.
  attributes: {str: 8, dex: 14, con: 14, int: 17, wis: 12, cha: 10}
  combat: {hp: 20, max_hp: 20, ac: 12}
  skills: {Arcana: 5, History: 5, Investigation: 5, Insight: 3}
  equipment: {weapon: dagger}
  inventory:
    - {id: dagger, name: Dagger, aliases: [knife, blade], item_type: weapon, description: Mostly used for sharpening pens., data: {damage_dice: 1d4, damage_type: piercing, properties: [finesse]}}
    - {id: spellbook, name: Spellbook, aliases: [book], description: "It holds Fire Bolt, Magic Missile, Burning Hands and Scorching Ray, among others."}
    - {item: potion, qty: 2}
    - cheese
