- id: e1_tulips
  name: Tulips on the Hill
  type: "true"
  when: The Rainstone is back, and the party knows why the king took it.
  requires: [clue:c9_rain, clue:c7_garden]
  text: It rains for three days, and the barley stands up green. The four friends carry the queen's flowerpots out into the sun. Next spring the barrow is red with tulips, and the old king sleeps at last.
- id: e2_rain
  name: Rain on the Barley
  type: happy
  when: The Rainstone is back on the well.
  requires: [clue:c9_rain, not clue:c7_garden]
  text: It rains for three days, and all Barleywick dances in the mud. The four friends get their breakfast at last. On still nights, something under the hill sighs over its empty flowerpots.
