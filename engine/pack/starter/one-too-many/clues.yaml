# Where one action fits two clues equally well, the lower id comes out.
# The key, the plate, the list and the way up the hill each have a route that needs no roll.

# The Boarding House
- id: c01_key
  name: Nobody's key
  source: dunmore
  gives: [key]
  text: Mrs Dunmore has never heard of Nora Quill, yet she hands you a small key that she found in a room she cannot remember letting. Its label reads "Darkroom, at the Studio".
- id: c02_ring
  name: The wedding ring
  source: dunmore
  check: Psychology
  requires: [clue:c01_key]
  sanity: 0/1
  text: You ask gently about the ring, and Mrs Dunmore whispers that it is engraved "Elias" and that she has never been married. Mr Voss at the Library weeps whenever he sees it.
- id: c03_seventh
  name: One too many
  source: photograph
  sanity: 0/1
  text: You count seven in Our Happy Six, for a tall grey blur stands with its hand on Nora's shoulder, and the porch rail shows through her. The mount is stamped with the address of her Studio.
- id: c04_register
  name: Fading ink
  source: register
  check: Spot Hidden
  text: You tilt the page and find the dents of Nora's signature, with no ink left in them. Another inkless name, from 1899, is followed by "astronomer", and the Library's newspapers should cover that year.
- id: c05_lodger
  name: Two sugars
  on: use
  source: dunmore
  item: plate
  text: Mrs Dunmore stares at the plate, says "Two sugars", and cannot tell you how she knows. She presses it back into your hands, and begs you to show Mr Voss at the Library.

# The Studio and the Darkroom
- id: c10_closer
  name: Closer every time
  source: portraits
  check: Spot Hidden
  sanity: 0/1d3
  text: You find the grey figure in every portrait, a step closer each time. Only in those lit by the flash lamp does it cower, stiff as a board, so the lamp may be worth carrying.
- id: c11_receipt
  name: The missing lens
  source: camera
  text: You turn the camera round and find that its lens has been wrenched out. A receipt in the bellows reads "One old telescope lens, four dollars, paid to Mr Voss at the Library".
- id: c12_nora
  name: Nora in the glass
  source: tray
  gives: [plate]
  sanity: 1/1d4
  text: You lift a Glass Plate from the water, and the tiny figure of Nora Quill turns her head and looks at you. She breathes on the inside of the glass and writes "SHOW VOSS".
- id: c13_notes
  name: Nora's last entry
  source: notebook
  reveals: [observatory]
  text: You read, "It comes through the lens and takes our places, and only the flash lamp stops it. I have put the lens back in the Observatory, above the Cemetery, but I had already sat for my own picture."

# The Library and the Cemetery
- id: c20_voss_confesses
  name: Voss's confession
  source: voss
  requires: [has:plate, not clue:c21_voss_sees]
  gives: [list]
  reveals: [observatory]
  text: Voss sees the plate, confesses that he sold Nora the lens that took seven people in 1899, and gives you his List of Names. Carry the flash lamp to the Observatory above the Cemetery, he says, put the plate in the telescope, and call them all home.
- id: c21_voss_sees
  name: Voss sees Nora
  on: use
  source: voss
  item: plate
  requires: [not clue:c20_voss_confesses]
  gives: [list]
  reveals: [observatory]
  text: Voss thrusts the plate back at you with his List of Names, sobbing that he sold Nora the lens that took seven others. Carry the flash lamp to the Observatory above the Cemetery, he says, put the plate in the telescope, and call them all home.
- id: c22_voss_evades
  name: Voss remembers
  source: voss
  requires: [not has:plate, not has:list]
  text: Voss tells you that he knows no Miss Quill, although you have not yet said her surname. He might be persuaded to say more, or you might find proof in her Studio.
- id: c23_voss_persuaded
  name: The astronomer's assistant
  source: voss
  check: Persuade
  requires: [clue:c22_voss_evades, not has:plate, not has:list]
  gives: [list]
  reveals: [observatory]
  text: You wear Voss down, and he gives you a List of Names, the seven whom he abandoned in 1899 at the Observatory above the Cemetery. They can be called back through the telescope, but only with Nora's last plate, from her Darkroom.
- id: c24_fallen_glass
  name: The glass that fell
  source: newspapers
  check: Library Use
  reveals: [observatory]
  text: You read that a lump of smoky glass fell from the sky in 1899, and was ground into a lens for the Observatory above the Cemetery. That winter the town had seven empty beds and nobody missing, and the only witness was young Mr Voss.
- id: c25_cards
  name: Cards for no books
  source: catalogue
  check: Library Use
  text: You find hundreds of cards in Voss's writing, each bearing the same seven names and fading as you watch. Each is filed under "Cemetery, behind the first stone".
- id: c26_stones
  name: Seven blank stones
  source: stones
  check: Spot Hidden
  requires: [not has:list]
  gives: [list]
  reveals: [observatory]
  sanity: 0/1
  text: Behind the first stone you find a jar holding a List of Names, which slide out of your mind as you read them. From here you can see a path climbing through the pines to the Observatory.

# The Observatory
- id: c30_sitter
  name: The Sitter
  requires: [at:observatory]
  reveals: [sitter]
  text: A tall grey figure steps between you and the telescope, wearing Nora's smile, and reaches for your shoulder. You must fight it, or stop it with a very bright light.
- id: c31_flash
  name: Caught in the flash
  on: use
  item: flash
  scene_id: observatory
  requires: [tag:sitter:hostile]
  calms: [sitter]
  text: You fire the flash lamp, and the white glare pins the Sitter to the wall, as flat and still as a print. The telescope stands unguarded, its slot waiting for Nora's plate.
- id: c32_torn
  name: Torn like paper
  requires: [tag:sitter:defeated, not clue:c31_flash]
  text: You watch the Sitter tear across like wet paper, and the pieces begin to creep together again. For now the telescope stands unguarded, its slot waiting for Nora's plate.
- id: c33_called
  name: The way back
  on: use
  item: plate
  scene_id: observatory
  requires: [has:plate, not tag:sitter:hostile]
  text: You slide the Glass Plate into the telescope, and the starlight runs backwards up the tube. A doorway of grey light opens on the floor, and you call into it every name you have.
- id: c34_aimed
  name: The telescope turns
  on: use
  source: telescope
  requires: [has:plate, not tag:sitter:hostile, not clue:c33_called]
  reveals: [c33_called]
  text: The telescope swings at your touch, and its slot clicks open.
- id: c35_diagram
  name: It works only once
  source: chalkboard
  check: Intelligence
  text: You see from the diagram that a plate in the telescope will open the way back once, and then the lens will crack. Only those called by name can return, and Mr Voss is noted as keeping the list.
- id: c36_glimpse
  name: The long gallery
  source: eyepiece
  sanity: 1/1d6
  text: You glimpse an endless gallery of grey portraits, and one empty frame with your name beneath it. You are quite certain that if you look again you will not come back.
- id: c37_second_look
  name: The second look
  source: eyepiece
  requires: [clue:c36_glimpse]
  text: You put your eye to the brass once more. A hand settles gently on your shoulder, and a voice like your own asks you to hold still.

# The clock
- {id: c40_midnight, name: Midnight, requires: [clock:240], sanity: 0/1, text: "Midnight strikes, and you have to look at the letter to recall your friend's name. You have four hours left."}
- {id: c41_three, name: Three o'clock, requires: [clock:420], text: "Three strikes, and you can see the lines of your palm through the back of your hand. You have one hour to bring Nora's plate to the telescope on the hill."}
