name: 唤雨石
description: 四位好友追寻被盗的石头，从干渴的村庄穿过森林，走进古冢。看他们在地图上自行冒险，也可以随时加入。
style: 温暖明快、老少皆宜的奇幻故事。尘土、树叶与火把，节奏轻快，伙伴间互相打趣，没有血腥。
opening: 两百年来，麦穗村的井沿上一直放着一块蓝色的石头；两百年来，雨水总是如期而至。九天前的夜里，唤雨石不见了。如今井水干涸，大麦发白，连鹅都不再吵架。今天早上，{{user}}和三位朋友沿着尘土飞扬的大路走来，只想吃一顿早饭，却发现全村人都提着空桶等在广场上。莫德村长抱着双臂站在井边。她看了看那把斧头、那张弓、那柄锤和那根长棍，心里已经拿定了主意。

scenes:
  village:
    name: 麦穗村
    aliases: [村庄, 村子]
    description: 茅草屋围着一口枯井。大麦正在发白，东边的大路通向鸦爪林。
    landmarks:
      square: {name: 村中广场, desc: 空水桶排成一行。}
      market: {name: 集市, desc: 褪色的棚子下有两个摊位。}
      inn: {name: 落汤鸡客栈, desc: 店里已经没有东西可倒了。}
      barley: {name: 大麦田, desc: 麦秆在热风里沙沙作响。}
      goose_shed: {name: 鹅棚, desc: 有一个草窝空着。}
    exits:
      wood: {description: 东边的大路, refusal: 莫德村长想先说几句话。}
  wood:
    name: 鸦爪林
    aliases: [森林, 树林]
    description: 古老的松树和一条冰凉的小溪。小路过了桥，经过长满青苔的小屋，通向东边的炊烟。
    landmarks:
      bridge: {name: 独木桥, desc: 桥上有一串小小的泥脚印。}
      hut: {name: 青苔小屋, desc: 门上晾着草药。}
      stones: {name: 立石阵, desc: 八块灰石彼此倾斜。}
      camp: {name: 地精营地, desc: 满地洋葱皮，火堆冒着烟。}
    exits:
      village: {description: 回村的路}
      barrow: {description: 常春藤后的矮门, refusal: 斯纳格和他的地精守着去路。}
  barrow:
    name: 古冢
    aliases: [地牢]
    description: 山丘下阴冷的石室。到处都在滴水，青铜门后传来闷雷声。
    landmarks:
      guardroom: {name: 守卫室, desc: 架子上立着生锈的长矛。}
      crypt: {name: 蛛网墓室, desc: 灰色的蛛网像帘子一样垂着。}
      gallery: {name: 石刻长廊, desc: 石雕的农夫沿墙鞠躬。}
    exits:
      wood: {description: 通往森林的台阶}
      vault: {description: 青铜门}
  vault:
    name: 王座厅
    aliases: [大厅]
    description: 屋里正在下雨。一小朵乌云悬在祭坛上方，石柱之间的水洼闪闪发亮。
    landmarks:
      throne: {name: 王座, desc: 石椅周围摆满枯萎的盆花。}
    exits:
      barrow: {description: 返回古冢的路}

player_characters:
  dorna:
    name: 朵娜
    role: 战士
    race: 矮人
    description: 肩膀宽厚的矮人，梳着红辫子，拿着坑坑洼洼的盾牌。
    personality: 直率可靠。说话像下命令一样简短，总走在最前面。
    values: [说到做到, 不丢下任何人]
    goal: 带回唤雨石，并让三位朋友都活着回来。
    secret: 她怕黑，靠哼歌来掩饰。
  pip:
    name: 皮普
    role: 游荡者
    race: 半身人
    description: 机灵的半身人，戴着绿兜帽，浑身都是口袋。
    personality: 调皮好动。一紧张就讲笑话，见什么都问值多少钱。
    values: [朋友重于金子, 每把锁都是挑战]
    goal: 打开每一个箱子，并弥补一个过错。
    secret: 他为了三枚硬币，把麦穗村的地图卖给了一个地精。
  oswin:
    name: 奥斯温
    role: 牧师
    race: 人类
    description: 高大温和的丰收祭司，戴着草帽。
    personality: 和善，慢性子。管谁都叫朋友，爱引用农谚。
    values: [仁慈为先, 让饥饿的人吃饱]
    goal: 保住收成，倾听每个有难处的人。
    secret: 他求雨没有应验，担心神已经离他而去。
  sefa:
    name: 瑟法
    role: 法师
    race: 精灵
    description: 穿蓝外套的高个精灵，手指上沾着墨水。
    personality: 严谨又好奇。爱数数，爱纠正别人，觉得危险很有意思。
    values: [三思而后行, 真相值得费力]
    goal: 弄清唤雨石的原理，读遍每一处古老的石刻。
    secret: 她没通过最后一场考试，文凭是伪造的。

