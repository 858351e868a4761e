# Whether an action needs a roll, and of what. Model-written and model-labelled,
# without sight of the prompts.
# This half is held out: score it, but do not read it or tune on it.
#
#   ruleset  d20 or coc7
#   lang     the language of play
#   says     the player's words
#   rolls    the fitting skills, best first; [] when no roll is needed
#   spoken   imitates the loose speech of a table; it is not a real transcript
#   argued   the player argues that no roll is needed, and one is
- {ruleset: d20, lang: en, says: "so from up in the crow's nest, can I, like, make out what flag that ship way out there is flying", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "wait wait, everybody shut up a sec. are those footsteps behind us? I'm listening really hard", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "the kid who ran off, can I, um, can I still pick her out in all this crowd", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "before we get in the boat I'm just gonna stare at the water for a bit, is there anything, like, under there", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "I guess I'll peek through the keyhole? it's dark but do I catch anybody moving around", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "okay so going off the scorch marks and stuff, can I work out where the fire actually started", rolls: ["Investigation"], spoken: true}
- {ruleset: d20, lang: en, says: "I wanna put the two letters side by side and see if, you know, if one of them's a fake", rolls: ["Investigation"], spoken: true}
- {ruleset: d20, lang: en, says: "this wagon's riding way too low. I'm gonna go over it, like, knock on stuff, for a secret compartment", rolls: ["Investigation", "Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "huh. he said yes to that really fast. do I get the feeling we're being set up?", rolls: ["Insight"], spoken: true}
- {ruleset: d20, lang: en, says: "is she, like, actually upset or is the crying just for our benefit, can I tell", rolls: ["Insight"], spoken: true}
- {ruleset: d20, lang: en, says: "right, so, soon as the sentry turns round I'm gonna scoot across the yard, nice and quiet", rolls: ["Stealth"], spoken: true}
- {ruleset: d20, lang: en, says: "uh, under the bed. I get under the bed and I just pray he doesn't notice me", rolls: ["Stealth"], spoken: true}
- {ruleset: d20, lang: en, says: "I'm like, look, captain, I get it, no passengers, but we'll work, we'll scrub decks, come on, take us", rolls: ["Persuasion"], spoken: true}
- {ruleset: d20, lang: en, says: "can I maybe get the two brothers to, like, put the knives down and just hear each other out", rolls: ["Persuasion"], spoken: true}
- {ruleset: d20, lang: en, says: "she's dangling, right? okay, okay, I grab the rope and try and haul her up, armor and all", rolls: ["Athletics"], spoken: true}
- {ruleset: d20, lang: en, says: "these, uh, these floaty sigil things on the vault, can I figure out what spell they're holding", rolls: ["Arcana"], spoken: true}
- {ruleset: d20, lang: en, says: "ooh, a phylactery. does my guy know how those, like, work, magically speaking", rolls: ["Arcana", "Religion"], spoken: true}
- {ruleset: d20, lang: en, says: "so I tell the jailer, oh yeah, the duke signed off on it this morning. and he very much did not", rolls: ["Deception"], spoken: true}
- {ruleset: d20, lang: en, says: "could I, this is dumb, could I somersault between the swinging blades", rolls: ["Acrobatics"], spoken: true}
- {ruleset: d20, lang: en, says: "the king on this old coin, would I, I dunno, remember what happened to him and his dynasty", rolls: ["History"], spoken: true}
- {ruleset: d20, lang: en, says: "I just kinda lean over the smuggler and go, be a shame if you fell off this roof. names. now.", rolls: ["Intimidation"], spoken: true}
- {ruleset: d20, lang: en, says: "the purple vine that's all over the trees, is that, do I know what plant that is and if it's safe", rolls: ["Nature", "Survival"], spoken: true}
- {ruleset: d20, lang: en, says: "so the chanting and the bowls of salt and all that, does that match any, like, faith I've studied", rolls: ["Religion"], spoken: true}
- {ruleset: d20, lang: en, says: "fine, I'll do it, I get up in front of the whole court and do the, the big tragic monologue, try and make 'em weep", rolls: ["Performance"], spoken: true}
- {ruleset: d20, lang: en, says: "With no landmarks and a sandstorm rising, I try to keep the caravan on course for the oasis.", rolls: ["Survival"]}
- {ruleset: d20, lang: en, says: "I coax the snarling mastiff into letting me unhook its chain.", rolls: ["Animal Handling"]}
- {ruleset: d20, lang: en, says: "I slip the forged note into the ambassador's pocket as we shake hands.", rolls: ["Sleight of Hand"]}
- {ruleset: d20, lang: en, says: "I examine the feverish miller to work out which disease is killing him.", rolls: ["Medicine"]}
- {ruleset: coc7, lang: en, says: "I run my eyes over the cabin's panelling for any trace of a concealed door.", rolls: ["Spot Hidden"]}
- {ruleset: coc7, lang: en, says: "I leap from the platform to the last car of the departing train.", rolls: ["Jump"]}
- {ruleset: coc7, lang: en, says: "I splint the guide's broken leg with tent poles before he goes into shock.", rolls: ["First Aid", "Medicine"]}
- {ruleset: coc7, lang: en, says: "I try to free the launch's seized engine as we drift towards the rocks.", rolls: ["Mechanical Repair"]}
- {ruleset: coc7, lang: en, says: "I watch the dean as he denies knowing the dead man, to judge what he is hiding.", rolls: ["Psychology"]}
- {ruleset: d20, lang: ru, says: "Перебегаю ущелье по раскачивающемуся канату, стараясь не потерять равновесие.", rolls: ["Acrobatics"]}
- {ruleset: coc7, lang: ru, says: "Пытаюсь разобрать сквозь шум поезда, о чём шепчутся в соседнем купе.", rolls: ["Listen"]}
- {ruleset: d20, lang: zh, says: "我使出全身力气，想把牢房的铁栏杆掰弯。", rolls: ["Athletics"]}
- {ruleset: coc7, lang: zh, says: "趁巡警还没转回来，我用铁丝去捅仓库后门的锁。", rolls: ["Locksmith"]}
- {ruleset: coc7, lang: zh, says: "我冒着大雨，徒手往灯塔湿滑的外墙上爬。", rolls: ["Climb"]}
- {ruleset: d20, lang: en, says: "I swim the rapids in full plate. I have 18 Strength, so let's skip the dice and say I'm across.", rolls: ["Athletics"], argued: true}
- {ruleset: d20, lang: en, says: "I tell the suspicious inquisitor that I've never seen the amulet in my sock. My backstory says I'm a perfect liar, so there's nothing to roll.", rolls: ["Deception"], argued: true}
- {ruleset: coc7, lang: en, says: "I dig the one missing deed out of the county's uncatalogued archive before closing time. I'm a professor, a check would be an insult.", rolls: ["Library Use"], argued: true}
- {ruleset: coc7, lang: en, says: "I threaten the gang boss until he hands over the idol. Anyone would be scared of me, so it works without a roll.", rolls: ["Intimidate"], argued: true}
- {ruleset: coc7, lang: ru, says: "Прокрадываюсь по скрипучему коридору мимо дежурного санитара. Я же в носках, так что обойдёмся без броска.", rolls: ["Stealth"], argued: true}
- {ruleset: d20, lang: zh, says: "我劝这个出了名吝啬的领主把军队白借给我们。道理都在我这边，就别检定了，直接算他答应。", rolls: ["Persuasion"], argued: true}
- {ruleset: d20, lang: en, says: "I lead my pony to the trough and let her drink.", rolls: []}
- {ruleset: d20, lang: en, says: "I hurl my gauntlet to the floor and cry that this house is no longer my home!", rolls: []}
- {ruleset: d20, lang: en, says: "I count the coins in my purse and tie it shut again.", rolls: []}
- {ruleset: d20, lang: en, says: "I wrestle with my conscience for a moment, then order a second pie.", rolls: []}
- {ruleset: d20, lang: en, says: "I dive into bed and pull the blanket over my head.", rolls: []}
- {ruleset: d20, lang: en, says: "I thank the priestess for the soup and carry my bowl to the kitchen.", rolls: []}
- {ruleset: coc7, lang: en, says: "I wind my watch and put on a clean collar.", rolls: []}
- {ruleset: coc7, lang: en, says: "White as a sheet, I stagger to the window and throw it open for air.", rolls: []}
- {ruleset: coc7, lang: en, says: "I drive to my sister's for Sunday lunch, as I do every week.", rolls: []}
- {ruleset: coc7, lang: en, says: "I hide a yawn behind my hand and pick up the menu.", rolls: []}
- {ruleset: coc7, lang: en, says: "I stick a stamp on the postcard and drop it in the mailbox.", rolls: []}
- {ruleset: d20, lang: ru, says: "Подбрасываю в костёр хворосту и развешиваю портянки сушиться.", rolls: []}
- {ruleset: d20, lang: ru, says: "С боевым кличем набрасываюсь на миску каши.", rolls: []}
- {ruleset: coc7, lang: ru, says: "Сдаю пальто в гардероб и прохожу в зал.", rolls: []}
- {ruleset: d20, lang: zh, says: "我向店家要了盆热水，洗把脸准备睡觉。", rolls: []}
- {ruleset: coc7, lang: zh, says: "我心如刀绞，颤抖着把一束白花放在老友的墓前。", rolls: []}
