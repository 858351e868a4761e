- id: e1_keeper
  name: The Furnace Has a Keeper
  type: "true"
  when: The furnace is lit with Skarra's egg in its cradle.
  requires: [clue:c36_lit, clue:c31_bargain, not tag:skarra:defeated]
  text: Heat floods the cradle, and before morning the egg cracks and sneezes a spark. Skarra stays to keep the furnace, as drakes did long ago, and Tansy climbs up daily with cheese. Kettleby has never been so warm, and you never pay for a bath there again.
- id: e2_hard_won
  name: Hard-Won Warmth
  type: happy
  when: The furnace is lit after Skarra has been beaten.
  requires: [clue:c36_lit, tag:skarra:defeated]
  text: Kettleby wakes to steaming pipes and rings every pan it owns in your honour. Tansy does not come to the feast. You find her in the vault, wrapping a speckled egg in her mittens and promising it a better start.
- id: e3_cold_road
  name: Warm Pipes, Cold Road
  type: happy
  when: The furnace is lit after Skarra has agreed to leave.
  requires: [clue:c36_lit, not clue:c31_bargain, not tag:skarra:defeated]
  text: The pipes run hot, and Kettleby is saved without a drop of the drake's blood. At dawn you watch Skarra fly south through the snow with her egg held close. You hope that she finds somewhere warm, and wonder whether there was another way.
- id: e4_empty_village
  name: The Long Walk
  type: bad
  when: Twelve hours pass and the furnace is still cold.
  requires: [clock:720, not clue:c36_lit]
  text: The last log burns out at dawn. You break the trail as Kettleby trudges over the pass, and everyone arrives, frost-nipped and homeless. Behind you the snow closes over the roofs.
