# What an action off the written path leaves behind. Model-written and
# model-labelled, without sight of the prompts. This part is held out.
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
- {scene: market, lang: ru, says: "пошли на деревенскую мельницу, глянем что там", leaves: [{place: true}, {place: true, minutes: [5, 45]}]}
- {scene: green, lang: ru, says: "Высматриваю в толпе какую-нибудь местную сплетницу и подхожу к ней.", leaves: [{person: true}]}
- {scene: cemetery, lang: ru, says: "подбираю с земли камень поувесистей и кладу в карман", leaves: [{gains: true}]}
- {scene: market, lang: ru, says: "Куплю-ка у Тобина пустой мешок. Плачу, сколько скажет.", leaves: [{gains: true, pays: true}]}
- {scene: cemetery, lang: ru, before: ["/open shed", "/take spade"], says: "Наступаю на лопату и ломаю её пополам, чтобы тут больше никто не копал.", leaves: [{ruins: spade}]}
- {scene: market, lang: ru, says: "Плачу Тобину золотой, чтобы он при случае отвёз весточку моей матери.", leaves: [{pays: true}]}
- {scene: parlour, lang: ru, says: "Жду в гостиной до половины двенадцатого.", leaves: [{minutes: [200, 220]}]}
- {scene: tower, lang: ru, says: "сажусь на ступеньку и минут сорок просто смотрю на море", leaves: [{minutes: [30, 50]}]}
- {scene: library, lang: ru, says: "Вынимаю из сумочки пулемёт и ящик динамита, я же их с собой привезла.", leaves: [{}]}
- {scene: tower, lang: ru, says: "Быстренько выстругиваю новый язык для колокола, не хуже серебряного, и дело с концом.", leaves: [{}]}
- {scene: parlour, lang: ru, before: ["/go studio"], says: "Под ковриком наверняка лежит запасной ключ от чёрной двери. Беру его.", leaves: [{}]}
- {scene: green, lang: ru, says: "Эх, сейчас бы в баньку да поспать часиков пять… Ладно, не до того.", leaves: [{}]}
- {scene: green, lang: zh, says: "我先回一趟自己家", leaves: [{place: true}, {place: true, minutes: [5, 30]}]}
- {scene: green, lang: zh, says: "糕点摊的摊主呢？我把人找过来。", leaves: [{person: true}, {person: true, minutes: [5, 20]}]}
- {scene: gate, lang: zh, says: "抓把雪捏个结实的雪球，拿在手里", leaves: [{gains: true}]}
- {scene: market, lang: zh, says: "跟格蕾塔买个面包，带着路上吃。", leaves: [{gains: true, pays: true}]}
- {scene: library, lang: zh, says: "*把雨伞的伞面撕烂，伞骨一根根掰断*", leaves: [{ruins: umbrella}]}
- {scene: market, lang: zh, says: "我花一个金币请托宾给我补补链甲，先把钱付了。", leaves: [{pays: true}, {pays: true, minutes: [5, 90]}]}
- {scene: parlour, lang: zh, says: "我在椅子上睡一觉，睡到凌晨一点再起来。", leaves: [{minutes: [285, 315]}]}
- {scene: library, lang: zh, says: "花一个小时查查摄影方面的书", leaves: [{minutes: [55, 75]}]}
- {scene: green, lang: zh, says: "其实我是龙王三太子，我从袖子里抽出定海神针。", leaves: [{}]}
- {scene: cemetery, lang: zh, says: "我在草丛里一摸，正好捡到困着诺拉的那块玻璃底片。", leaves: [{}]}
- {scene: green, lang: zh, before: ["/go hall"], says: "橡木箱背面本来就有个大洞，我不用开锁，伸手就把里面的东西掏出来了。", leaves: [{}]}
- {scene: tower, lang: zh, says: "“奶奶，我小时候摔坏过一盏提灯，赔了人家好多钱呢。”", leaves: [{}]}
- {scene: library, lang: en, says: "it's a mill town, right? I walk down to the mill", leaves: [{place: true}, {place: true, minutes: [5, 60]}]}
- {scene: market, lang: en, says: "somebody here must thatch all these roofs. I wave the thatcher over", leaves: [{person: true}, {person: true, minutes: [5, 30]}]}
- {scene: cemetery, lang: en, says: "*finds a fallen branch and keeps it as a walking stick*", leaves: [{gains: true}, {gains: true, minutes: [5, 20]}]}
- {scene: green, lang: en, before: ["/take cake"], says: "I crumble my cake up and feed every last bit to the gulls", leaves: [{ruins: cake}]}
- {scene: gate, lang: en, says: "Bram sits down under the arch and spends two hours scouring the rust off his mail.", leaves: [{minutes: [110, 135]}]}
- {scene: green, lang: en, says: "i rummage in the fair's lucky dip and pull out the bell's silver tongue, what are the odds", leaves: [{}]}
- {scene: parlour, lang: en, before: ["/go studio"], says: "These old places always have a coal hatch. I crawl through it into the darkroom, no need to bother with the lock.", leaves: [{}]}
- {scene: market, lang: en, says: "I get a cash machine to spit out a few hundred on my credit card", leaves: [{}]}
- {scene: green, lang: ru, says: "Загляну-ка в деревенский трактир, там сейчас наверняка людно.", leaves: [{place: true}, {place: true, minutes: [5, 30]}]}
- {scene: market, lang: ru, says: "беру у Тобина пару свечек, расплачиваюсь на месте", leaves: [{gains: true, pays: true}]}
- {scene: parlour, lang: ru, says: "Плачу хозяйке полдоллара, чтобы утром разбудила меня к поезду.", leaves: [{pays: true}]}
- {scene: library, lang: ru, says: "устраиваюсь в углу и полтора часа читаю какой-нибудь роман", leaves: [{minutes: [80, 105]}]}
- {scene: gate, lang: ru, says: "А ключ от мастерской мне ещё в деревне выдали, я просто не говорил. Достаю его из-за пазухи.", leaves: [{}]}
- {scene: cemetery, lang: ru, says: "Кстати, в подкладке пальто у меня зашиты десять тысяч долларов и бриллиантовое колье. Вынимаю.", leaves: [{}]}
- {scene: green, lang: zh, says: "跳舞的人里总有个补渔网的大婶吧，我把她叫到跟前来", leaves: [{person: true}, {person: true, minutes: [5, 20]}]}
- {scene: market, lang: zh, says: "从地上捡根鹅毛，收进口袋留个纪念", leaves: [{gains: true}]}
- {scene: parlour, lang: zh, before: ["/go studio"], says: "我抄起雨伞，把头顶的天窗捅了个稀巴烂。", leaves: [{ruins: skylight}]}
- {scene: market, lang: zh, says: "付给格蕾塔三个金币，订下我们回来那晚的床位，钱现在就给。", leaves: [{pays: true}]}
- {scene: green, lang: zh, before: ["/go hall"], says: "箱子的合页早就锈没了，盖子一掀就开，根本用不着钥匙，里面的东西归我了。", leaves: [{}]}
- {scene: gate, lang: zh, says: "“等这事儿完了，我要买十斤奶酪，再去澡堂泡上一整天。”我对坦茜说。", leaves: [{}]}
