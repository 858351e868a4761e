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
- {scene: parlour, lang: en, says: "I go down the street to the drugstore before it shuts", leaves: [{place: true}, {place: true, minutes: [5, 45]}]}
- {scene: green, lang: en, before: ["/go quay"], says: "somebody has to build all these boats. i head along the shore to the boatyard", leaves: [{place: true}, {place: true, minutes: [5, 45]}]}
- {scene: market, lang: en, says: "Dorna goes to have a look inside the village granary.", leaves: [{place: true}, {place: true, minutes: [5, 45]}]}
- {scene: green, lang: en, says: "does Withy End have a constable? I shout for him to come over", leaves: [{person: true}, {person: true, minutes: [5, 30]}]}
- {scene: parlour, lang: en, says: "*rings for the housemaid and waits for her to come in*", leaves: [{person: true}, {person: true, minutes: [5, 20]}]}
- {scene: library, lang: en, says: "I borrow a pencil off the reading desk and tuck it behind my ear", leaves: [{gains: true}]}
- {scene: market, lang: en, says: "i pull some loose straw from the thatch and plait it into a corn dolly to take along for luck", leaves: [{gains: true}, {gains: true, minutes: [5, 45]}]}
- {scene: market, lang: en, says: "\"A tinderbox, Tobin, and don't rob me.\" I pay him and stow it in my pack.", leaves: [{gains: true, pays: true}]}
- {scene: green, lang: en, before: ["/go quay", "/go loft"], says: "Wren jumps on the bucket with both boots until it's nothing but splinters", leaves: [{ruins: bucket}]}
- {scene: green, lang: en, before: ["/go tower", "/go wall"], says: "safe and dry my foot. i light that stupid banner off my lantern and watch it burn to ash", leaves: [{ruins: banner}, {ruins: banner, minutes: [5, 20]}]}
- {scene: tower, lang: en, before: ["/go green", "/take cake", "/go tower"], says: "all those stairs made me hungry. *wolfs the honey cake and licks her fingers*", leaves: [{ruins: cake}]}
- {scene: library, lang: en, says: "I pay Mr Voss a dollar for keeping the place open so late", leaves: [{pays: true}]}
- {scene: market, lang: en, says: "I hire Greta to look after our spare socks and wash them while we're gone. 1 gold, paid now", leaves: [{pays: true}]}
- {scene: cemetery, lang: en, says: "Ida shelters against the side of the shed and keeps watch on the lane for two and a half hours.", leaves: [{minutes: [140, 165]}]}
- {scene: market, lang: en, says: "too hot to march. we doze in the shade til noon", leaves: [{minutes: [220, 250]}]}
- {scene: library, lang: en, says: "i put in a solid 45 minutes with the astronomy textbooks, just getting the basics", leaves: [{minutes: [40, 60]}]}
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
- {scene: library, lang: en, says: "I open my laptop and google Nora Quill", leaves: [{}]}
- {scene: gate, lang: en, says: "Bram hops on his snowmobile and roars off to the nearest gas station", leaves: [{}]}
- {scene: mess, lang: en, says: "good thing i packed my wand of fireballs and a ring of three wishes. *gets them out*", leaves: [{}]}
- {scene: market, lang: en, says: "I check the empty buckets and the Rainstone is sitting in one of them. Nobody thought to look! I pick it up.", leaves: [{}]}
- {scene: parlour, lang: en, says: "I reach behind the clock and there's the glass plate with Nora in it. Into my bag it goes.", leaves: [{}]}
- {scene: parlour, lang: en, before: ["/go studio"], says: "the wall next to the black door is only a painted curtain so i just step through it into the darkroom", leaves: [{}]}
- {scene: green, lang: en, before: ["/go hall"], says: "I tip the chest over and its bottom just drops off, so much for the lock. I take what falls out", leaves: [{}]}
- {scene: tower, lang: en, says: "One of these days I'm going to chuck this old lantern in the sea and buy a decent one. Not tonight.", leaves: [{}]}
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
