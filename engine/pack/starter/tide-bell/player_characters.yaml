- id: wren
  name: Wren
  role: lamplighter
  description: The village lamplighter, with sooty cuffs and a habit of noticing things.
  goal: Get the bell ringing before the Great Tide.
  inventory:
    - {id: lantern, name: Lantern, aliases: [lamp, light], description: A dented tin lantern with a steady yellow flame.}
