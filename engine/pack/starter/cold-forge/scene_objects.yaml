- {id: runes, name: Runes, aliases: [rune, inscription, arch, writing], scene_id: gate, description: "Square dwarven letters, with a translation for visitors beneath the frost."}
- {id: tracks, name: Claw Marks, aliases: [marks, tracks, prints, footprints, snow], scene_id: gate, description: "Deep three-toed prints, half filled with snow."}
- {id: tables, name: Tables, aliases: [table, benches], scene_id: mess, description: "Stone tables, gnawed at the corners."}
- {id: mural, name: Mural, aliases: [painting, picture], scene_id: mess, description: "A long painting of dwarves at work, dim under the frost."}
- id: larder
  name: Larder
  aliases: [pantry, cupboard]
  object_type: container
  scene_id: mess
  description: A stone cupboard, scratched all over by small claws.
  interact_data: {items: [tonic]}
- {id: pipes, name: Pipes, aliases: [pipe, nozzles], scene_id: gallery, description: "Copper pipes that still hold a last head of steam. Some end in nozzles."}
- {id: tiles, name: Brass Tiles, aliases: [tiles, tile, floor, trap, traps], scene_id: gallery, description: "Polished squares without a speck of frost."}
- {id: valve, name: Red Valve, aliases: [valve, wheel], scene_id: gallery, description: "A wheel as wide as a plate, labelled VISITORS."}
- {id: pump, name: Pump, aliases: [pumps, pistons], scene_id: pumps, description: "Pistons as thick as trees, waiting for steam."}
- id: door
  name: Iron Door
  aliases: [door, lock]
  object_type: door
  scene_id: pumps
  description: A riveted door with a square keyhole.
  interact_data: {locked: true, lock_dc: 14, key_id: key, leads_to: workshop}
- {id: plans, name: Plans, aliases: [plan, drawings, blueprints, blueprint, papers], scene_id: workshop, description: "Drawings of the furnace, covered in neat notes."}
- {id: bench, name: Workbench, aliases: [bench], scene_id: workshop, description: "A scarred bench, left tidy by someone who meant to come back."}
- id: toolbox
  name: Toolbox
  aliases: [box, chest]
  object_type: container
  scene_id: workshop
  description: A long steel box with a simple catch.
  interact_data: {items: [hammer]}
- {id: furnace, name: Furnace, aliases: [forge, socket, firebox], scene_id: vault, description: "Cold black iron, with an empty socket as big as a loaf."}
- {id: cradle, name: Cradle, aliases: [bowl], scene_id: vault, description: "A smooth stone bowl, right over the firebox."}
- {id: nest, name: Nest, aliases: [sacks, egg], scene_id: vault, description: "A heap of coal sacks, carefully tucked round something that glows."}
