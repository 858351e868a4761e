story_arcs:
  - id: arc_rainstone
    type: main
    title: The Stolen Rain
    description: Goblins stole the Rainstone for the Barrow King, and the village is drying up.
    stages:
      - {goal: Ask Reeve Maud why the well is dry., scene_id: village, target: maud, until: [clue:c1_task]}
      - {goal: Ask Wick what he saw., scene_id: village, target: wick, until: [clue:c2_thieves]}
      - {goal: Find Yarrow in Crowfoot Wood., scene_id: wood, target: yarrow, until: [clue:c4_way]}
      - {goal: Beat Snag at the Goblin Camp., scene_id: wood, target: snag, until: [tag:snag:defeated]}
      - {goal: Find the key in the Old Barrow., scene_id: barrow, target: coffin, until: [clue:c6_key]}
      - {goal: Unlock the Bronze Door., scene_id: barrow, target: door, until: [not tag:door:locked]}
      - {goal: Defeat the Barrow King., scene_id: vault, target: king, until: [tag:king:defeated]}
      - {goal: Take the Rainstone from the Altar., scene_id: vault, target: altar, until: [clue:c8_stone]}
      - {goal: Put the Rainstone back on the Dry Well., scene_id: village, target: well, until: [clue:c9_rain]}
  - id: arc_goose
    type: side
    title: Duchess
    description: The goblins mean to cook Wick's best goose.
    stages:
      - {goal: Find out why Wick is so upset., scene_id: village, target: wick, until: [clue:c2_thieves]}
      - {goal: Free the goose from the Wicker Cage., scene_id: wood, target: cage, until: [clue:c5_goose]}
story_hooks:
  - id: hook_howls
    name: Thirsty wolves
    scene_id: village
    urgency: 8
    description: Wolves howl in the east, in broad daylight.
    intended_payoff: The drought has driven the wolves to the brook, and they guard the bridge.
    requires: [at:wood]
  - id: hook_feathers
    name: White feathers
    scene_id: wood
    urgency: 5
    description: A trail of white feathers leads towards the smoke.
    intended_payoff: The feathers were Duchess's. She fought the goblins all the way.
    requires: [clue:c5_goose]
  - id: hook_thunder
    name: Thunder below
    scene_id: wood
    urgency: 6
    description: Thunder rumbles under the ground, though the sky is clear.
    intended_payoff: The thunder is the Rainstone's. The village's rain has been falling in the king's hall.
    requires: [at:vault]
  - id: hook_petal
    name: A dry petal
    scene_id: barrow
    urgency: 3
    description: A dry red petal floats past on the dripping water.
    intended_payoff: The petal came from the queen's last tulip. It needed sun, not rain.
    requires: [tag:king:defeated]
