- id: rider
  name: Tamsin
  role: post rider
  description: A post rider in a patched green cloak, who has never yet delivered a letter late.
  goal: Find the mailbag before morning.
  inventory:
    - {id: key, name: Iron Key, aliases: [key], description: A long iron key on a bootlace.}
    - {id: horn, name: Post Horn, aliases: [horn], description: A dented brass horn that can be heard across a valley.}
