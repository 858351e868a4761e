# What a player's words mean. Model-written and model-labelled, without sight of
# the prompts. These are held out: score them, but do not read them or tune on them.
#
#   scene    an id from scenes.yaml
#   lang     the language of play
#   before   exact commands played just before
#   says     the player's words
#   means    the exact commands that a fair game master takes them to mean now;
#            [] when they mean no listed verb
#   or       other right readings
#   aside    a remark out of character, which takes no turn
- {scene: parlour, lang: en, before: ["/go studio"], says: "why would she paper over one corner of the skylight? i crane my neck and take a good look at it", means: ["/examine skylight"]}
- {scene: parlour, lang: en, before: ["/talk dunmore", "/go studio", "/go darkroom"], says: "whatever's tapping in that tray can wait. what did nora write in the notebok", means: ["/examine notebook"], or: [["/take notebook", "/examine notebook"]]}
- {scene: parlour, lang: en, before: ["/go library"], says: "*lowers her voice* \"Sorry to come so late. I'm trying to trace a friend of mine, a photographer.\"", means: ["/talk voss"]}
- {scene: parlour, lang: en, says: "Ida takes in the smell of boiled cabbage and drips quietly on the rug. What a place to live for three years.", means: [], or: [["/look"]]}
- {scene: green, lang: en, before: ["/go tower"], says: "I have a look at the little stone figures and then take the steps down to the sea wall", means: ["/examine carving", "/go wall"]}
- {scene: green, lang: en, before: ["/go quay", "/go loft"], says: "whats in the bucket", means: ["/examine bucket"]}
- {scene: green, lang: en, before: ["/take cake", "/go quay"], says: "She must be freezing with no coat. I've only got the cake but it's warm at least, so I give her that", means: ["/give cake sula"]}
- {scene: green, lang: en, says: "ooc: my friend wants to join next week, can this be played with two people?", means: [], aside: true}
- {scene: gate, lang: en, says: "\"Course I've fought monsters before. Dozens.\" Bram has fought one goat. \"So what do you reckon's in there?\"", means: ["/talk tansy"], or: [["/check Deception"], ["/talk tansy", "/check Deception"]]}
- {scene: gate, lang: en, before: ["/drop shield"], says: "on second thought thats 2 AC im throwing away. grab it and head inside", means: ["/take shield", "/go mess"], or: [["/take shield", "/equip shield", "/go mess"]]}
- {scene: gate, lang: en, says: "survival check to work out what made those prints", means: ["/check Survival"], or: [["/examine tracks"], ["/examine tracks", "/check Survival"]]}
- {scene: gate, lang: en, says: "if Tansy goes down in there she gets my potion, no question. *tightens his scarf*", means: []}
- {scene: mess, lang: en, says: "im not wasting good cheese on vermin. attack the larger one", means: ["/attack rat_big"]}
- {scene: mess, lang: en, says: "\"Tansy! Forget hitting them, just dodge!\" and I slash at the thin one", means: ["/order tansy dodge", "/attack rat_thin"], or: [["/attack rat_thin", "/order tansy dodge"]]}
- {scene: mess, lang: en, before: ["/use cheese"], says: "that'll keep them busy. onward, before they want seconds", means: ["/go gallery"]}
- {scene: mess, lang: en, says: "*drops his shoulder and bowls the skinny rat over onto its back*", means: ["/shove rat_thin"]}
- {scene: market, lang: en, says: "Oswin's the healer so he should hold the potion. i hand it over, plus 5 gold for supplies", means: ["/give potion oswin", "/give 5 gold oswin"], or: [["/give 5 gold oswin", "/give potion oswin"]]}
- {scene: market, lang: en, says: "Maud, who was meant to be guarding the well that night?", means: ["/talk maud"]}
- {scene: market, lang: en, says: "we're burning daylight. Dorna marches everyone out along the east raod", means: ["/go wood"]}
- {scene: market, lang: en, says: "Dorna would sell her own grandmother for a cold beer right now", means: []}
- {scene: cemetery, lang: en, says: "lets see what the sexton keeps in his shed. peg out, door open", means: ["/open shed"]}
- {scene: cemetery, lang: en, says: "I'll give it a quarter of an hour. If nobody's shown up by then I'll think about going back down.", means: ["/wait 15"], or: [["/wait"]]}
- {scene: cemetery, lang: en, says: "i get in the car and turn the heater on", means: []}
- {scene: cemetery, lang: en, before: ["/open shed"], says: "a spade! dont mind if i do. then i go over to the seven graves and look them over, no digging yet", means: ["/take spade", "/examine stones"]}
- {scene: parlour, lang: ru, says: "подхожу к снимку в рамке. Нора просила пересчитать людей, вот и посчитаем", means: ["/examine photograph"]}
- {scene: parlour, lang: ru, before: ["/go studio"], says: "*суёт вспышку под мышку* дверь пока не трогаю, схожу сперва в библиотеку", means: ["/take flash", "/go library"]}
- {scene: parlour, lang: ru, says: "слушай, а можно описания подлиннее? мне нравится, когда атмосферно", means: [], aside: true}
- {scene: green, lang: ru, before: ["/go hall"], says: "а ну-ка, куда у нас уходят деревенские денежки? читаю счётную кнгу", means: ["/examine ledger"]}
- {scene: green, lang: ru, before: ["/go quay", "/go loft"], says: "«Да не бойся, я просто мимо шла». Ага, как же. «А штаны у тебя почему мокрые?»", means: ["/talk pip"], or: [["/check Deception"], ["/talk pip", "/check Deception"]]}
- {scene: green, lang: ru, says: "Ну вот, приплыли. Рен вытирает сажу с носа и тяжело вздыхает.", means: []}
- {scene: gate, lang: ru, says: "сначала руны, потом внутрь. читаю и захожу", means: ["/examine runes", "/go mess"]}
- {scene: gate, lang: ru, before: ["/drop potion"], says: "тьфу, руки-крюки. поднимаю его, пока не замёрзло", means: ["/take potion"]}
- {scene: gate, lang: ru, says: "бужу возницу и велю разворачивать сани", means: []}
- {scene: mess, lang: ru, says: "та, что похудее, ближе стоит? тогда её и колю мечём", means: ["/attack rat_thin"]}
- {scene: mess, lang: ru, says: "*разворачивает сыр и катит его в дальний угол* кушать подано, хвостатые", means: ["/use cheese"]}
- {scene: mess, lang: ru, before: ["/use cheese"], says: "Тэнси, будь другом, открой кладовую", means: ["/order tansy open larder"]}
- {scene: market, lang: ru, says: "Грета, а что за народ у вас в лесу водится? К чему нам готовиться?", means: ["/talk greta"]}
- {scene: market, lang: ru, says: "жалко пацана. даю ему четыре золотых, не в долг, просто так", means: ["/give 4 gold wick"]}
- {scene: market, lang: ru, says: "деньги нужнее. сдаю Тобину зелье за сколько даст, и двигаем в лес", means: ["/sell potion", "/go wood"]}
- {scene: cemetery, lang: ru, says: "достаю письмо и перечитываю ещё раз, вдруг я что-то упустила", means: ["/examine letter"]}
- {scene: cemetery, lang: ru, before: ["/open shed", "/take spade"], says: "не, тяжеленная, не потащу. кладу на землю", means: ["/drop spade"]}
- {scene: cemetery, lang: ru, says: "ловить тут нечего, да и зуб на зуб не попадает. топаю вниз к библиотекарю", means: ["/go library"]}
- {scene: parlour, lang: zh, before: ["/go library"], says: "先不惊动那老头，我自己去翻1899年前后的旧报纸", means: ["/examine newspapers"], or: [["/check Library Use"], ["/search"]]}
- {scene: parlour, lang: zh, says: "“打扰了太太，请问这么晚了镇上还有哪儿开着门？”", means: ["/talk dunmore"]}
- {scene: parlour, lang: zh, before: ["/go studio"], says: "没钥匙也难不倒我，*拔下发卡捅那扇黑门的锁眼*", means: ["/pick door"], or: [["/check Locksmith"]]}
- {scene: green, lang: zh, before: ["/go quay", "/go loft"], says: "剪刀说不定用得上，拿了。再瞅一眼那些帆是拿什么线缝的", means: ["/take shears", "/examine sails"]}
- {scene: green, lang: zh, says: "解铃还须系铃人，钟的事得去钟搂查，这就过去", means: ["/go tower"]}
- {scene: green, lang: zh, before: ["/go hall"], says: "实在不行再砸箱子，现在还不至于。墙上那幅画我仔细看看", means: ["/examine painting"]}
- {scene: gate, lang: zh, says: "这味儿我是真受不了，奶酪归你了 *塞进她怀里*", means: ["/give cheese tansy"]}
- {scene: gate, lang: zh, says: "门口这一片先搜一下，小心驶得万年船", means: ["/search"], or: [["/check Investigation"], ["/check Perception"]]}
- {scene: gate, lang: zh, says: "问个题外话，这个本大概要跑多久？我十一点得睡觉", means: [], aside: true}
- {scene: mess, lang: zh, says: "擒贼先擒王，拔剑劈大的", means: ["/attack rat_big"]}
- {scene: mess, lang: zh, says: "我不出手，找张石桌猫在后头藏好", means: ["/hide"]}
- {scene: mess, lang: zh, before: ["/use cheese", "/open larder"], says: "里面那瓶收下，先不喝，接着往长廊走", means: ["/take tonic", "/go gallery"]}
- {scene: market, lang: zh, says: "小朋友别急，慢慢讲，你那天晚上在哪儿？", means: ["/talk wick"]}
- {scene: market, lang: zh, before: ["/sell potion"], says: "卖完就后悔了……原价就原价吧，再买回来", means: ["/buy potion"]}
- {scene: market, lang: zh, says: "朵娜心里盘算着，等这趟赚了钱就换面新盾，再请大伙儿喝一顿。", means: []}
- {scene: cemetery, lang: zh, says: "*打了个喷嚏* 这鬼天气，真是要了命了", means: []}
- {scene: cemetery, lang: zh, before: ["/drop flash"], says: "算了还是带上它吧，然后直接回公寓", means: ["/take flash", "/go house"]}
- {scene: cemetery, lang: zh, says: "kp，过个聆听，听听附近有没有别人", means: ["/check Listen"]}
