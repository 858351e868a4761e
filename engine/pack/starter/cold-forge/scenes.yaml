- id: gate
  name: Frozen Gate
  aliases: [gate, entrance, outside]
  description: A stone arch in the mountainside, bearded with icicles and crowned with runes. Claw marks lead in towards the Mess Hall.
  exits: [mess]
- id: mess
  name: Mess Hall
  aliases: [mess, hall, dining room]
  description: Low stone tables stand under a mural, all furred with frost. A larder is set in one wall, and a passage leads on to the Pipe Gallery.
  exits:
    - gate
    - target_scene: gallery
      requires: [not tag:rat_big:hostile, not tag:rat_thin:hostile]
      refusal: The starving rats hold the passage.
- id: gallery
  name: Pipe Gallery
  aliases: [gallery, corridor, passage]
  description: A long corridor of hissing pipes, floored with suspiciously clean brass tiles. A red valve sticks out at this end, and the Pump Room lies at the other.
  exits: [mess, pumps]
- id: pumps
  name: Pump Room
  aliases: [engine room]
  description: A great pump stands still under a skin of ice. An iron door leads to the Workshop, and a broad stair goes down to the Furnace Vault.
  exits:
    - gallery
    - {target_scene: workshop, requires: [not tag:warden:hostile], refusal: The Warden bars the way.}
    - {target_scene: vault, requires: [not tag:warden:hostile], refusal: The Warden bars the stair.}
- id: workshop
  name: Workshop
  aliases: [smithy]
  description: A snug room with plans pinned over a workbench, and a toolbox beneath it. A coal chute slides down to the Furnace Vault.
  exits: [pumps, vault]
- id: vault
  name: Furnace Vault
  aliases: [vault, stair, stairs, chute]
  description: A black furnace as tall as a house stands cold, with a stone cradle on its top. In the corner, red light leaks from a nest of coal sacks.
  exits: [pumps]