actors:
  maud:
    name: 莫德村长
    aliases: [莫德, 村长]
    role: 村长
    description: 头发花白的妇人，戴着村长的链子，提着空桶。
    personality: 干练而疲惫。说话开门见山。
    goal: 在大麦枯死之前找回唤雨石。
    secret: 失窃那晚，她守夜时睡着了。
  tobin:
    name: 托宾
    aliases: [商人, 货郎]
    role: 商人
    description: 圆滚滚的货郎，外套里的小瓶子叮当作响。
    personality: 快活又缠人。把什么都说成便宜货。
    goal: 卖掉治疗药水，收购古旧的宝物。
    secret: 他有四十把没人要的雨伞。
  wick:
    name: 威克
    aliases: [牧鹅童, 男孩]
    role: 牧鹅童
    description: 光着脚的男孩，头发里夹着羽毛。
    personality: 说话飞快，三句不离鹅。
    goal: 找人救回他最好的鹅“公爵夫人”。
    secret: 他看见了小偷，却躲起来没敢喊。
  greta:
    name: 格蕾塔
    aliases: [老板娘]
    role: 客栈老板娘
    description: 满身面粉的老板娘，不停地擦一只干杯子。
    personality: 热心又爱打听。喜欢老故事。
    goal: 公平分配最后的水，打听所有的消息。
  yarrow:
    name: 蓍草婆婆
    aliases: [隐士, 婆婆]
    role: 隐士
    description: 瘦小的采药老太太，帽子上站着一只乌鸦。
    personality: 冷淡尖刻。凡事都要问问乌鸦的意见。
    goal: 把吵闹的地精赶出她的森林。
    secret: 她知道古冢的暗门。
  wolf_grey: &wolf
    name: 灰狼
    role: 狼
    description: 一头精瘦的灰狼，皮毛上满是尘土。
    personality: 只会低吼，不会说话。
    goal: 不让陌生人靠近最后的水源。
  wolf_black: {<<: *wolf, name: 黑狼, description: 一头缺了半只耳朵的黑狼。}
  wolf_old: {<<: *wolf, name: 老狼, description: 一头嘴边发白的大个老狼。}
  snag:
    name: 斯纳格
    aliases: [地精头目]
    role: 地精头目
    description: 拿炖锅当头盔的地精。
    personality: 嗓门大，爱吹牛。自称斯纳格大王。
    goal: 替国王看守古冢，再把鹅炖了。
    secret: 国王付给他的金币原来都是纽扣。
  nib: &goblin
    name: 尼布
    role: 地精
    description: 拿着大木勺的瘦地精。
    personality: 爱抱怨，总是附和斯纳格。
    goal: 守着营地等晚饭。
  tuck: {<<: *goblin, name: 塔克, description: 胖地精，扔萝卜特别狠。, personality: 咯咯傻笑，总躲得远远的。}
  skeleton_tall: &skeleton
    name: 高个骷髅
    role: 骷髅
    description: 滴着水的骷髅，握着生锈的长矛。
    personality: 只会咔咔作响，不会说话。
    goal: 不让任何人通过守卫室。
  skeleton_mossy: {<<: *skeleton, name: 青苔骷髅, description: 绿色的骷髅，头上趴着一只蜗牛。}
  spider:
    name: 巨蜘蛛
    aliases: [蜘蛛]
    role: 蜘蛛
    description: 苍白的蜘蛛，有一辆马车那么宽。
    personality: 只会嘶嘶叫，不会说话。
    goal: 捕捉一切靠近石棺的东西。
  slime:
    name: 泥浆怪
    aliases: [泥怪]
    role: 泥浆怪
    description: 一摊活过来的烂泥，里面漂着一只靴子。
    personality: 只会咕嘟冒泡，不会说话。
    goal: 吞掉一切走过长廊的东西。
  king:
    name: 冢中国王
    aliases: [国王, 奥德里克]
    role: 亡故的国王
    description: 高大的幽灵，戴着湿王冠，一手持剑，一手提着洒水壶。
    personality: 威严而忧郁。自称寡人。
    goal: 留住唤雨石，直到花儿长出来。
    secret: 那些花是王后的，他不知道花需要阳光。
  gardener: {<<: *skeleton, name: 白骨园丁, aliases: [园丁], description: 系着围裙的骷髅，拿着锋利的耙子。, goal: 保卫国王和他的花盆。}

