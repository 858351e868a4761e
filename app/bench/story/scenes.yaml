- id: hall
  name: Common Room
  description: A low room of smoke-blackened beams, with one long table before a wide stone hearth. Snow hisses in the chimney, and wet coats steam on their pegs.
  exits: [store, stable]
- id: store
  name: Store Room
  description: A cold cupboard of sacks and barrels, with no window.
  exits: [hall]
- id: stable
  name: Stable
  description: Three stalls under a hayloft, smelling of warm pony.
  exits: [hall]
