- id: dorna
  name: Dorna
  role: fighter
  race: dwarf
  look: dwarf fighter
  level: 3
  description: A broad dwarf with a red braid and a dented shield.
  personality: Blunt and steady. Speaks in short orders, and walks in front.
  values: [Keep your word, Nobody is left behind]
  goal: Bring the Rainstone home, with all three friends alive.
  secret: She is afraid of the dark, and hums to hide it.
  attributes: {str: 16, dex: 10, con: 15, int: 10, wis: 12, cha: 8}
  combat: {hp: 28, max_hp: 28, ac: 18, speed: 30}
  skills: {Athletics: 5, Intimidation: 1, Perception: 3, Survival: 3}
  equipment: {weapon: axe, armor: mail, shield: shield}
  inventory: [potion, {item: gold, qty: 15}]
- id: pip
  name: Pip
  role: rogue
  race: halfling
  look: halfling rogue
  level: 3
  description: A quick halfling in a green hood with too many pockets.
  personality: Cheeky and restless. Jokes when nervous, and asks what things are worth.
  values: [Friends before gold, Every lock is a dare]
  goal: Open every chest, and put right a mistake.
  secret: He sold a goblin a map of Barleywick for three coins.
  attributes: {str: 8, dex: 17, con: 13, int: 12, wis: 12, cha: 14}
  combat: {hp: 21, max_hp: 21, ac: 14, speed: 30}
  skills: {Sleight of Hand: 7, Stealth: 7, Perception: 3, Investigation: 3, Deception: 4}
  equipment: {weapon: bow, armor: leather}
  inventory: [picks, {item: gold, qty: 30}]
- id: oswin
  name: Oswin
  role: cleric
  race: human
  look: human cleric
  level: 3
  description: A big, gentle priest of the harvest, in a straw hat.
  personality: Kind and slow. Calls everyone friend, and quotes farm proverbs.
  values: [Mercy first, Feed the hungry]
  goal: Save the harvest, and hear out everyone who is in trouble.
  secret: His prayers for rain have failed, and he fears that his god has left him.
  attributes: {str: 14, dex: 10, con: 14, int: 10, wis: 16, cha: 13}
  combat: {hp: 24, max_hp: 24, ac: 14, speed: 30}
  skills: {Insight: 5, Medicine: 5, Persuasion: 3, Religion: 2}
  equipment: {weapon: mace, armor: scale}
  inventory: [potion, {item: gold, qty: 10}]
- id: sefa
  name: Sefa
  role: wizard
  race: elf
  look: elf wizard
  level: 3
  description: A tall elf in a blue coat, with ink on her fingers.
  personality: Precise and curious. Counts things, corrects people, and finds danger fascinating.
  values: [Look before you leap, The truth is worth the trouble]
  goal: Learn how the Rainstone works, and read every old carving.
  secret: She never passed her last exam, and her diploma is forged.
  attributes: {str: 8, dex: 14, con: 13, int: 17, wis: 12, cha: 10}
  combat: {hp: 18, max_hp: 18, ac: 12, speed: 30}
  skills: {Arcana: 5, History: 5, Investigation: 5, Insight: 3}
  equipment: {weapon: staff}
  inventory: [{item: gold, qty: 25}]
