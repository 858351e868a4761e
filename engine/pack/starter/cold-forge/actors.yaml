- id: tansy
  name: Tansy
  aliases: [pipe-mender, gnome, companion]
  role: pipe-mender
  race: gnome
  scene_id: gate
  companion: true
  level: 2
  description: A freckled gnome in enormous mittens, with a pipe wrench over her shoulder.
  personality: Chatty about plumbing, brave by accident, and hopeless at keeping a straight face.
  goal: Get the pipes warm again without anyone being hurt, least of all the thing that went in.
  secret: Two nights ago she found a drake freezing in the snow and opened the gate to let it shelter.
  remember: Whether she has owned up, and how that was taken.
  attributes: {str: 14, dex: 12, con: 14, int: 14, wis: 10, cha: 10}
  combat: {hp: 18, max_hp: 18, ac: 13, attack_bonus: 4, damage_bonus: 2}
  skills: {Investigation: 4, Athletics: 4}
  equipment: {weapon: wrench}
  inventory:
    - {id: wrench, name: Wrench, aliases: [spanner], item_type: weapon, description: Nearly as long as its owner., data: {damage_dice: 1d6, damage_type: bludgeoning}}
- id: rat_big
  name: Big Rat
  aliases: [rat, rats]
  role: frost rat
  scene_id: mess
  hostile: true
  description: A white rat as large as a dog, with icicles in its whiskers.
  personality: Squeaks, and cannot speak. Follows its nose.
  goal: Eat something, anything.
  attributes: {str: 8, dex: 14, con: 11, int: 2, wis: 10, cha: 4}
  combat: {hp: 7, max_hp: 7, ac: 12, attack_bonus: 3, damage_bonus: 1, damage_dice: 1d4}
- id: rat_thin
  name: Thin Rat
  aliases: [small rat, other rat]
  role: frost rat
  scene_id: mess
  hostile: true
  description: A long, bony white rat that keeps sniffing towards your pack.
  personality: Squeaks, and cannot speak. Does whatever the big rat does.
  goal: Eat something, anything.
  attributes: {str: 6, dex: 14, con: 10, int: 2, wis: 10, cha: 4}
  combat: {hp: 5, max_hp: 5, ac: 12, attack_bonus: 3, damage_bonus: 0, damage_dice: 1d4}
- id: warden
  name: The Warden
  aliases: [warden, guardian, automaton, construct, robot, golem, machine]
  role: clockwork guard
  scene_id: pumps
  hostile: true
  description: A brass dwarf seven feet tall, with hammers for hands. Frost makes its gears stutter.
  personality: Formal and literal. Speaks in short announcements.
  goal: Admit nobody who does not say the greeting.
  secret: It was frozen stiff when the drake went past, and is deeply ashamed.
  attributes: {str: 15, dex: 8, con: 14, int: 6, wis: 10, cha: 5}
  combat: {hp: 20, max_hp: 20, ac: 13, attack_bonus: 3, damage_bonus: 1, damage_dice: 1d6}
- id: skarra
  name: Skarra
  aliases: [drake, dragon, beast]
  role: drake
  scene_id: vault
  hostile: true
  description: A copper-red drake the size of a pony, thin and shivering. She keeps herself between you and the nest.
  personality: Proud, frightened and exhausted. Hisses threats in short, old-fashioned sentences.
  goal: Keep the Emberheart, and keep everyone away from the nest.
  secret: Her only egg is in the nest. Her own fire has failed, and she took the Emberheart to keep the egg alive.
  remember: Any promise made to her, and any harm done.
  attributes: {str: 16, dex: 10, con: 14, int: 11, wis: 12, cha: 13}
  combat: {hp: 30, max_hp: 30, ac: 13, attack_bonus: 4, damage_bonus: 1, damage_dice: 1d8}
