package sim

// The labels of options. {1} is the target.
var (
	doWait       = words{"Wait and keep watch", "Ждать и смотреть по сторонам", "等待并警戒"}
	doScout      = words{"Explore to the {2}", "Разведать путь {2}", "向{2}探索"}
	doSeek       = words{"Go and find {1}", "Разыскать: {1}", "去找{1}"}
	doStalk      = words{"Close in on {1}", "Подобраться ближе: {1}", "逼近{1}"}
	doFollow     = words{"Stay close to {1}", "Держаться рядом: {1}", "跟紧{1}"}
	doSearch     = words{"Search the place", "Обыскать это место", "搜查此地"}
	doRoam       = words{"Go to {2}", "Пойти: {2}", "前往{2}"}
	doTalk       = words{"Talk to {1}", "Поговорить: {1}", "与{1}交谈"}
	doBuy        = words{"Buy {2} from {1} for {3} gold", "Купить: {2}, за {3} зол.", "花{3}金币向{1}买{2}"}
	doSell       = words{"Sell {2} to {1} for {3} gold", "Продать: {2}, за {3} зол.", "把{2}以{3}金币卖给{1}"}
	doOpen       = words{"Open {1}", "Открыть: {1}", "打开{1}"}
	doUnlock     = words{"Unlock {1}", "Отпереть: {1}", "用钥匙打开{1}"}
	doPick       = words{"Pick the lock of {1}", "Вскрыть замок: {1}", "撬开{1}的锁"}
	doForce      = words{"Break {1} open", "Взломать силой: {1}", "砸开{1}"}
	doDisarm     = words{"Disarm {1}", "Обезвредить: {1}", "解除{1}"}
	doTake       = words{"Pick up {1}", "Подобрать: {1}", "捡起{1}"}
	doLoot       = words{"Search {1}", "Обыскать: {1}", "搜查{1}"}
	doExamine    = words{"Examine {1}", "Осмотреть: {1}", "查看{1}"}
	doUse        = words{"Use {1}", "Использовать: {1}", "使用{1}"}
	doUseOn      = words{"Use {2} on {1}", "Применить «{2}»: {1}", "对{1}使用{2}"}
	doGive       = words{"Give {2} to {1}", "Отдать «{2}»: {1}", "把{2}交给{1}"}
	doDrink      = words{"Use {2}", "Использовать: {2}", "使用{2}"}
	doAttack     = words{"Attack {1}", "Атаковать: {1}", "攻击{1}"}
	doAttackWith = words{"Attack {1} with {2}", "Атаковать: {1} ({2})", "用{2}攻击{1}"}
	doShoot      = words{"Shoot at {1}", "Выстрелить: {1}", "射击{1}"}
	doCast       = words{"Cast {2} on {1}", "Сотворить «{2}»: {1}", "对{1}施放{2}"}
	doAid        = words{"Give first aid to {1}", "Оказать помощь: {1}", "急救{1}"}
	doRush       = words{"Run at {1}", "Броситься вперёд: {1}", "冲向{1}"}
	doDefend     = words{"Dodge", "Уклоняться", "闪避"}
	doRetreat    = words{"Fall back", "Отступить", "后撤"}
	doFlee       = words{"Run away", "Убежать", "逃跑"}
	doTravel     = words{"Set out for {1}", "Отправиться: {1}", "动身前往{1}"}
	doCamp       = words{"Make camp", "Устроить привал", "扎营休息"}
	doStay       = words{"Stay a while longer", "Задержаться здесь", "再待一会儿"}
)

