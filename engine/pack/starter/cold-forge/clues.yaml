# Where one action fits two clues equally well, the lower id comes out.
# Every foe can be fought, won over with a check, or got past by someone who has looked around.

# The Frozen Gate
- id: c01_greeting
  name: The dwarven greeting
  source: runes
  text: You rub away the frost and read, "Friends, turn the red valve, and tell the Warden WARM HANDS, WARM HEARTH." Both seem worth remembering.
- id: c02_tracks
  name: Who opened the gate
  source: tracks
  check: Survival DC 10
  text: You read the prints of a drake, limping and heavily laden. Beside them run the prints of very small boots, exactly like Tansy's, so she has something to tell you.
- id: c03_tansy_confesses
  name: Tansy's confession
  source: tansy
  requires: [clue:c02_tracks, not clue:c05_tansy_pressed]
  text: You point at her boots, and Tansy admits that she let a freezing drake in to shelter, and that it carried something round very gently. She begs you to talk to it, and to study the plans in the Workshop first.
- id: c04_tansy_advises
  name: Tansy's advice
  source: tansy
  requires: [not clue:c02_tracks, not clue:c30_skarra]
  text: Tansy tells you that the furnace burns a stone called the Emberheart, that frost rats will do anything for cheese, and that the runes are worth reading. She does not meet your eye, and you could press her.
- id: c05_tansy_pressed
  name: Tansy owns up
  source: tansy
  check: Insight DC 10
  requires: [clue:c04_tansy_advises, not clue:c02_tracks]
  text: You wait until Tansy blurts out that she opened the gate for a freezing drake, which carried something round very gently. She begs you to talk to it, and to study the plans in the Workshop first.

# The Mess Hall
- id: c10_rats
  name: Hungry rats
  requires: [at:mess]
  text: Two starving frost rats spring onto the tables between you and the passage. You can fight them, but their noses are pointing at the cheese in your pack.
- id: c11_cheese
  name: Kettleby Blue
  on: use
  item: cheese
  scene_id: mess
  requires: [tag:rat_big:hostile, tag:rat_thin:hostile]
  calms: [rat_big, rat_thin]
  text: You bowl the cheese under the farthest table, and the rats dive after it. The passage to the Pipe Gallery is clear.
- id: c15_soothed
  name: A soft voice
  source: rat_big
  check: Animal Handling DC 13
  requires: [tag:rat_big:hostile]
  calms: [rat_big, rat_thin]
  text: You crouch and murmur until the rats lower their hackles and slink aside. The passage to the Pipe Gallery is clear.
- id: c16_mural
  name: The furnace's first keepers
  source: mural
  text: You wipe the mural and see dwarves feeding a drake that lies curled on top of their furnace. One of them holds up a set of plans, in what must be the Workshop.

# The Pipe Gallery
- id: c20_trap
  name: The steam trap
  source: tiles
  check: Perception DC 11
  requires: [not clue:c22_valve, not clue:c23_scalded]
  text: You see that the tiles sink under weight, and that every nozzle is aimed at them. The pipes all run back to the red valve, which should shut off the steam.
- id: c21_nozzles
  name: Loaded pipes
  source: pipes
  check: Investigation DC 11
  requires: [not clue:c22_valve, not clue:c23_scalded]
  text: You find that the nozzles will blast steam at anyone who crosses the tiles. Turning the red valve should make them safe.
- id: c22_valve
  name: The trap is off
  on: use
  source: valve
  text: You haul the valve round, and the hiss dies away in one hidden nozzle after another. It is safe to cross to the Pump Room.
- id: c23_scalded
  name: A blast of steam
  requires: [at:pumps, not clue:c22_valve]
  damage: 2d4
  text: The last brass tile sinks under your boot, and a blast of steam throws you into the Pump Room. Behind you the pipes gurgle and fall empty.

# The Pump Room and the Workshop
- id: c24_challenge
  name: The Warden's challenge
  requires: [at:pumps]
  text: A brass giant grinds round to face you and booms, "SAY THE GREETING." You can answer it, argue with it or fight it.
