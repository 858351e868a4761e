- id: e1_old_friends
  name: Old Friends
  type: "true"
  when: The bell rings the soft old tune after Sula has her coat back.
  requires: [clue:c42_rung, clue:c40_ready]
  text: Three soft notes cross the bay, and Sula dives to answer them. A thousand seals lead the Great Tide gently round Withy End. Pip cheers, Maren hears every note, and Odo takes off his waistcoat to start mending the wall. You are asked to ring again next year.
- id: e2_one_more_year
  name: One More Year
  type: happy
  when: The bell is rung hard, in the usual way.
  requires: [clue:c42_rung, not clue:c40_ready]
  text: The bell roars, the seals scatter, and the Great Tide flinches aside with inches to spare. Withy End carries you round the green and dances until dawn. Only down on the Quay does someone stand apart, watching the empty sea.
- id: e3_wet_morning
  name: A Wet Morning
  type: bad
  when: Eight hours pass and the bell has not rung.
  requires: [clock:480, not clue:c42_rung]
  text: The Great Tide walks in through the Sea Wall, and you lead everyone up the hill by lantern light. Nobody is lost, but at sunrise fish are swimming through the Town Hall. Withy End will have to be built again, higher up.
