- {id: photograph, name: Photograph, aliases: [photo, picture, frame], scene_id: house, description: "The lodgers on the porch last summer, over the caption Our Happy Six."}
- {id: register, name: Register, aliases: [guest book, guestbook], scene_id: house, description: "A cloth-bound book of lodgers and their rent."}
- {id: table, name: Supper Table, aliases: [table, places, chairs], scene_id: house, description: "A long table, laid with more places than there are people in the house."}
- {id: clock, name: Clock, scene_id: house, description: "A walnut clock with little stars painted round its dial."}
- {id: camera, name: Camera, aliases: [tripod, bellows], scene_id: studio, description: "A mahogany camera on a tripod, turned to face the wall."}
- {id: portraits, name: Portraits, aliases: [portrait, pictures, prints, photographs, photos], scene_id: studio, description: "A dozen portraits of townspeople, pinned up in order of date."}
- {id: skylight, name: Skylight, aliases: [window], scene_id: studio, description: "Sloping panes, with brown paper pasted over the corner that faces the hill."}
- id: door
  name: Black Door
  aliases: [door, lock]
  object_type: door
  scene_id: studio
  description: A narrow black door with a thread of red light beneath it.
  interact_data: {locked: true, lock_dc: 10, key_id: key, leads_to: darkroom}
- {id: tray, name: Developing Tray, aliases: [tray, water, basin], scene_id: darkroom, description: "An enamel tray. Rings spread across the water, as if something were tapping underneath."}
- {id: newspapers, name: Newspapers, aliases: [newspaper, papers, archive, books], scene_id: library, description: "Fifty years of the Pellam Courier, bound in green."}
- {id: catalogue, name: Card Catalogue, aliases: [catalogue, catalog, cards, drawers], scene_id: library, description: "A cabinet of little drawers. One handle is polished bright with use."}
- {id: stones, name: Gravestones, aliases: [gravestone, stones, graves, grave, headstones, tombstones], scene_id: cemetery, description: "Seven well-tended stones with nothing written on them."}
- id: shed
  name: Shed
  aliases: [hut]
  object_type: container
  scene_id: cemetery
  description: A leaning tool shed, shut with a wooden peg.
  interact_data: {items: [spade]}
- {id: telescope, name: Telescope, aliases: [lens, slot, holder], scene_id: observatory, description: "Ten feet of brass with a smoky lens. A slot in its side is just the size of a photographic plate."}
- {id: eyepiece, name: Eyepiece, aliases: [eye piece], scene_id: observatory, description: "A small brass cup, full of grey light. Someone has scratched DO NOT LOOK beside it."}
- {id: chalkboard, name: Chalkboard, aliases: [board, blackboard, diagram], scene_id: observatory, description: "A diagram of rays and lenses, its chalk still sharp after many years."}
