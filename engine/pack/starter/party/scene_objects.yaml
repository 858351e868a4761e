- {id: well, name: Dry Well, aliases: [well], object_type: well, scene_id: village, position: {x: 17, y: 12}, description: There is an empty hollow in its rim.}
- {id: cage, name: Wicker Cage, aliases: [cage], object_type: cage, look: barrel, scene_id: wood, position: {x: 38, y: 16}, description: Something inside is honking furiously.}
- {id: campfire, name: Campfire, aliases: [fire], object_type: campfire, scene_id: wood, position: {x: 36, y: 19}, description: A pot of onions waits for a goose.}
- id: box
  name: Mossy Box
  aliases: [box]
  object_type: chest
  scene_id: wood
  position: {x: 21, y: 20}
  description: A traveller's box, forgotten among the stones.
  interact_data: {items: [potion, {item: gold, qty: 12}]}
- id: darts
  name: Dart Trap
  aliases: [trap]
  object_type: trap
  scene_id: barrow
  position: {x: 10, y: 19}
  description: A loose flagstone, and small holes in the wall.
  interact_data: {dc: 13, damage: 2d4, save: Dexterity}
- id: coffin
  name: Stone Coffin
  aliases: [coffin]
  object_type: container
  look: chest
  scene_id: barrow
  position: {x: 11, y: 5}
  description: A sleeping queen is carved on the lid, holding a key.
  interact_data: {items: [key]}
- id: strongbox
  name: Iron Chest
  aliases: [chest]
  object_type: chest
  scene_id: barrow
  position: {x: 34, y: 10}
  description: A small chest with a large lock.
  interact_data:
    locked: true
    lock_dc: 14
    trap: {dc: 12, damage: 1d6, save: Constitution}
    items: [cup, potion, {item: gold, qty: 30}]
- {id: carving, name: Carving, object_type: sign, scene_id: barrow, position: {x: 31, y: 9}, description: A king and a queen stand in a garden.}
- id: door
  name: Bronze Door
  aliases: [door]
  object_type: door
  scene_id: barrow
  position: {x: 39, y: 12}
  description: Water runs from under it. The keyhole is shaped like a tulip.
  interact_data: {locked: true, key_id: key, leads_to: vault}
- {id: altar, name: Altar, object_type: altar, scene_id: vault, position: {x: 18, y: 7}, description: A blue stone glows on it under the little cloud.}