items:
  gold: {name: 金币, aliases: [钱], description: 磨旧了的小硬币。}
  potion: {name: 治疗药水, aliases: [药水], description: 有黑莓的味道。}
  axe: {name: 战斧, aliases: [斧头], description: 沉甸甸的，保养得很好。}
  bow: {name: 短弓, aliases: [弓], description: 轻巧无声。}
  mace: {name: 硬头锤, description: 形状像一支麦穗。}
  staff: {name: 长棍, aliases: [法杖], description: 上面标着刻度。}
  mail: {name: 链甲, description: 修补过许多次。}
  shield: {name: 盾牌, description: 每个凹痕都有一段故事。}
  leather: {name: 皮甲, description: 柔软，缝满了口袋。}
  scale: {name: 鳞甲, description: 腰身有点紧。}
  picks: {name: 盗贼工具, aliases: [开锁工具], description: 一卷精细的钢制撬针。}
  key: {name: 青铜钥匙, aliases: [钥匙], description: 匙柄的形状像郁金香。}
  stone: {name: 唤雨石, description: 面包大小的蓝石头，总是湿漉漉的。}
  cup: {name: 银杯, aliases: [杯子], description: 刻着麦穗。}
  crown: {name: 湿王冠, aliases: [王冠], description: 薄薄的金冠，永远不会干。}

scene_objects:
  well: {name: 枯井, aliases: [井], description: 井沿上有一个空空的凹槽。}
  cage: {name: 柳条笼, aliases: [笼子], description: 里面有什么在愤怒地嘎嘎叫。}
  campfire: {name: 篝火, aliases: [火堆], description: 一锅洋葱正等着鹅下锅。}
  box: {name: 旧木匣, aliases: [匣子], description: 某位旅人把它忘在了石头中间。}
  darts: {name: 飞镖陷阱, aliases: [陷阱], description: 一块松动的石板，墙上有许多小孔。}
  coffin: {name: 石棺, aliases: [棺材], description: 棺盖上刻着沉睡的王后，手握一把钥匙。}
  strongbox: {name: 铁箱, aliases: [箱子], description: 小小的箱子，大大的锁。}
  carving: {name: 浮雕, description: 国王和王后站在花园里。}
  door: {name: 青铜门, aliases: [门], description: 水从门下流出。锁孔的形状像郁金香。}
  altar: {name: 祭坛, description: 小乌云下，一块蓝石头在祭坛上发光。}

clues:
  c1_task: {name: 村长的请求, text: 唤雨石九天前被偷走了。不把它放回井上，大麦就会枯死。牧鹅童威克那天夜里在外面。, says: "唤雨石被偷了。请把它找回来，不然大麦就完了。去问威克，那晚他在外面。"}
  c2_thieves: {name: 威克所见, text: 三个地精抬着石头往东进了鸦爪林，还抓走了威克的鹅“公爵夫人”。隐士蓍草婆婆熟悉那片林子。, says: "三个地精！往东跑进林子了，还抓走了我的公爵夫人！蓍草婆婆准知道他们在哪儿。"}
  c3_tale: {name: 种花的国王, text: 有位老国王和王后的花盆一起葬在山下。据说他至今还在浇花。, says: "孩子们，山下葬着一位老国王，还有王后的花盆。据说他到现在还在浇花呢。"}
  c4_way: {name: 暗门, text: 地精把石头送进了古冢。过了他们的营地，门就在常春藤后面。, says: "他们把石头送进了古冢。过了营地，门就在常春藤后面。对吧，乌鸦？"}
  c5_goose: {name: 公爵夫人自由了, text: 笼闩开了。大鹅“公爵夫人”啄了一口离它最近的手，昂首走回麦穗村。}
  c6_key: {name: 王后的钥匙, text: 王后的钥匙找到了。它一定能打开石刻长廊尽头的青铜门。}
  c7_garden: {name: 王后的花园, text: 下面的铭文说，国王发誓要让王后的郁金香永远活着。他要雨水，就是为了这些花。}
  c8_stone: {name: 夺回石头, text: 唤雨石离开了祭坛，小乌云也跟了过来。现在得把它送回井上。}
  c9_rain: {name: 终于下雨了, text: 唤雨石落进了凹槽。雷声滚过，第一批大雨点砸进尘土里。}

