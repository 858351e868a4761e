name: 冷却的熔炉
description: 隆冬时节，为山村供暖的矮人熔炉熄灭了。一座短小的地下城，适合一位三级英雄和一名同伴。
style: 明快的英雄奇幻，老少皆宜。冰霜、黄铜与回声，动作利落，带几句打趣，没有血腥。
opening: 你是{{user}}，今年冬天被大雪困在铜壶村的冒险者只有你一个，所以大家都看向了你。三百年来，山底的矮人熔炉一直把热水送进村子。昨天夜里，管道凉了。柴火只够烧到天亮，也就是十二个小时之后；再往后，两百口人就得顶着暴风雪翻越山口。于是你站在了冰封大门前，身边是村里的管道匠坦茜，她一路上安静得出奇。大门本该紧锁，此刻却虚掩着。一串爪印穿过积雪，伸进门后的食堂，那里有什么在吱吱叫。门拱上方，一行符文透过白霜闪着微光。

scenes:
  gate: {name: 冰封大门, aliases: [大门, 入口, 门口], description: 山壁上的一道石拱，下面垂着胡须似的冰凌，上面刻着一圈符文。爪印一路伸向里面的食堂。}
  mess:
    name: 食堂
    aliases: [饭厅, 餐厅]
    description: 壁画下摆着低矮的石桌，全都蒙着毛茸茸的霜。一面墙里嵌着食橱，一条通道通往管道长廊。
    exits:
      gallery: {refusal: 饿坏了的老鼠堵着通道。}
  gallery: {name: 管道长廊, aliases: [长廊, 走廊, 通道], description: 一条长长的走廊，铜管嘶嘶作响，脚下的黄铜地砖干净得可疑。这一头伸出一只红色阀门，那一头就是泵房。}
  pumps:
    name: 泵房
    aliases: [机房]
    description: 巨大的水泵裹着一层冰，一动不动。一扇铁门通往工坊，一道宽阔的台阶向下通到熔炉大厅。
    exits:
      workshop: {refusal: 守卫挡住了去路。}
      vault: {refusal: 守卫挡住了台阶。}
  workshop: {name: 工坊, aliases: [作坊, 车间, 铁匠铺], description: 一间舒适的小屋，工作台上方钉着图纸，台下放着工具箱。一条运煤的滑道向下通到熔炉大厅。}
  vault: {name: 熔炉大厅, aliases: [大厅, 台阶, 楼梯, 滑道], description: 一座房子那么高的黑色熔炉冷冷地立着，炉顶有只石摇篮。角落里有个煤袋堆成的巢，缝隙间漏出红光。}

player_characters:
  bram: {name: 布拉姆·霍尔特, aliases: [布拉姆], role: 战士, race: 人类, description: 一名断过鼻梁的商队护卫，链甲外面围着毛线围巾。, goal: 在天亮之前重新点燃熔炉。}
  nix: {name: 尼克斯·低枝, aliases: [尼克斯], role: 游荡者, race: 半身人, description: 一位穿着三双袜子的半身人锁匠，如今基本不碰别人家的锁了。, goal: 在天亮之前重新点燃熔炉。}
  brunna: {name: 布伦娜修女, aliases: [布伦娜], role: 牧师, race: 矮人, description: 一位侍奉炉火之神的矮人朝圣者，梳着灰白的辫子，嗓音像火炉一样暖。, goal: 在天亮之前重新点燃熔炉。}
  ilvane: {name: 伊尔文·白蜡, aliases: [伊尔文], role: 法师, race: 精灵, description: 一位眉毛燎焦了的精灵学者，来铜壶村本是为了泡热水澡。, goal: 在天亮之前重新点燃熔炉。}

