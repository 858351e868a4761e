- id: odo
  name: Mayor Odo
  aliases: [odo, mayor]
  role: mayor
  scene_id: green
  description: A round man in a plum waistcoat, who smiles hard and keeps mopping his forehead.
  personality: Grand, flustered and kind underneath. Makes little speeches, and changes the subject when money comes up.
  goal: Get the bell ringing without a panic, and be liked.
  secret: He spent the money for the Sea Wall on the fair. He means to replace it by selling a grey coat that he found on the rocks and locked in the Town Hall chest.
  remember: What he has admitted, and whether he was treated kindly.
- id: maren
  name: Granny Maren
  aliases: [maren, granny, ringer, bell-ringer, old woman]
  role: bell-ringer
  scene_id: tower
  description: A tiny old woman with a rower's arms. She watches your mouth closely when you speak.
  personality: Proud and blunt. Talks very loudly, and sometimes answers the wrong question.
  goal: Keep her place as bell-ringer, which she has held for fifty years.
  secret: She is nearly deaf. She has lost the soft old tune, and rings harder every year so that she can hear it.
  remember: Whether she has admitted her trouble, and whether she has the conch.
- id: pip
  name: Pip
  aliases: [boy, child, kid, sailmaker]
  role: sailmaker's son
  scene_id: loft
  description: A boy of ten with red thread round his wrist and trousers wet to the knee.
  personality: Quick, stubborn and a terrible liar. Loves animals and cake.
  goal: Keep the seals safe from the noise of the bell.
  secret: He took the bell's tongue and hid it in the Seal Cave, where a trapped pup cannot flee from the noise.
  remember: Whether he trusts the lamplighter, and any promise made to him.
- id: sula
  name: Sula
  aliases: [ferrywoman, ferry woman, boatwoman]
  role: ferrywoman
  scene_id: quay
  description: A tall, barefoot woman with very dark eyes. She has no coat, and she never stops watching the sea.
  personality: Quiet and dry. Speaks in few words, and never lies outright.
  goal: Find something she lost seven years ago, and go home.
  secret: She is one of the seal folk, who steer the tide. She cannot return to the sea without her grey coat.
  remember: What she has told about herself, and whether she has her coat.
