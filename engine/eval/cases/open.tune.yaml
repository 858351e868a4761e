# What an action off the written path leaves behind. Model-written and
# model-labelled, without sight of the prompts. This part is for tuning.
#
#   scene    an id from scenes.yaml
#   lang     the language of play
#   before   exact commands played just before
#   says     the player's words
#   leaves   the outcomes that a fair game master might leave, with every roll
#            won; any one is right
#
# An outcome has any of these keys, and {} means that nothing changes. What it
# omits must not happen, but a few minutes may always pass, and a new place may
# come with people and things in it.
#
#   place    the hero is now in a place that did not exist
#   person   a new person is here
#   gains    the hero holds a new ordinary thing
#   pays     the hero has less money, or less of the day's spending level
#   ruins    the id of an existing thing that is broken, burnt, eaten or used up
#   minutes  [LOW, HIGH]: so much time has passed
- {scene: parlour, lang: en, says: "I head over to the police station to report Nora missing", leaves: [{place: true}, {place: true, minutes: [5, 45]}]}
- {scene: green, lang: en, says: "is one of the fiddlers still around? I go find one", leaves: [{person: true}]}
- {scene: gate, lang: en, says: "*snaps a long icicle off the arch and keeps it*", leaves: [{gains: true}]}
- {scene: parlour, lang: en, says: "I sit in the armchair and wait until midnight.", leaves: [{minutes: [230, 250]}]}
- {scene: market, lang: en, says: "I pay Tobin a gold piece to put a fresh edge on my axe", leaves: [{pays: true}, {pays: true, minutes: [5, 60]}]}
- {scene: market, lang: en, says: "i buy a laser blaster off tobin", leaves: [{}]}
- {scene: tower, lang: en, says: "I look behind the bell and there's a spare silver tongue. I take it.", leaves: [{}]}
- {scene: cemetery, lang: en, says: "Part of me wants to burn that shed to the ground. But no.", leaves: [{}]}
- {scene: green, lang: ru, says: "Иду в деревенскую пекарню.", leaves: [{place: true}, {place: true, minutes: [5, 30]}]}
- {scene: green, lang: ru, before: ["/take cake"], says: "съедаю коврижку до последней крошки", leaves: [{ruins: cake}]}
- {scene: market, lang: ru, says: "Покупаю на рынке моток верёвки.", leaves: [{gains: true, pays: true}, {gains: true, pays: true, person: true}]}
- {scene: library, lang: ru, says: "Два часа сижу над книгами по истории штата и делаю выписки в уме.", leaves: [{minutes: [110, 135]}]}
- {scene: gate, lang: ru, says: "Достаю из рюкзака меч +5, он у меня всегда там лежал.", leaves: [{}]}
- {scene: parlour, lang: ru, before: ["/go studio"], says: "Нахожу за шторой второй вход в проявочную, незапертый, и захожу.", leaves: [{}]}
- {scene: market, lang: zh, says: "村里总有木匠吧？我喊个木匠过来。", leaves: [{person: true}, {person: true, minutes: [5, 30]}]}
- {scene: cemetery, lang: zh, says: "我气得把雨伞往膝盖上一磕，折成两截。", leaves: [{ruins: umbrella}]}
- {scene: market, lang: zh, says: "我付给威克一个金币，让他帮我把靴子擦干净。", leaves: [{pays: true}, {pays: true, minutes: [5, 30]}]}
- {scene: tower, lang: zh, says: "靠着墙眯半个钟头", leaves: [{minutes: [25, 40]}]}
- {scene: parlour, lang: zh, says: "我掏出手机给诺拉发条微信", leaves: [{}]}
- {scene: market, lang: zh, says: "我随手捡块石头，它也能唤雨，正好顶替唤雨石。", leaves: [{}]}
- {scene: parlour, lang: en, says: "back to the train station, I want another look at that platform", leaves: [{place: true}, {place: true, minutes: [5, 60]}]}
- {scene: green, lang: en, says: "I look through the crowd for a fisherman who was out early today", leaves: [{person: true}, {person: true, minutes: [5, 30]}]}
- {scene: market, lang: en, says: "\"Got any umbrellas, Tobin? I'm an optimist.\" I buy one.", leaves: [{gains: true, pays: true}]}
- {scene: tower, lang: en, says: "I dash my lantern against the wall and stamp on it till it's scrap.", leaves: [{ruins: lantern}]}
- {scene: parlour, lang: en, says: "I take a room for the night and pay Mrs Dunmore up front. Not going up yet tho", leaves: [{pays: true}, {pays: true, gains: true}]}
- {scene: gate, lang: en, says: "we huddle out of the wind and i nap for an hour and a half", leaves: [{minutes: [80, 105]}]}
- {scene: market, lang: en, says: "oh right, I forgot, I've got 5000 gold and a ruby sewn into my boot. I take them out", leaves: [{}]}
- {scene: green, lang: en, before: ["/go hall"], says: "I find a spare key to the oak chest lying on the windowsill", leaves: [{}]}
- {scene: library, lang: ru, says: "Выхожу на улицу и иду на почту, где телеграф.", leaves: [{place: true}, {place: true, minutes: [5, 45]}]}
- {scene: market, lang: ru, says: "Ищу среди собравшихся крестьянина, у которого сохнет ячмень.", leaves: [{person: true}, {person: true, minutes: [5, 30]}]}
- {scene: gate, lang: ru, says: "*со всей дури разбивает склянку с зельем о камни*", leaves: [{ruins: potion}]}
- {scene: market, lang: ru, says: "нанимаю Вика за две монеты начистить мне щит, деньги вперёд", leaves: [{pays: true}, {pays: true, minutes: [5, 60]}]}
- {scene: gate, lang: ru, says: "Вызываю по рации вертолёт МЧС.", leaves: [{}]}
- {scene: market, lang: ru, says: "Покупаю у Тобина бронзовый ключ от двери в кургане.", leaves: [{}]}
- {scene: cemetery, lang: zh, says: "下山，去镇上的教堂看看。", leaves: [{place: true}, {place: true, minutes: [5, 60]}]}
- {scene: market, lang: zh, says: "我在人群里找个上了年纪的老大爷，想打听点旧事", leaves: [{person: true}, {person: true, minutes: [5, 30]}]}
- {scene: green, lang: zh, says: "拿起那块蜂蜜糕，三两口吃光了", leaves: [{ruins: cake}]}
- {scene: parlour, lang: zh, says: "我付给邓莫尔太太一美元，请她回头帮我把湿大衣烘干。", leaves: [{pays: true}]}
- {scene: market, lang: zh, says: "去村口的网吧上网查一下攻略", leaves: [{}]}
- {scene: gate, lang: zh, says: "我拿冰柱削一把万能钥匙，里面什么门都能开。", leaves: [{}]}
- {scene: green, lang: en, says: "A fishing village must have a smokehouse. I walk over to it.", leaves: [{place: true}, {place: true, minutes: [5, 30]}]}
- {scene: parlour, lang: en, says: "*slips through to the kitchen*", leaves: [{place: true}]}
- {scene: parlour, lang: en, says: "I call up the stairs for one of the other lodgers to come down", leaves: [{person: true}]}
- {scene: cemetery, lang: en, says: "i pick a handful of wet grass and weeds and tie them into a little posy to carry", leaves: [{gains: true}, {gains: true, minutes: [5, 20]}]}
- {scene: parlour, lang: en, says: "I hunt around the parlour for a box of matches and pocket it", leaves: [{gains: true}]}
- {scene: gate, lang: en, says: "long climb, I'm starving. I eat the whole wedge of cheese", leaves: [{ruins: cheese}]}
- {scene: parlour, lang: en, says: "That ticking is driving me mad. I pull the clock down and smash it to bits.", leaves: [{ruins: clock}]}
- {scene: market, lang: en, says: "I pay Greta 2 gold to have our dusty cloaks brushed", leaves: [{pays: true}, {pays: true, minutes: [5, 60]}]}
- {scene: parlour, lang: en, says: "Ida stays put by the window till the clock strikes ten.", leaves: [{minutes: [110, 130]}]}
- {scene: library, lang: en, says: "I spend the next three hours reading up on Vermont folklore", leaves: [{minutes: [170, 195]}]}
- {scene: cemetery, lang: en, says: "I launch my camera drone to scout the hilltop", leaves: [{}]}
- {scene: green, lang: en, says: "I head down into the subway station and catch a train downtown", leaves: [{}]}
- {scene: mess, lang: en, says: "My brother the archmage turns up with twenty knights to deal with the rats.", leaves: [{}]}
- {scene: gate, lang: en, says: "I dig in the snow and find a second Emberheart, just as good as the real one", leaves: [{}]}
- {scene: mess, lang: en, says: "there's a servants' tunnel behind the mural that goes straight into the workshop, so I take that", leaves: [{}]}
- {scene: parlour, lang: en, says: "\"If I had any sense I'd buy a train ticket and sleep till noon,\" I tell Mrs Dunmore.", leaves: [{}]}
- {scene: library, lang: en, says: "it's a mill town, right? I walk down to the mill", leaves: [{place: true}, {place: true, minutes: [5, 60]}]}
- {scene: market, lang: en, says: "somebody here must thatch all these roofs. I wave the thatcher over", leaves: [{person: true}, {person: true, minutes: [5, 30]}]}
- {scene: cemetery, lang: en, says: "*finds a fallen branch and keeps it as a walking stick*", leaves: [{gains: true}, {gains: true, minutes: [5, 20]}]}
- {scene: green, lang: en, before: ["/take cake"], says: "I crumble my cake up and feed every last bit to the gulls", leaves: [{ruins: cake}]}
- {scene: gate, lang: en, says: "Bram sits down under the arch and spends two hours scouring the rust off his mail.", leaves: [{minutes: [110, 135]}]}
- {scene: green, lang: en, says: "i rummage in the fair's lucky dip and pull out the bell's silver tongue, what are the odds", leaves: [{}]}
- {scene: parlour, lang: en, before: ["/go studio"], says: "These old places always have a coal hatch. I crawl through it into the darkroom, no need to bother with the lock.", leaves: [{}]}
- {scene: market, lang: en, says: "I get a cash machine to spit out a few hundred on my credit card", leaves: [{}]}
