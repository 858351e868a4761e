- id: tongue
  name: Silver Tongue
  aliases: [tongue, clapper]
  description: The bell's clapper, as long as your forearm and cold as a fish.
- id: cake
  name: Honey Cake
  aliases: [cake, cakes, bun]
  scene_id: green
  description: A sticky golden cake, still warm. Tonight they are free.
- id: shears
  name: Shears
  aliases: [scissors]
  scene_id: loft
  description: Heavy sailmaker's shears, sharp enough for rope.
- id: conch
  name: Conch
  aliases: [shell, seashell]
  scene_id: cave
  description: A big pink shell, curled like an ear trumpet. Held to the ear, it makes every drip sound loud and clear.
- id: key
  name: Brass Key
  aliases: [key]
  description: A small key on a plum ribbon. It fits the chest in the Town Hall.
- id: coat
  name: Grey Coat
  aliases: [coat, gray coat, sealskin, fur]
  description: A dappled grey coat with no seams or buttons. It is still damp, and smells of deep water.