actors:
  tansy:
    name: 坦茜
    aliases: [坦西, 侏儒, 同伴]
    role: 管道匠
    race: 侏儒
    description: 一个满脸雀斑的侏儒姑娘，戴着特大号的连指手套，肩上扛着管钳。
    personality: 一聊管道就停不下来，勇敢全凭误打误撞，心事全写在脸上。
    goal: 让管道重新热起来，谁也别受伤，尤其是进了山的那一位。
    secret: 前天夜里，她发现一条火龙快冻死在雪地里，就打开大门让它进去避寒。
    remember: 她有没有坦白，别人听了作何反应。
  rat_big:
    name: 大老鼠
    aliases: [老鼠, 耗子, 霜鼠]
    role: 霜鼠
    description: 一只像狗那么大的白老鼠，胡须上挂着冰凌。
    personality: 只会吱吱叫，不会说话。鼻子指哪儿就去哪儿。
    goal: 吃点东西，什么都行。
  rat_thin:
    name: 瘦老鼠
    aliases: [小老鼠]
    role: 霜鼠
    description: 一只瘦骨嶙峋的长条白老鼠，不住地朝你的背包嗅。
    personality: 只会吱吱叫，不会说话。大老鼠做什么，它就做什么。
    goal: 吃点东西，什么都行。
  warden:
    name: 守卫
    aliases: [看守, 巨人, 机器人, 铜人, 魔像]
    role: 发条卫兵
    description: 一个两米多高的黄铜矮人，两只手是两柄锤子。严寒冻得它的齿轮直打磕巴。
    personality: 一板一眼，只认字面意思。说话像在宣读简短的告示。
    goal: 不说问候语的人，一个也不放过去。
    secret: 火龙经过时它正冻得动弹不得，为此羞愧万分。
  skarra:
    name: 斯卡拉
    aliases: [火龙, 母龙, 龙]
    role: 火龙
    description: 一条小马大小的赤铜色火龙，瘦弱，打着寒战。她始终挡在你和巢之间。
    personality: 骄傲，惊惶，精疲力竭。嘶嘶地吐出简短而古雅的威胁。
    goal: 守住余烬之心，不让任何人靠近巢。
    secret: 巢里是她唯一的蛋。她自己的火熄了，拿走余烬之心是为了保住这颗蛋。
    remember: 别人向她许过什么诺，又怎样伤害过她。

items:
  potion: {name: 治疗药水, aliases: [药水], description: 一瓶红色的药水，喝起来有胡椒味。}
  cheese: {name: 奶酪, aliases: [乳酪, 干酪, 芝士, 食物], description: 一角铜壶村的蓝纹奶酪，是村民送的。隔着一间屋子都闻得到。}
  tonic: {name: 矮人药酒, aliases: [药酒, 石瓶], description: 一只石瓶，摸上去暖暖的。}
  key: {name: 铁钥匙, aliases: [钥匙], description: 一把方齿的钥匙，能开工坊的门。}
  hammer: {name: 战锤, aliases: [锤子, 锤], description: 铁匠的得意之作，轻重恰到好处。}
  heart: {name: 余烬之心, aliases: [石头, 宝石], description: 一块面包大小的石头，装在铁笼里，像落日一样发着光。它本该待在熔炉里。}
  wrench: {name: 管钳, aliases: [扳手, 钳子], description: 差不多和它的主人一样长。}
  longsword: {name: 长剑, aliases: [剑], description: 一把朴素而保养得当的剑。}
  chain_mail: {name: 链甲, aliases: [锁子甲, 盔甲, 护甲], description: 又沉又冰。}
  shield: {name: 盾牌, aliases: [盾], description: 一面包着铁边的结实盾牌。}
  shortsword: {name: 短剑, aliases: [剑], description: 又轻又快。}
  leather: {name: 镶钉皮甲, aliases: [盔甲, 护甲], description: 柔软，没有声响。}
  picks: {name: 撬锁工具, aliases: [盗贼工具], description: 一卷精细的钢制撬针。}
  mace: {name: 硬头锤, aliases: [钉锤], description: 样子像拨火棍的把手。}
  scale_mail: {name: 鳞甲, aliases: [盔甲, 护甲], description: 铜鳞片叮当作响。}
  dagger: {name: 匕首, aliases: [小刀], description: 多半是用来削笔的。}
  spellbook: {name: 法术书, aliases: [魔法书, 书], description: 里面记着火焰箭、魔法飞弹、燃烧之手和灼热射线等法术。}

scene_objects:
  runes: {name: 符文, aliases: [铭文, 文字, 门拱, 石拱], description: 方方正正的矮人文字，白霜底下还有给访客看的译文。}
  tracks: {name: 爪印, aliases: [脚印, 足迹, 痕迹, 积雪, 雪地], description: 深深的三趾脚印，被雪填了一半。}
  tables: {name: 石桌, aliases: [桌子, 长凳], description: 桌角都被啃过的石桌。}
  mural: {name: 壁画, aliases: [画], description: 一幅矮人劳作的长卷，在霜下显得模糊。}
  larder: {name: 食橱, aliases: [橱柜, 柜子, 储藏室], description: 一只石头橱柜，满是小爪子挠过的印子。}
  pipes: {name: 铜管, aliases: [管道, 管子, 喷嘴], description: 铜管里还憋着最后一股蒸汽。有几根的末端是喷嘴。}
  tiles: {name: 黄铜地砖, aliases: [地砖, 地板, 地面, 陷阱], description: 一块块锃亮的方砖，一点霜也没有。}
  valve: {name: 红色阀门, aliases: [阀门, 红阀, 转轮], description: 一只盘子大小的转轮，标着“访客专用”。}
  pump: {name: 水泵, aliases: [活塞], description: 树干一样粗的活塞，正等着蒸汽。}
  door: {name: 铁门, aliases: [门, 锁], description: 一扇铆钉铁门，锁孔是方的。}
  plans: {name: 图纸, aliases: [设计图, 蓝图, 图样], description: 熔炉的图纸，写满了工整的批注。}
  bench: {name: 工作台, aliases: [台子], description: 一张伤痕累累的工作台，收拾它的人本打算再回来。}
  toolbox: {name: 工具箱, aliases: [箱子], description: 一只长长的钢箱，只有一个简单的搭扣。}
  furnace: {name: 熔炉, aliases: [炉子, 火炉, 炉膛, 凹槽], description: 冰冷的黑铁，上面空着一个面包大小的凹槽。}
  cradle: {name: 摇篮, aliases: [石碗, 石盆], description: 一只光滑的石盆，正在炉膛上方。}
  nest: {name: 龙巢, aliases: [巢, 窝, 煤袋, 蛋], description: 一堆煤袋，小心翼翼地围着一样发光的东西。}

