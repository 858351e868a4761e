- id: dunmore
  name: Mrs Dunmore
  aliases: [dunmore, landlady]
  role: landlady
  scene_id: house
  description: A neat, tired woman of sixty, who keeps turning the wedding ring on her finger.
  personality: Hospitable and brisk. Tidies things when she is frightened.
  goal: Learn why her house always feels as if someone has just left the room.
  secret: She has worn a wedding ring since before 1899 and cannot remember any husband. Every night she lays a place for him.
  remember: Anything that stirs her memory.
  attributes: {str: 40, con: 55, siz: 50, dex: 50, app: 55, int: 60, pow: 60, edu: 50}
- id: voss
  name: Mr Voss
  aliases: [voss, librarian]
  role: librarian
  scene_id: library
  description: A thin old man with inky cuffs. He sits with his back to the wall, and his lips move as if he were learning something by heart.
  personality: Precise, courteous and ashamed. Answers a question with a shelf number.
  goal: Keep seven names from being forgotten, without ever climbing the hill again.
  secret: He was the astronomer's assistant in 1899, and ran away when seven people were taken. This spring he sold the telescope's lens to Nora Quill to pay his rent.
  remember: What he has confessed, and what proof he has been shown.
  attributes: {str: 35, con: 40, siz: 50, dex: 45, app: 45, int: 80, pow: 55, edu: 85}
- id: sitter
  name: The Sitter
  aliases: [sitter, figure, creature, thing, monster, shape]
  role: visitor from a colourless star
  scene_id: observatory
  tags: [hidden, hostile]
  description: A tall grey figure, slightly out of focus however hard you look. Its face is a patchwork of other people's smiles.
  personality: Patient and silent. Copies the pose of whoever faces it.
  goal: Stand beside someone long enough to take their place.
  secret: It is only an image, and a bright flash fixes it motionless.
  sanity_loss: 1/1d6
  attributes: {str: 45, con: 40, siz: 50, dex: 40, int: 60, pow: 80}
  combat: {hp: 9, max_hp: 9, damage_dice: 1d3}
  skills: {Fighting (Brawl): 35, Dodge: 20}
