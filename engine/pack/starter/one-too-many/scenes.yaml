- id: house
  name: Boarding House
  aliases: [house, lodgings, parlour, parlor]
  description: A brown parlour where a clock ticks beside a framed photograph, and a register lies near the supper table. The Studio and the Library are just across the wet street.
  exits: [studio, library]
- id: studio
  name: Studio
  aliases: [shop]
  description: Rain crawls over a skylight above a camera, a flash lamp and a row of portraits. A black door at the back leads to the Darkroom.
  exits: [house, library, darkroom]
- id: darkroom
  name: Darkroom
  aliases: [dark room]
  description: A cupboard of a room, lit red and smelling of vinegar. A notebook lies beside a developing tray, in which the water is moving.
  exits: [studio]
- id: library
  name: Library
  aliases: [town library, reading room]
  description: One green-shaded light burns over bound newspapers and a card catalogue. A lane behind the building climbs to the Cemetery.
  exits: [house, studio, cemetery]
- id: cemetery
  name: Cemetery
  aliases: [graveyard, churchyard, hill]
  description: A steep field of wet grass above the town. Seven gravestones stand apart from the rest, near a sexton's shed.
  exits: [library, observatory]
- id: observatory
  name: Observatory
  aliases: [dome]
  hidden: true
  description: A rusted dome, open to one colourless star. A brass telescope points at it, with an eyepiece at head height and a chalkboard alongside.
  exits: [cemetery]