endings:
  e1_tulips:
    name: 山丘上的郁金香
    when: 唤雨石已经归位，队伍也知道国王为什么拿走它。
    text: 雨下了三天，大麦重新挺起绿色的腰杆。四位好友把王后的花盆搬到了阳光下。来年春天，古冢上开满红色的郁金香，老国王终于安睡了。
  e2_rain:
    name: 麦田上的雨
    when: 唤雨石回到了井上。
    text: 雨下了三天，全村人都在泥地里跳舞。四位好友终于吃上了早饭。寂静的夜里，山下有谁在对着空花盆叹气。

story_arcs:
  arc_rainstone:
    name: 被偷走的雨
    description: 地精替冢中国王偷走了唤雨石，村庄正在干涸。
    stages: [问莫德村长井为什么干了。, 问威克看见了什么。, 在鸦爪林找到蓍草婆婆。, 在地精营地打败斯纳格。, 在古冢里找到钥匙。, 打开青铜门。, 打败冢中国王。, 从祭坛上取下唤雨石。, 把唤雨石放回枯井上。]
  arc_goose:
    name: 公爵夫人
    description: 地精打算炖了威克最好的鹅。
    stages: [弄清威克为什么这么难过。, 把鹅从柳条笼里放出来。]

story_hooks:
  hook_howls: {name: 口渴的狼, description: 大白天，东边传来狼嚎。, intended_payoff: 干旱把狼赶到了溪边，它们守着那座桥。}
  hook_feathers: {name: 白羽毛, description: 一路白羽毛通向炊烟。, intended_payoff: 羽毛是“公爵夫人”的。它和地精搏斗了一路。}
  hook_thunder: {name: 地下的雷声, description: 天空晴朗，地下却传来隆隆雷声。, intended_payoff: 雷声来自唤雨石。村里的雨一直下在国王的大厅里。}
  hook_petal: {name: 干花瓣, description: 一片干枯的红花瓣顺水漂过。, intended_payoff: 花瓣来自王后的最后一朵郁金香。它需要的是阳光，不是雨水。}

lore:
  barleywick: {name: 麦穗村, content: 麦穗村有八十口人和三百只鹅，靠种大麦为生。}
  rainstone: {name: 唤雨石, content: 唤雨石放在哪里，雨就下到哪里。它在村里的井上放了两百年。}
  crowfoot: {name: 鸦爪林, content: 鸦爪林在村子东边。林中的小溪是方圆数里最后的水源。}
  old_king: {name: 老国王, content: 很久以前，奥德里克国王统治着这片山谷。他和王后以及她的花盆一起葬在山丘下。}

events:
  dust: {name: 尘旋风, text: 热风卷着尘土扫过广场，吹倒了一只水桶。}
  geese: {name: 口渴的鹅, text: 一队鹅走到井边，盯着井底看。}
  crows: {name: 乌鸦, text: 乌鸦从松树间惊起，在小路上空盘旋。}
  onions: {name: 洋葱味, text: 风送来洋葱的气味，还有难听极了的歌声。}
  drip: {name: 冷水, text: 冷水从顶上滴落，火把嘶嘶作响。}
  rattle: {name: 咔咔声, text: 黑暗里有什么咔咔响了一下，随即一动不动。}
  spark: {name: 小闪电, text: 小乌云朝一只花盆吐出一道电光。}