clues:
  c01_greeting: {name: 矮人的问候, text: 你擦去白霜，读到：“朋友，请转动红色阀门，再对守卫说：手暖，炉也暖。”这两件事看来都值得记住。}
  c02_tracks: {name: 是谁开的门, text: 你认出这是一条火龙的脚印，它一瘸一拐，还带着重物。旁边跟着一串极小的靴印，和坦茜的一模一样。看来她有话该对你说。}
  c03_tansy_confesses: {name: 坦茜的坦白, text: 你指了指她的靴子，坦茜只好承认，是她放一条快冻僵的火龙进去避寒，那火龙还小心翼翼地抱着个圆东西。她求你和它谈谈，去之前先看看工坊里的图纸。}
  c04_tansy_advises: {name: 坦茜的建议, text: 坦茜告诉你，熔炉烧的是一块叫余烬之心的石头，霜鼠为了奶酪什么都肯干，那些符文也值得一读。她不敢看你的眼睛，你不妨再追问几句。}
  c05_tansy_pressed: {name: 坦茜说了实话, text: 你一声不吭地等着，坦茜终于憋不住了：是她给一条快冻僵的火龙开了门，那火龙还小心翼翼地抱着个圆东西。她求你和它谈谈，去之前先看看工坊里的图纸。}
  c10_rats: {name: 饥饿的老鼠, text: 两只饿坏了的霜鼠蹿上桌子，挡在你和通道之间。你可以和它们打一场，不过它们的鼻子正冲着你包里的奶酪。}
  c11_cheese: {name: 蓝纹奶酪, text: 你把奶酪滚到最远的那张桌子底下，两只老鼠一头扎了过去。通往管道长廊的路畅通了。}
  c15_soothed: {name: 轻声细语, text: 你蹲下来低声哄着，直到老鼠竖起的毛平了下去，溜到一边。通往管道长廊的路畅通了。}
  c16_mural: {name: 最早的守炉者, text: 你擦净壁画，看见矮人们在喂一条蜷在炉顶的火龙。其中一个举着一套图纸，他站的地方想必就是工坊。}
  c20_trap: {name: 蒸汽陷阱, text: 你看出地砖一受力就会下沉，而每个喷嘴都对着它们。所有的管子都连到红色阀门上，它应该能切断蒸汽。}
  c21_nozzles: {name: 蓄势待发的铜管, text: 你发现只要有人踩过地砖，喷嘴就会喷出蒸汽。转动红色阀门应该就安全了。}
  c22_valve: {name: 陷阱解除, text: 你用力扳动阀门，暗处的喷嘴一个接一个没了声响。现在可以放心走到泵房去了。}
  c23_scalded: {name: 一股蒸汽, text: 最后一块黄铜地砖在你靴下一沉，一股蒸汽把你掀进了泵房。身后的管道咕噜几声，空了。}
  c24_challenge: {name: 守卫的盘问, text: 一个黄铜巨人嘎吱嘎吱地朝你转过身来，声如洪钟：“请说问候语。”你可以回答，可以跟它理论，也可以动手。}
  c25_greeted: {name: 手暖，炉也暖, text: 你说出问候语，守卫鞠了一躬，坦白说火龙走下台阶时它正冻得动弹不得。它把铁钥匙交给你，建议你去读读工坊里的图纸。}
  c26_argued: {name: 修管道的例外, text: 你解释说自己是来修暖气的，守卫便羞愧地承认，它冻住了，放过去一条火龙。它把铁钥匙交给你，建议你去读读工坊里的图纸。}
  c27_toppled: {name: 守卫停摆, text: 守卫的发条松了，嘴里还嘟囔着自己已经失职两回。你接住从它胸口掉出的铁钥匙，看样子能开工坊的门。}
  c28_plans: {name: 孵蛋的摇篮, text: 你得知炉顶的摇篮是专为火龙的蛋造的，比光靠余烬之心暖和得多。熔炉大厅里要是有火龙，一定很想知道这件事。}
  c30_skarra: {name: 斯卡拉的警告, text: 一条火龙在发光的巢上昂起身子，嘶声道：“吾名斯卡拉，此石归吾。”她的声音里害怕多过凶狠，也许还肯听你说话。}
  c31_bargain: {name: 人人都有暖意, text: 你把摇篮的事告诉斯卡拉，她露出一直拼命护着的那颗蛋，把它抱了上去。她把余烬之心留给你，好让你放回熔炉。}
  c32_talked_down: {name: 斯卡拉让步, text: 你说起铜壶村的孩子们，斯卡拉给你看了她唯一的蛋，交出余烬之心，准备冒雪离开。你可以现在就把石头放进熔炉，也可以先去工坊找找让她的蛋也暖和的办法。}
  c33_egg: {name: 那颗蛋, text: 你瞥见煤袋中间有一颗带斑点的蛋，紧挨着热源。斯卡拉不是强盗，而是一位母亲。工坊里矮人的图纸也许能给她更好的出路。}
  c34_cradle: {name: 蛋形的凹窝, text: 你在石盆里找到古老的蛋壳，还有一幅刻图，表明用它孵火龙远胜过光靠余烬之心。斯卡拉一定很想知道这件事。}
  c35_beaten: {name: 斯卡拉落败, text: 你从巢里捧起余烬之心，发现底下是斯卡拉守护的唯一一颗蛋。熔炉上的凹槽正等着。}
  c36_lit: {name: 熔炉苏醒, text: 你把余烬之心安进凹槽，熔炉轰的一声醒了过来。管道一根接一根地咚咚作响，一直响到山脚。}
  c37_carried: {name: 石头回家, text: 余烬之心拽着你往熔炉去，像一条望见了家门的狗。}
  c40_midnight: {name: 午夜, text: 你觉得连岩石都在变冷。已是午夜，铜壶村的柴火烧掉了一半。}
  c41_last_hour: {name: 最后一根柴, text: 你听见山下远远传来号角声，在催铜壶村的人收拾行李。你大约还有一个小时把余烬之心放回熔炉。}

