# Where one action fits two clues equally well, the lower id comes out.
# Two routes to one fact exclude each other, so that it is told once.

# Who took the tongue
- id: c01_thread
  name: Red thread
  source: bell
  requires: [not clue:c08_thanks]
  text: You find a wisp of red sail thread on the empty hook, and one small, sticky handprint. Only the Sail Loft, above the Quay, uses thread like that.
- id: c02_pip_confesses
  name: Pip's confession
  source: pip
  requires: [clue:c01_thread, not clue:c03_cake, not clue:c08_thanks]
  reveals: [cave]
  text: You mention the red thread, and Pip bursts out that he hid the tongue because the bell terrifies the seals. He begs you to take the shears to the Seal Cave, below the Sea Wall, where a pup is caught in a net.
- id: c03_cake
  name: A cake for Pip
  source: pip
  item: cake
  requires: [not clue:c02_pip_confesses, not clue:c08_thanks]
  reveals: [cave]
  text: Your kindness is too much for Pip, who admits through the crumbs that he took the tongue. It is in the Seal Cave, below the Sea Wall, with a netted pup that only the shears can free.
- id: c04_trail
  name: The hidden cave
  source: footprints
  check: Tracking
  requires: [tag:cave:hidden]
  reveals: [cave]
  text: You follow the small footprints, and the groove of something heavy dragged beside them, to a curtain of weed. Behind it opens the Seal Cave, where something is crying.
- id: c05_trapped
  name: The trapped pup
  requires: [at:cave]
  text: You glimpse the Silver Tongue under the pup, wound into the same tight net. Shears would cut them both free, or patient fingers might work out the knots.
- id: c06_freed
  name: The pup is free
  on: use
  item: shears
  scene_id: cave
  requires: [not clue:c08_thanks]
  gives: [tongue]
  text: You snip the net away, strand by strand, and lift out the Silver Tongue.
- id: c07_knots
  name: Patient fingers
  source: pup
  check: Untangling
  requires: [not clue:c08_thanks]
  gives: [tongue]
  text: You tease the knots loose one by one, until the pup wriggles free and the Silver Tongue rolls into your hands.
- id: c08_thanks
  name: The pup's thanks
  requires: [has:tongue]
  text: The pup noses the conch towards you like a present, then calls out across the water. From the Quay a woman's voice answers with the very same cry.
- id: c09_pip_owns_up
  name: Pip owns up
  source: pip
  requires: [clue:c08_thanks]
  text: You tell Pip that the pup is free, and he owns that he hid the tongue because the bell terrifies the seals. He begs you to study the carving in the Bell Tower for a kinder way to ring.

# What the mayor did
- id: c10_accounts
  name: The missing money
  source: ledger
  text: You read "Mending the Sea Wall, 200 crowns", crossed out and changed to "Fiddlers and cake". Under it Mayor Odo has scribbled "Sell the grey coat?", which he ought to explain.
- id: c11_crack
  name: The cracked wall
  source: banner
  text: You lift the banner and find a crack as wide as your arm, stuffed with old bunting. Mayor Odo told everyone that this wall was mended, and he ought to explain.
- id: c12_odo_confesses
  name: Odo's confession
  source: odo
  requires: [clue:c10_accounts, not clue:c13_odo_cracks]
  gives: [key]
  text: You mention the ledger, and Odo admits that he spent the wall money on the fair and meant to sell a grey coat he found on the rocks. He hands you the Brass Key to the Town Hall chest, and asks you to find the coat's owner.
- id: c13_odo_cracks
  name: Odo and the wall
  source: odo
  requires: [clue:c11_crack, not clue:c12_odo_confesses]
  gives: [key]
  text: You mention the crack, and Odo whispers that the wall money went on the fair, and that he hoped to sell a grey coat he once found. He hands you the Brass Key to the Town Hall chest where it lies.
- id: c14_coat
  name: A coat with no seams
  requires: [has:coat]
  text: The Grey Coat stirs in your arms and leans, like weed in a current, towards the Quay. You can think of only one person there who goes without a coat.

# Who the ferrywoman is
- id: c20_old_bargain
  name: The old bargain
  source: carving
  text: You trace a ringer barely touching the rope, and seals who lead a great wave away, one of them stepping out of her skin as a woman. Granny Maren must know why the bell is rung so differently now.
- id: c21_sula_confesses
  name: Sula's secret
  source: sula
  requires: [clue:c20_old_bargain, not clue:c22_sula_answers, not holds:sula:coat]
  text: You describe the carving, and Sula says softly that she is one of the seal folk, stranded since her grey coat vanished from the rocks. She asks you to look for it in the Town Hall, where lost things go.
- id: c22_sula_answers
  name: The voice on the Quay
  source: sula
  requires: [clue:c08_thanks, not clue:c21_sula_confesses, not holds:sula:coat]
  text: Sula thanks you for freeing her sister's child, for she is one of the seal folk, stranded without her grey coat. She asks you to look for it in the Town Hall, where lost things go.
- id: c23_sula_promises
  name: Sula's promise
  source: sula
  item: coat
  text: Sula hugs the coat and tells you that she is one of the seal folk, who steer the tide for those who ask politely. She will bring them all tonight, if Granny Maren can teach you the bell's soft old greeting.

