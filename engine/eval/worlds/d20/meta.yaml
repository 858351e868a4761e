name: An Errand
ruleset: d20
language: en
opening: You are {{user}}, and the day is yours.
scenes:
  - {id: here, name: Somewhere}
player_characters:
  - {id: edith, name: Edith, role: rogue}