// What was done. {1} is whoever did it.
var (
	saidScout     = words{"{1} leads the way {2}.", "{1} ведёт отряд {2}.", "{1}带头向{2}走去。"}
	saidSee       = words{"{1} catches sight of {2}.", "{1} замечает: {2}.", "{1}看见了{2}。"}
	saidSpot      = words{"{1} runs into {2}!", "{1} натыкается на врага: {2}!", "{1}撞见了{2}！"}
	saidToward    = words{"{1} makes for {2}.", "{1} идёт туда, где {2}.", "{1}朝{2}走去。"}
	saidBlocked   = words{"{1} cannot get to {2}.", "{1} не может подобраться: {2}.", "{1}无法靠近{2}。"}
	saidProwl     = words{"{1} prowls closer.", "{1} подкрадывается ближе.", "{1}悄悄逼近。"}
	saidRoam      = words{"{1} goes over to {2}.", "{1} идёт по своим делам: {2}.", "{1}走向{2}。"}
	saidSearch    = words{"{1} searches the place.", "{1} обыскивает всё вокруг.", "{1}搜查了四周。"}
	saidFruitless = words{"{1} looks about, and finds nothing new.", "{1} осматривается, но ничего нового не находит.", "{1}四下查看，没有新的发现。"}
	saidBaffled   = words{"{1} can make nothing of it yet.", "{1} пока ничего не может понять.", "{1}暂时看不出名堂。"}
	saidExamine   = words{"{1} examines {2}.", "{1} осматривает: {2}.", "{1}查看了{2}。"}
	saidLocked    = words{"It is locked, and needs its key.", "Заперто, нужен ключ.", "锁着，需要钥匙。"}
	saidUse       = words{"{1} uses {2}.", "{1} использует: {2}.", "{1}使用了{2}。"}
	saidUseOn     = words{"{1} uses {2} on {3}.", "{1} применяет «{2}»: {3}.", "{1}对{3}使用了{2}。"}
	saidGive      = words{"{1} gives {2} to {3}.", "{1} отдаёт «{2}», получает — {3}.", "{1}把{2}给了{3}。"}
	saidTake      = words{"{1} takes {2}.", "{1} берёт: {2}.", "{1}拿到了{2}。"}
	saidLoot      = words{"{1} searches {2} and takes {3}.", "{1} обыскивает «{2}» и берёт: {3}.", "{1}搜查{2}，拿到了{3}。"}
	saidPick      = words{"{1} picks the lock of {2}.", "{1} вскрывает замок: {2}.", "{1}撬开了{2}的锁。"}
	saidForce     = words{"{1} breaks {2} open.", "{1} взламывает силой: {2}.", "{1}砸开了{2}。"}
	saidHolds     = words{"{1} tries the lock of {2}, but it holds.", "{1} возится с замком ({2}), но он не поддаётся.", "{1}想打开{2}，但锁纹丝不动。"}
	saidNotice    = words{"{1} spots {2} just in time.", "{1} вовремя замечает ловушку: {2}.", "{1}及时发现了{2}。"}
	saidNoticeOn  = words{"{1} checks {2} first, and finds a trap.", "{1} сначала проверяет «{2}» и находит ловушку.", "{1}先检查了{2}，发现了陷阱。"}
	saidDisarm    = words{"{1} makes {2} safe.", "{1} обезвреживает: {2}.", "{1}解除了{2}的机关。"}
	saidFumble    = words{"{1} cannot make {2} safe yet.", "{1} пока не может обезвредить: {2}.", "{1}还没能解除{2}的机关。"}
	saidSpring    = words{"{1} sets off a trap at {2}!", "{1} задевает ловушку: {2}!", "{1}触发了{2}的机关！"}
	saidTrip      = words{"{1} sets off {2}!", "{1} задевает ловушку: {2}!", "{1}触发了{2}！"}
	saidEscape    = words{"{1} jumps clear.", "{1} успевает отскочить.", "{1}及时闪开了。"}
	saidTalk      = words{"{1} talks with {2}.", "{1} и {2} разговаривают.", "{1}与{2}交谈。"}
	saidUnmoved   = words{"{1} is holding something back.", "{1} чего-то недоговаривает.", "{1}有所隐瞒。"}
	saidBuy       = words{"{1} buys {2} for {3} gold.", "{1} покупает «{2}» за {3} зол.", "{1}花{3}金币买下了{2}。"}
	saidSell      = words{"{1} sells {2} for {3} gold.", "{1} продаёт «{2}» за {3} зол.", "{1}以{3}金币卖掉了{2}。"}
	saidReward    = words{"{1} pays each of the party {2} gold.", "{1} платит каждому по {2} зол.", "{1}付给每人{2}金币。"}
	saidCast      = words{"{1} casts {2}.", "{1} творит заклинание «{2}».", "{1}施放了{2}。"}
	saidAid       = words{"{1} tends {2}.", "{1} оказывает помощь: {2}.", "{1}为{2}急救。"}
	saidWind      = words{"{1} finds a second wind.", "{1} обретает второе дыхание.", "{1}重振了精神。"}
	saidRush      = words{"{1} runs at {2}.", "{1} бросается вперёд, цель — {2}.", "{1}冲向{2}。"}
	saidDefend    = words{"{1} stays on guard.", "{1} уходит в защиту.", "{1}全神戒备。"}
	saidRetreat   = words{"{1} falls back.", "{1} отступает.", "{1}向后撤去。"}
	saidFlee      = words{"{1} turns and runs.", "{1} обращается в бегство.", "{1}转身逃走了。"}
	saidLeaves    = words{"{1} loses interest and goes away.", "{1} теряет интерес и уходит.", "{1}失去兴趣，离开了。"}
	saidClings    = words{"{1} clings to life.", "{1} цепляется за жизнь.", "{1}顽强地撑着。"}
	saidSlips     = words{"{1} is slipping away.", "{1} слабеет.", "{1}的气息越来越弱。"}
)

