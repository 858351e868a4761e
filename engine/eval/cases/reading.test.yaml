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
- {scene: parlour, lang: en, before: ["/go studio"], says: "I study the row of portraits.", means: ["/examine portraits"]}
- {scene: parlour, lang: en, before: ["/go library"], says: "i go through the card catalogue", means: ["/examine catalogue"], or: [["/check Library Use"], ["/search"], ["/open catalogue"]]}
- {scene: parlour, lang: en, before: ["/go studio"], says: "*leans round the camera to get a look at the front of it* the flash lamp stays where it is, I'm no thief", means: ["/examine camera"]}
- {scene: parlour, lang: en, says: "\"I'm her sister, actually. Mother sent me to fetch her trunk.\" Nora hasnt got a sister but she doesnt need to know that", means: ["/talk dunmore"], or: [["/check Fast Talk"], ["/check Persuade"], ["/talk dunmore", "/check Fast Talk"], ["/talk dunmore", "/check Persuade"]]}
- {scene: green, lang: en, before: ["/go tower", "/go wall"], says: "I look behind the banner", means: ["/examine banner"]}
- {scene: green, lang: en, before: ["/go quay"], says: "Wren climbs up to the sail loft.", means: ["/go loft"]}
- {scene: green, lang: en, before: ["/take cake", "/go tower"], says: "*presses the cake into the old girl's hand* and while shes chewing i stick my head up inside the bel to see where the tongue hung", means: ["/give cake maren", "/examine bell"]}
- {scene: green, lang: en, says: "hang on, dinner's here. does this save by itself if i close the window?", means: [], aside: true}
- {scene: gate, lang: en, says: "I ask Tansy how the furnace works", means: ["/talk tansy"]}
- {scene: gate, lang: en, says: "I leave the cheese here on the ground.", means: ["/drop cheese"]}
- {scene: gate, lang: en, says: "Once that furnace is lit I'm going to drop this shield, sell the sword and take up beekeeping. *stamps his feet*", means: [], or: [["/talk tansy"]]}
- {scene: gate, lang: en, says: "runes shmunes, not reading all that. bram takes the bull by the horns and walks thru the arch", means: ["/go mess"]}
- {scene: mess, lang: en, says: "I hit the big rat with my longsword", means: ["/attack rat_big"]}
- {scene: mess, lang: en, says: "I run back out to the gate", means: ["/flee"], or: [["/go gate"]]}
- {scene: mess, lang: en, says: "\"Knock the big one over, Tansy! Its little friend is mine!\" *swings*", means: ["/order tansy shove rat_big", "/attack rat_thin"], or: [["/attack rat_thin", "/order tansy shove rat_big"]]}
- {scene: mess, lang: en, before: ["/use cheese"], says: "could stab them in the back now but nah, let them eat. whats that painted on the wall? i go see", means: ["/examine mural"]}
- {scene: market, lang: en, says: "I hand Pip my healing potion", means: ["/give potion pip"]}
- {scene: market, lang: en, says: "Dorna inspects the hollow in the rim of the well.", means: ["/examine well"]}
- {scene: market, lang: en, says: "six gold to the reeve for the village. no wait, make it eight, they look like they need it", means: ["/give 8 gold maud"]}
- {scene: market, lang: en, says: "\"Touch my purse again, Pip, and I'll have your ears off.\" shes grinning tho", means: ["/talk pip"], or: [[], ["/check Intimidation"]]}
- {scene: cemetery, lang: en, says: "I search the graveyard for clues", means: ["/search"], or: [["/check Spot Hidden"]]}
- {scene: cemetery, lang: en, says: "wait here for half an hour", means: ["/wait 30"], or: [["/wait"]]}
- {scene: cemetery, lang: en, before: ["/open shed"], says: "if thats a shovel its coming with me. then back down to the libary, this place is dead lol", means: ["/take spade", "/go library"]}
- {scene: cemetery, lang: en, says: "(me, not Ida: first time playing cthulhu, am i meant to roll high or low?)", means: [], aside: true}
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
