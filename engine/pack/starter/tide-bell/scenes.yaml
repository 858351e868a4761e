- id: green
  name: Village Green
  aliases: [green, village, square, fair]
  description: A ring of lamplit grass, with a cake stall at one end and a tall tide post at the other. Lanes lead to the Bell Tower, the Town Hall and the Quay.
  exits: [tower, hall, quay]
- id: tower
  name: Bell Tower
  aliases: [tower, belfry]
  description: A round stone room, open to the wind, where the great bell hangs above a worn carving. Steps lead down to the Village Green and the Sea Wall.
  exits: [green, wall]
- id: hall
  name: Town Hall
  aliases: [hall, office]
  description: One chilly room that smells of ink. A ledger lies open under a painting of the mayor, and an oak chest stands in the corner.
  exits: [green]
- id: quay
  name: Quay
  aliases: [harbour, harbor, dock, docks, pier, waterfront]
  description: Black water slaps the wet stones where the ferry is tied up. A ladder climbs to the Sail Loft, and a path runs out to the Sea Wall.
  exits: [green, loft, wall]
- id: loft
  name: Sail Loft
  aliases: [loft, ladder, attic]
  description: A low, warm room hung with half-mended sails. Big shears lie beside a bucket on the floor.
  exits: [quay]
- id: wall
  name: Sea Wall
  aliases: [wall, seawall, dyke]
  description: A long bank of stone with the sea heaving behind it. A festive banner hangs over one stretch, and small footprints dot the sand below.
  exits: [quay, tower, cave]
- id: cave
  name: Seal Cave
  aliases: [cave, grotto]
  hidden: true
  description: Ripples of light slide over a low, dripping roof. A seal pup lies tangled in an old net, and a pink conch gleams beside a rock pool.
  exits: [wall]
