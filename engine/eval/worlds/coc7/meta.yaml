# The actions that are ruled on are played here. The player has the gear that they mention, and the world has no map, so no rule refuses them.
name: An Errand
ruleset: coc7
language: en
opening: You are {{user}}, and the day is yours.
scenes:
  - {id: here, name: Somewhere}
player_characters:
  - id: edith
    name: Edith
    attributes: {str: 50, con: 50, siz: 50, dex: 50, app: 50, int: 60, pow: 60, edu: 60, luck: 50}
    inventory:
      - {id: derringer, name: Derringer, item_type: weapon, data: {damage_dice: 1d6, skill: Firearms (Handgun)}}
      - {id: shotgun, name: Twelve-gauge, item_type: weapon, data: {damage_dice: 2d6, skill: Firearms (Rifle/Shotgun)}}
      - {id: pipe, name: Pipe}
