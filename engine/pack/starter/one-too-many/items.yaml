- {id: letter, name: Letter, aliases: [note], description: One page in Nora's quick handwriting. The signature is paler than the rest.}
- {id: key, name: Small Key, aliases: [key], description: A small steel key that smells of vinegar. It fits the black door in the Studio.}
- id: flash
  name: Flash Lamp
  aliases: [flash, lamp, flash powder, magnesium]
  scene_id: studio
  description: A metal trough on a handle, loaded with magnesium powder and ready to fire.
- {id: notebook, name: Notebook, aliases: [diary, journal, notes], scene_id: darkroom, description: "A stained working notebook, open at its last page."}
- id: plate
  name: Glass Plate
  aliases: [plate, negative, glass]
  description: A glass negative of a young woman with her palms pressed against the surface. It is as warm as a hand.
- id: list
  name: List of Names
  aliases: [list, names]
  description: Seven names, inked over so often that the paper shines. The first is Elias Dunmore.
- id: spade
  name: Spade
  aliases: [shovel]
  item_type: weapon
  description: A gravedigger's spade with a bright edge.
  data: {damage_dice: 1d8, skill: Fighting (Brawl)}
