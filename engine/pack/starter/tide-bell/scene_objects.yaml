- {id: stall, name: Stall, aliases: [cake stall, table], scene_id: green, description: "A trestle under a striped awning, finer than any that the village has had before."}
- {id: post, name: Tide Post, aliases: [post, pole, notches], scene_id: green, description: "A tarred pole, notched with the height of every Great Tide."}
- {id: bell, name: Bell, aliases: [tide bell, rope, bell rope, hook], scene_id: tower, description: "A green bronze bell as big as a rowing boat, with a rope beside it and an empty hook inside."}
- {id: carving, name: Carving, aliases: [carvings, picture, inscription], scene_id: tower, description: "A band of little stone figures, worn smooth by the wind."}
- {id: ledger, name: Ledger, aliases: [book, accounts, records], scene_id: hall, description: "The village accounts, with a great deal crossed out."}
- {id: painting, name: Painting, aliases: [portrait], scene_id: hall, description: "Mayor Odo on the rocks at sunrise, painted rather taller than life."}
- id: chest
  name: Oak Chest
  aliases: [chest, box, trunk]
  object_type: container
  scene_id: hall
  description: A stout chest with a brass lock. Salt has crusted along the lid.
  interact_data: {locked: true, lock_dc: 15, key_id: key, items: [coat]}
- {id: ferry, name: Ferry, aliases: [boat, boats], scene_id: quay, description: "A flat, well-scrubbed boat with rows of small scratches along its side."}
- {id: sails, name: Sails, aliases: [canvas], scene_id: loft, description: "Patched brown sails, all stitched with the same red thread."}
- {id: bucket, name: Bucket, aliases: [pail, fish, sprats], scene_id: loft, description: "A wooden bucket with a few sprats in the bottom."}
- {id: banner, name: Banner, aliases: [flag, bunting, cloth], scene_id: wall, description: "It reads SAFE AND DRY WITH ODO. Its lower edge is dripping."}
- {id: footprints, name: Footprints, aliases: [prints, tracks, trail, sand], scene_id: wall, description: "Small bare prints that come and go among the rocks, half washed away."}
- {id: pup, name: Seal Pup, aliases: [pup, seal, net, knots], scene_id: cave, description: "A round white pup with enormous eyes and one sore flipper."}
- {id: pool, name: Rock Pool, aliases: [pool], scene_id: cave, description: "A deep, clear pool that opens on the sea."}