endings:
  e1_keeper: {name: 熔炉有了守护者, when: 熔炉点燃时，斯卡拉的蛋正在摇篮里。, text: 热气涌进摇篮，天还没亮，蛋就裂开了，打出一个带火星的喷嚏。斯卡拉像古时的火龙那样留下来照看熔炉，坦茜天天带着奶酪上山。铜壶村从没这么暖和过，你在那儿泡澡也再没付过钱。}
  e2_hard_won: {name: 来之不易的温暖, when: 打败斯卡拉之后点燃熔炉。, text: 铜壶村在管道的热气中醒来，家家敲着锅为你庆功。坦茜没有来赴宴。你在熔炉大厅找到了她，她正用手套裹着一颗带斑点的蛋，答应它往后的日子会好起来。}
  e3_cold_road: {name: 管暖路寒, when: 斯卡拉答应离开之后点燃熔炉。, text: 管道热了，铜壶村得救了，火龙一滴血也没有流。黎明时，你目送斯卡拉紧抱着蛋，穿过风雪飞向南方。你盼她找到一个暖和的地方，又忍不住想，是不是还有别的办法。}
  e4_empty_village: {name: 漫漫长路, when: 十二个小时过去，熔炉仍是冷的。, text: 天亮时，最后一根柴烧完了。你在前面踏雪开路，铜壶村的人跟着你翻过山口。人人都到了，带着冻伤，没了家。在你们身后，大雪合拢，盖住了屋顶。}

events:
  icicle: {name: 冰凌坠落, text: 头顶一根冰凌脱落，摔得粉碎，回声一路传到很深的地方。}
  knock: {name: 冷却的管道, text: 不知哪里的一根管子在变凉，慢慢地敲了三下。}
  sob: {name: 地下的声音, text: 一声长长的、打着颤的叹息透过地面传上来，带着冷烟的气味。}
  cog: {name: 松脱的齿轮, text: 一枚小齿轮从冰里掉出来，滚了一圈，躺下了。}

lore:
  kettleby: {name: 铜壶村, content: 铜壶村在林线以上，有两百口人，以热水澡和味道浓烈的奶酪闻名。村里几乎没有柴火，因为从来用不着。}
  forge: {name: 矮人的锻炉, content: 矮人一百年前离开了这座山，把熔炉送给了铜壶村。炉里烧的是一块永不熄灭的石头，叫余烬之心，由一个发条守卫看守。}
  drakes: {name: 火龙, content: 火龙是巨龙的小个子表亲，会说话，不轻易信人。火龙一旦冻透，就要到开春才能再喷火。}
