- id: e1_everyone
  name: Everyone Accounted For
  type: "true"
  when: The plate is put in the telescope by someone who has the List of Names.
  requires: [clue:c33_called, has:list]
  text: Nora steps out of the light, and behind her come seven people in the clothes of 1899. The lens cracks, and the Sitter goes out like a match. Down in Pellam, Mrs Dunmore runs into the rain calling for Elias. At breakfast you count the table twice, and the number is right.
- id: e2_nora
  name: One Comes Home
  type: happy
  when: The plate is put in the telescope by someone who knows only Nora's name.
  requires: [clue:c33_called, not has:list]
  text: Nora stumbles out of the light into your arms, and the lens cracks behind her. By morning all Pellam remembers her. On the train home she asks about the seven others who stood waiting beside her, and you have no names to give.
- id: e3_portrait
  name: A Good Likeness
  type: bad
  when: The investigator looks into the eyepiece a second time.
  requires: [clue:c37_second_look]
  text: It does not hurt. In the morning someone with your smile pays your bill and takes the train to the city. You watch the seasons pass from a frame on a long grey wall, next to a woman whom you feel you used to know.
- id: e4_forgotten
  name: A Wasted Journey
  type: bad
  when: Four in the morning comes and Nora has not been called back.
  requires: [clock:480, not clue:c33_called, not clue:c37_second_look]
  text: Four strikes, and you wonder what brought you to Pellam. You throw away a blank sheet of paper and catch the early train. Years later you notice a tall grey blur in your own family photographs, a little closer each time.