# What the ringer has lost
- id: c30_maren_confesses
  name: Maren's secret
  source: maren
  requires: [clue:c20_old_bargain, not clue:c31_maren_asked, not holds:maren:conch]
  text: You point to the carving, and Maren admits that she is nearly deaf and has lost the soft old tune. A big shell from the shore below the Sea Wall, held to her ear, might bring it back.
- id: c31_maren_asked
  name: The lost greeting
  source: maren
  requires: [clue:c23_sula_promises, not clue:c30_maren_confesses, not holds:maren:conch]
  text: You ask three times about the old greeting before Maren admits that she is nearly deaf and has lost it. Give her a big shell from the shore below the Sea Wall, and she might hear it again.
- id: c32_tune
  name: The soft old tune
  source: maren
  item: conch
  text: Maren lifts the conch to her deaf ear, hears the sea for the first time in years, and hums you three soft notes. It is the bell's old greeting, she says, and it needs one of the seal folk in the water to answer it.

# Ringing the bell
- id: c40_ready
  name: All is ready
  requires: [clue:c23_sula_promises, clue:c32_tune]
  text: You have the old greeting by heart, and Sula is waiting to answer it. All that remains is to ring the bell with its Silver Tongue.
- id: c41_choice
  name: Ring now, or ask why
  requires: [at:tower, has:tongue, not clue:c40_ready]
  text: You could ring the bell now, hard, and frighten the tide off for one more year. But the carving shows a gentler way, and Maren and Sula each seem to know a part of it.
- id: c42_rung
  name: The bell speaks
  on: use
  source: bell
  requires: [has:tongue]
  text: With the Silver Tongue back in its place, you haul on the rope. The bell draws breath, and its voice rolls out over the dark water.
- id: c43_hung
  name: The tongue goes home
  on: use
  item: tongue
  scene_id: tower
  reveals: [c42_rung]
  text: You lift the Silver Tongue, and it slips onto its hook as if it had never left.
- {id: c45_odo_declines, name: No head for heights, requires: [holds:odo:tongue], gives: [tongue], text: "Odo kisses the Silver Tongue and hands it straight back. He has no head for heights, so you must take it up the Bell Tower."}
- {id: c46_pip_declines, name: Pip hands it back, requires: [holds:pip:tongue], gives: [tongue], text: "Pip gives the Silver Tongue back to you, for he does not want the village drowned either. He only asks you to ring the bell gently."}
- {id: c47_sula_declines, name: Not for seal hands, requires: [holds:sula:tongue], gives: [tongue], text: "Sula returns the Silver Tongue to you at arm's length. The asking must be done from the Bell Tower, she says, and by one of your kind."}
- {id: c48_not_odos, name: Not the mayor's coat, on: use, source: odo, item: coat, text: "Odo blushes and pushes the coat back at you. He found it on the rocks seven years ago, the very week that Sula came to the Quay."}

# First words and second looks
- id: c50_odo_asks
  name: The mayor's request
  source: odo
  requires: [not clue:c08_thanks, not clue:c10_accounts, not clue:c11_crack]
  text: Odo tells you that the tongue vanished last night, and begs you to start with Granny Maren in the Bell Tower. There is no need at all, he adds quickly, to look in the Town Hall.
- id: c51_maren_heard_nothing
  name: Maren heard nothing
  source: maren
  requires: [not clue:c08_thanks, not clue:c20_old_bargain, not clue:c23_sula_promises]
  text: Maren shouts that she heard no thief, although she sleeps right under the bell. She tells you to look at the bell yourself, and to mind the old carving.
- id: c52_pip_denies
  name: Pip protests too much
  source: pip
  requires: [not clue:c01_thread, not clue:c03_cake, not clue:c08_thanks]
  text: Pip tells you that he has never touched the bell, before you have even asked, and his stomach growls. A honey cake from the fair, or some proof from the Bell Tower, might get the truth out of him.
- id: c53_sula_hints
  name: Sula's riddle
  source: sula
  requires: [not clue:c20_old_bargain, not clue:c08_thanks, not clue:c23_sula_promises]
  text: Sula tells you that the bell was made to ask, and not to shout. Look at the carving in the Bell Tower, she says, and then come and talk to her again.
- {id: c54_notches, name: A rising tide, source: post, text: "You see that each of the last seven notches is higher than the one before. The bell is working less well every year, and Granny Maren in the Bell Tower may know why."}
- {id: c55_painting, name: A lucky find, source: painting, text: "You notice that the painted mayor has something grey and dappled over his arm. The picture is seven years old, and the same grey peeps from under the lid of the chest."}
- {id: c56_tally, name: Seven years of days, source: ferry, text: "You count the scratches, one for each day of seven years, like a castaway's calendar. Sula sees you counting, and seems about to speak."}
- {id: c57_sprats, name: Somebody's supper, source: bucket, text: "You find that the sprats have been cut up small, as if for a baby. Wet drips lead from the bucket down the ladder, towards the Sea Wall."}

# The clock
- {id: c60_rising, name: The water rises, requires: [clock:240], text: "You hear the sea slop over the edge of the Quay. Half the night is gone, and the bell has still not rung."}
- {id: c61_last_hour, name: The last hour, requires: [clock:410], text: "You see a long white line standing on the horizon. You have about an hour to ring the bell with its Silver Tongue."}
