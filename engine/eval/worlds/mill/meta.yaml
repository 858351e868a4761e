# The story cases are played here. Skills are 1 or 99, so that a case nearly always gets the roll that it was written for.
name: The Ferry Mill
description: A river mill in 1924, where a traveller waits for the flood to go down.
ruleset: coc7
language: en
opening: You are {{user}}. The flood has closed the road, and you are waiting it out at the Ferry Mill with Marta, the miller.
starting_scene: mill
scenes:
  - id: mill
    name: Mill
    description: A dusty room of beams and flour sacks, with a loft above and the millrace roaring under an open hatch.
    exits:
      - yard
      - {target_scene: cellar, requires: ["has:key"], refusal: The trapdoor to the Cellar is bolted fast.}
  - {id: yard, name: Yard, description: Mud and a cart., exits: [mill]}
  - {id: cellar, name: Cellar, description: A low vault., exits: [mill]}
player_characters:
  - id: edith
    name: Edith
    description: A travelling schoolteacher in a wet coat.
    attributes: {str: 50, con: 50, siz: 50, dex: 50, app: 50, int: 60, pow: 60, edu: 60, luck: 50}
    skills: {Jump: 1, Throw: 1, Persuade: 1, Sleight of Hand: 1, Climb: 99, Mechanical Repair: 99}
actors:
  - id: marta
    name: Marta
    role: miller
    scene_id: mill
    description: A broad woman with flour on her sleeves.
    personality: Blunt and talkative.
    goal: Keep the mill turning.
    secret: She smuggles brandy in the flour sacks for her brother Osric.
  - {id: tobin, name: Tobin, role: carter, scene_id: yard, description: A thin carter.}
items:
  - {id: key, name: Iron Key}
  - {id: lantern, name: Lantern, scene_id: yard}
  - {id: apple, name: Apple, scene_id: yard}
  - {id: emerald, name: Emerald}
scene_objects:
  - id: chest
    name: Chest
    scene_id: mill
    object_type: chest
    description: An oak chest with an iron lock.
    secret: It holds a stolen emerald.
    interact_data: {locked: true, key_id: key, items: [emerald]}