- id: c25_greeted
  name: Warm hands, warm hearth
  source: warden
  requires: [clue:c01_greeting, tag:warden:hostile]
  calms: [warden]
  gives: [key]
  text: You say the greeting, and the Warden bows and confesses that it was frozen stiff when a drake went down the stair. It hands you the Iron Key, and advises you to read the plans in the Workshop.
- id: c26_argued
  name: An exception for plumbers
  source: warden
  check: Persuasion DC 14
  requires: [not clue:c01_greeting, tag:warden:hostile]
  calms: [warden]
  gives: [key]
  text: You explain that you have come about the heating, and the Warden admits with shame that it froze and let a drake go by. It hands you the Iron Key, and advises you to read the plans in the Workshop.
- id: c27_toppled
  name: The Warden winds down
  requires: [tag:warden:defeated]
  gives: [key]
  text: The Warden winds down, mumbling that it has now failed twice, and you catch the Iron Key that drops from its chest. It looks right for the door of the Workshop.
- id: c28_plans
  name: The hatching cradle
  source: plans
  text: You learn that the cradle on the furnace was built for drakes' eggs, and is far warmer than the bare Emberheart. Any drake in the Furnace Vault would want to be told that.

# The Furnace Vault
- id: c30_skarra
  name: Skarra's warning
  requires: [at:vault]
  text: A drake rears over the glowing nest and hisses, "I am Skarra, and the stone is mine." She sounds more frightened than fierce, and she might still listen to you.
- id: c31_bargain
  name: Warmth enough for all
  source: skarra
  requires: [clue:c28_plans, not tag:skarra:defeated]
  calms: [skarra]
  gives: [heart]
  text: You tell Skarra about the cradle, and she uncovers the egg that she has been keeping alive and carries it up there. She leaves you the Emberheart, to put back in the furnace.
- id: c32_talked_down
  name: Skarra relents
  source: skarra
  check: Persuasion DC 13
  requires: [not clue:c28_plans, not tag:skarra:defeated]
  calms: [skarra]
  gives: [heart]
  text: You speak of Kettleby's children, and Skarra shows you her one egg, gives up the Emberheart, and prepares to brave the snow. You can put the stone in the furnace now, or first search the Workshop for some way to warm her egg too.
- id: c33_egg
  name: The egg
  source: nest
  requires: [not clue:c31_bargain, not clue:c32_talked_down]
  text: You glimpse one speckled egg among the sacks, pressed close to the warmth. Skarra is no robber but a mother, and the dwarves' plans in the Workshop may offer her something better.
- id: c34_cradle
  name: An egg-shaped hollow
  source: cradle
  requires: [not clue:c28_plans]
  check: Investigation DC 12
  reveals: [c28_plans]
  text: You find ancient eggshell in the bowl, and a carved plan which shows that it hatched drakes far better than the bare Emberheart could. Skarra would want to be told that.
- id: c35_beaten
  name: Skarra is beaten
  requires: [tag:skarra:defeated]
  gives: [heart]
  text: You lift the Emberheart from the nest, and find beneath it the single egg that Skarra was guarding. The socket in the furnace is waiting.
- id: c36_lit
  name: The furnace wakes
  on: use
  source: furnace
  requires: [has:heart]
  text: You set the Emberheart in its socket, and the furnace wakes with a roar. One after another, all the way down the mountain, the pipes begin to knock.
- id: c37_carried
  name: The stone goes home
  on: use
  item: heart
  scene_id: vault
  reveals: [c36_lit]
  text: The Emberheart tugs you towards the furnace like a dog that has seen its own door.

# The clock
- {id: c40_midnight, name: Midnight, requires: [clock:360], text: "You feel the rock itself growing colder. It is midnight, and half of Kettleby's firewood is gone."}
- {id: c41_last_hour, name: The last log, requires: [clock:650], text: "You hear a horn, far below, calling Kettleby to pack. You have about an hour to put the Emberheart back in the furnace."}