// The blows of a fight. {1} struck, {2} was struck, and {3} is the amount.
var (
	saidHit      = words{"{1} hits {2} for {3}.", "{1} попадает: {2} получает урон {3}.", "{1}击中{2}，造成{3}点伤害。"}
	saidCritical = words{"{1} lands a mighty blow on {2} for {3}!", "{1} наносит сокрушительный удар: {2} получает урон {3}!", "{1}重创{2}，造成{3}点伤害！"}
	saidHurt     = words{"{2} takes {3} damage.", "{2} получает урон {3}.", "{2}受到{3}点伤害。"}
	saidUnharmed = words{"{2} is unharmed.", "{2} не получает урона.", "{2}毫发无伤。"}
	saidMiss     = words{"{1} misses {2}.", "{1} промахивается, цель — {2}.", "{1}没有击中{2}。"}
	saidHealed   = words{"{2} regains {3} hit points.", "{2} восстанавливает хиты: {3}.", "{2}恢复了{3}点生命值。"}
	saidNoHelp   = words{"It does not help yet.", "Пока не помогает.", "还没有见效。"}
	saidStable   = words{"{2} is out of danger.", "{2} вне опасности.", "{2}脱离了危险。"}
	saidDown     = words{"{2} goes down!", "{2} падает!", "{2}倒下了！"}
	saidSlain    = words{"{2} falls.", "{2} падает замертво.", "{2}被打倒了。"}
	saidDead     = words{"{2} dies.", "{2} умирает.", "{2}死了。"}
)

// What befalls the whole party.
var (
	saidFight     = words{"Weapons out: the party faces {1}.", "К оружию! Против отряда: {1}.", "拔出武器！队伍迎战{1}。"}
	saidJoinFight = words{"More foes join the fight: {1}.", "В бой вступают новые враги: {1}.", "更多敌人加入战斗：{1}。"}
	saidRound     = words{"Round {1} against {2}.", "Раунд {1}. Против отряда: {2}.", "第{1}轮，对阵{2}。"}
	saidRouted    = words{"The last of the party goes down.", "Падает последний из отряда.", "队伍的最后一人也倒下了。"}
	saidCarried   = words{"Passers-by find the party and carry them to {1}.", "Прохожие находят отряд и переносят его сюда: {1}.", "路人发现了队伍，把他们送到了{1}。"}
	saidWillGo    = words{"The party decides to make for {1}.", "Отряд решает идти дальше: {1}.", "队伍决定前往{1}。"}
	saidWillCamp  = words{"The party decides to rest.", "Отряд решает отдохнуть.", "队伍决定休息。"}
	saidWillStay  = words{"The party decides to stay a while.", "Отряд решает задержаться.", "队伍决定再待一会儿。"}
	saidArrive    = words{"The party comes to {1}.", "Отряд приходит: {1}.", "队伍来到了{1}。"}
	saidNext      = words{"A new goal: {1}", "Новая цель: {1}", "新的目标：{1}"}
	saidDeepens   = words{"The tale of “{1}” moves on.", "История «{1}» идёт дальше.", "“{1}”的故事有了进展。"}
	saidResolved  = words{"The tale of “{1}” is told.", "История «{1}» завершена.", "“{1}”的故事告一段落。"}
	saidEnding    = words{"The quest is over: {1}.", "Поход окончен: {1}.", "任务结束：{1}。"}
	saidHunt      = words{"Word comes of {1} in {2}.", "Приходит весть: появились {1}. Место: {2}.", "传来消息：{2}出现了{1}。"}
	saidLost      = words{"Word comes that {1} was lost in {2}.", "Приходит весть о пропаже: {1}. Место: {2}.", "传来消息：有人在{2}丢了{1}。"}
	saidBounty    = words{"{1} offers a reward.", "{1} обещает награду.", "{1}愿出酬金。"}
	saidCold      = words{"The trail has gone cold, and the party gives the errand up.", "След остыл, и отряд оставляет это дело.", "线索断了，队伍放弃了这件差事。"}
	saidComes     = words{"{1} comes up the road.", "На дороге появляется {1}.", "{1}沿路走来。"}
	saidNewcomer  = words{"The party takes leave of {1}. {2} joins them and takes up the gear.", "Отряд прощается: его покидает {1}. Снаряжение принимает новый спутник — {2}.", "队伍告别了{1}。{2}加入进来，接过了装备。"}
)

// Texts that come up often enough to need a choice of wordings.
var (
	saidWon = []words{
		{"The fight is won.", "Бой выигран.", "战斗胜利了。"},
		{"It is over, and the party lowers its weapons.", "Всё кончено, отряд опускает оружие.", "战斗结束，众人放下了武器。"},
		{"No foe is left standing.", "Врагов больше нет.", "再没有敌人站着了。"},
	}
	saidCamp = []words{
		{"The party makes camp, sleeps by turns and wakes rested.", "Отряд разбивает лагерь, спит по очереди и встаёт отдохнувшим.", "队伍扎营轮流守夜，醒来时精神饱满。"},
		{"A small fire, a shared meal and eight quiet hours do everyone good.", "Костерок, общий ужин и восемь тихих часов идут всем на пользу.", "一堆小火，一顿饭，八小时的安宁，大家都缓了过来。"},
		{"The party binds its wounds, mends its gear and sleeps.", "Отряд перевязывает раны, чинит снаряжение и спит.", "队伍包扎伤口，修整装备，然后入睡。"},
	}
	saidLull = []words{
		{"For a little while, nothing stirs.", "Какое-то время всё тихо.", "一时间，四下无声。"},
		{"The party takes a moment to breathe.", "Отряд переводит дух.", "队伍稍稍喘了口气。"},
	}
)
