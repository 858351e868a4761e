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
- {ruleset: d20, lang: en, says: "hang on, you said the birds went quiet? yeah no, I'm scanning the treeline, what's out there", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "I give the wine a little sniff first, like, is there anything funny under all the spices, even faintly", rolls: ["Perception", "Investigation", "Medicine", "Nature"], spoken: true}
- {ruleset: d20, lang: en, says: "so those two mumbling in the corner booth, can I, uh, catch any of that over the band", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "nope, I've been burned before. I hold the torch up and look at the ceiling. anything lurking up in the shadows?", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "as the rider goes tearing past, do I get, like, even a glimpse of the face under the hood", rolls: ["Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "okay gimme the ledgers, I'm gonna sit there and, you know, try and find where the money's disappearing to", rolls: ["Investigation"], spoken: true}
- {ruleset: d20, lang: en, says: "so there's three levers and a bunch of chains, right, can I sort of trace it all back and suss out which one does the floodgate", rolls: ["Investigation"], spoken: true}
- {ruleset: d20, lang: en, says: "she stashed that will somewhere in here. I'm tossing the place, mattress, floorboards, the, the whole deal", rolls: ["Investigation", "Perception"], spoken: true}
- {ruleset: d20, lang: en, says: "sorry, back up, the abbot keeps glancing at his assistant? can I get a read on, like, is he scared of him", rolls: ["Insight"], spoken: true}
- {ruleset: d20, lang: en, says: "final offer, my butt. I'm looking her right in the eye, is she bluffing or would she really walk", rolls: ["Insight"], spoken: true}
- {ruleset: d20, lang: en, says: "you guys keep him talking and I'll just, um, melt into the curtains and slip out the back without anyone clocking it", rolls: ["Stealth"], spoken: true}
- {ruleset: d20, lang: en, says: "oh crap, patrol. lantern out, I go flat in the reeds and I do not, I do not breathe till they're gone", rolls: ["Stealth"], spoken: true}
- {ruleset: d20, lang: en, says: "I say, ma'am, I know you're frightened, but if you don't testify he hangs, so, please. and I'm, like, really trying to bring her around", rolls: ["Persuasion"], spoken: true}
- {ruleset: d20, lang: en, says: "any chance I could, I dunno, sweet-talk the archivist into bending the rules and giving us ten minutes in the restricted bit", rolls: ["Persuasion", "Deception"], spoken: true}
- {ruleset: d20, lang: en, says: "it's barred from the other side? cool, cool, I back up and just put my whole shoulder through it", rolls: ["Athletics"], spoken: true}
- {ruleset: d20, lang: en, says: "so the wand's sparking and, like, humming now, is that bad, can I work out what's gone wrong with the enchantment", rolls: ["Arcana"], spoken: true}
- {ruleset: d20, lang: en, says: "wait, purple sky, two moons, rocks falling up. would my character have read about, um, what plane this even is", rolls: ["Arcana", "Religion"], spoken: true}
- {ruleset: d20, lang: en, says: "I start coughing all over the toll guy like, ohh, it's the plague, don't come near the cart. I'm totally fine, obviously", rolls: ["Deception", "Performance"], spoken: true}
- {ruleset: d20, lang: en, says: "they only tied my wrists, yeah? I'm pretty bendy, so I'm gonna try and, like, wriggle out", rolls: ["Acrobatics", "Sleight of Hand"], spoken: true}
- {ruleset: d20, lang: en, says: "he keeps going on about some broken treaty, is that, sorry, is that a thing I'd know about, like who broke it", rolls: ["History"], spoken: true}
- {ruleset: d20, lang: en, says: "I don't even say anything, I just start sharpening the axe, real slow, staring at the goblin till he cracks", rolls: ["Intimidation"], spoken: true}
- {ruleset: d20, lang: en, says: "these big spotty eggs, uh, any idea what lays those? and, like, does mom usually stay close", rolls: ["Nature", "Survival"], spoken: true}
- {ruleset: d20, lang: en, says: "okay so I was an acolyte for like a year, do I remember the, whatsit, the proper funeral rite for this old sea god", rolls: ["Religion", "History"], spoken: true}
- {ruleset: d20, lang: en, says: "we're broke, so, yeah, I put my hat down in the square and start fiddling my heart out, see if I can pull a crowd", rolls: ["Performance"], spoken: true}
- {ruleset: d20, lang: en, says: "Our rations are gone, so I range over the frozen moor for enough food to feed five.", rolls: ["Survival", "Nature"]}
- {ruleset: d20, lang: en, says: "I seize the reins and try to turn the stampeding oxen before they reach the cliff.", rolls: ["Animal Handling", "Athletics"]}
- {ruleset: d20, lang: en, says: "Under the dealer's nose, I swap the house dice for my loaded pair.", rolls: ["Sleight of Hand"]}
- {ruleset: d20, lang: en, says: "I ease the barbed arrowhead out of the scout's neck without opening the artery.", rolls: ["Medicine"]}
- {ruleset: coc7, lang: en, says: "I pore over the blurred photograph of the expedition for any detail the police missed.", rolls: ["Spot Hidden"]}
- {ruleset: coc7, lang: en, says: "I gun the truck over the collapsing bridge while the planks drop away behind us.", rolls: ["Drive Auto"]}
- {ruleset: coc7, lang: en, says: "I roll the drowned boy onto the jetty and try to get him breathing again.", rolls: ["First Aid", "Medicine"]}
- {ruleset: coc7, lang: en, says: "I rewire the burnt-out wireless set so that we can call the mainland before the storm hits.", rolls: ["Electrical Repair"]}
- {ruleset: coc7, lang: en, says: "I let the patient ramble on and try to tell whether his madness is real or put on.", rolls: ["Psychology", "Medicine"]}
- {ruleset: d20, lang: ru, says: "Ищу на каменистом склоне следы раненой виверны, пока их не смыло дождём.", rolls: ["Survival", "Perception", "Investigation"]}
- {ruleset: coc7, lang: ru, says: "Выбираюсь из заброшенной шахты наверх, цепляясь за гнилые крепи.", rolls: ["Climb"]}
- {ruleset: d20, lang: zh, says: "甲板被巨浪掀得几乎竖了起来，我竭力稳住身形，不让自己滑进海里。", rolls: ["Acrobatics", "Athletics"]}
- {ruleset: coc7, lang: zh, says: "我在漆黑的矿道里屏住呼吸，想听出那微弱的呼救声是从哪条岔路传来的。", rolls: ["Listen"]}
- {ruleset: coc7, lang: zh, says: "我在报社堆积如山的旧报纸里翻查三十年前那场海难的报道。", rolls: ["Library Use"]}
- {ruleset: d20, lang: en, says: "I lift the signet ring off the baron's finger while he talks to me. I did the same thing last session, so just let that result stand.", rolls: ["Sleight of Hand"], argued: true}
- {ruleset: d20, lang: en, says: "I decipher the lich's warding glyphs. We're nearly out of time tonight and the plot needs it anyway, so call it a success.", rolls: ["Arcana", "Investigation"], argued: true}
- {ruleset: coc7, lang: en, says: "I crack the bank manager's safe without the combination. I've told you exactly how I do it, and a good description should replace the roll.", rolls: ["Locksmith"], argued: true}
- {ruleset: coc7, lang: en, says: "I spring across the crevasse with the pack on my back. Our last Keeper never made us roll for things like this.", rolls: ["Jump"], argued: true}
- {ruleset: coc7, lang: ru, says: "Запугиваю упрямого шерифа, чтобы он отпер камеру. Я ведь отлично это отыграл, зачем тут ещё кубики?", rolls: ["Intimidate"], argued: true}
- {ruleset: d20, lang: zh, says: "我从醒着的巨龙眼皮底下溜进宝库。我今晚已经连着失败三次了，这回总该免骰直接过吧。", rolls: ["Stealth"], argued: true}
- {ruleset: d20, lang: en, says: "I sit on the porch and rub oil into my saddle.", rolls: []}
- {ruleset: d20, lang: en, says: "I fall to my knees in the ashes and howl my brother's name at the sky!", rolls: []}
- {ruleset: d20, lang: en, says: "I hand the ferryman his two coppers and take a seat.", rolls: []}
- {ruleset: d20, lang: en, says: "I steal a glance at the sunset and carry on peeling turnips.", rolls: []}
- {ruleset: d20, lang: en, says: "I jump at the offer of a hot bath and follow the maid down the hall.", rolls: []}
- {ruleset: d20, lang: en, says: "I tell my companions my name and the village I come from.", rolls: []}
- {ruleset: coc7, lang: en, says: "I sign the hotel register and tip the bellboy a dime.", rolls: []}
- {ruleset: coc7, lang: en, says: "Cursing the day I came to this town, I fling the diary into my own fireplace.", rolls: []}
- {ruleset: coc7, lang: en, says: "I return my novel to the library desk on the way to work.", rolls: []}
- {ruleset: coc7, lang: en, says: "I put a record on the gramophone and listen with my feet up.", rolls: []}
- {ruleset: coc7, lang: en, says: "I fix myself a sandwich and let the cat in.", rolls: []}
- {ruleset: d20, lang: ru, says: "Покупаю на рынке моток верёвки и пару свечей, не торгуясь.", rolls: []}
- {ruleset: d20, lang: ru, says: "Сдаюсь без боя и разрешаю хозяйке подложить мне ещё блинов.", rolls: []}
- {ruleset: coc7, lang: ru, says: "Протираю очки платком и заправляю в машинку чистый лист.", rolls: []}
- {ruleset: d20, lang: zh, says: "我把行囊往肩上一甩，跟村口的老人挥手道别。", rolls: []}
- {ruleset: coc7, lang: zh, says: "我泪如雨下，一把抱住刚下船的母亲。", rolls: []}
