package sim

// Why a character does something, in its own thoughts.
var (
	whyWait = []words{
		{"Someone should keep watch.", "Кто-то должен стоять на страже.", "总得有人放哨。"},
		{"Let the others see to it.", "Пусть этим займутся другие.", "让别人去办吧。"},
		{"I will keep my eyes open.", "Буду смотреть в оба.", "我会睁大眼睛。"},
	}
	whyScout = []words{
		{"We have not looked that way yet.", "Туда мы ещё не заглядывали.", "那边还没看过。"},
		{"What lies further on?", "Что там дальше?", "前面会有什么？"},
		{"Better to keep together.", "Лучше держаться вместе.", "还是一起走为好。"},
		{"Standing here finds nothing.", "Стоя на месте, ничего не найдёшь.", "站着不动什么也找不到。"},
	}
	whyFollow = []words{
		{"{1} may need a hand.", "{1} может попросить о помощи.", "{1}也许需要帮手。"},
		{"Nobody goes off alone.", "В одиночку никто не ходит.", "谁也不能落单。"},
		{"I want to hear this too.", "Я тоже хочу знать, что там.", "我也想知道结果。"},
	}
	whySearch = []words{
		{"There may be more here than meets the eye.", "Здесь может быть что-то скрыто.", "这里也许另有玄机。"},
		{"A second look costs nothing.", "Лишний раз посмотреть не вредно.", "多看一眼总没坏处。"},
	}
	whyGoal = []words{
		{"This is what we came for. {1}", "За этим мы и пришли. {1}", "我们就是为此而来。{1}"},
		{"First things first. {1}", "Сначала главное. {1}", "正事要紧。{1}"},
	}
	whyMeet = []words{
		{"{1} may know something.", "{1} может что-то знать.", "{1}也许知道些什么。"},
		{"We have not spoken with {1} yet.", "{1} — с кем мы ещё не говорили.", "我们还没和{1}谈过。"},
	}
	whyAsk = []words{
		{"{1} knows more than we do.", "{1} знает больше нашего.", "{1}知道的比我们多。"},
		{"I have a question for {1}.", "{1} может мне ответить.", "我有话要问{1}。"},
	}
	whyChat = []words{
		{"{1} has been quiet.", "{1} что-то молчит.", "{1}一直没说话。"},
		{"A word with a friend shortens the road.", "За разговором дорога короче.", "和朋友聊聊，路就不长了。"},
	}
	whyBuy = []words{
		{"We may be glad of {1} later.", "Это ещё пригодится: {1}.", "{1}以后用得上。"},
		{"Coin is no use to the fallen.", "Павшему деньги ни к чему.", "人倒下了，钱也没用。"},
	}
	whySell = []words{
		{"I have no use for {1}.", "Мне это ни к чему: {1}.", "我用不着{1}。"},
		{"Coin is lighter to carry.", "Монеты нести легче.", "换成钱带着轻便。"},
	}
	whyTake = []words{
		{"Someone has left {1} lying here.", "Тут что-то лежит: {1}.", "有人把{1}落在这儿了。"},
		{"That should not be left behind.", "Такое нельзя оставлять.", "这可不能丢下。"},
	}
	whyLoot = []words{
		{"There may be something useful.", "Там может быть что-то полезное.", "也许有用得上的东西。"},
		{"Waste nothing.", "Ничто не должно пропасть.", "什么都别浪费。"},
	}
	whyOpen = []words{
		{"What does {1} hide?", "Что скрывает «{1}»?", "{1}藏着什么？"},
		{"It is not even locked.", "Тут даже не заперто.", "它连锁都没上。"},
	}
	whyUnlock = []words{
		{"I have the key to this.", "У меня есть ключ.", "我有这把钥匙。"},
		{"Let us see if the key fits.", "Посмотрим, подойдёт ли ключ.", "看看钥匙合不合。"},
	}
	whyPick = []words{
		{"A lock is only a riddle.", "Замок — всего лишь загадка.", "锁不过是个谜题。"},
		{"Gently does it.", "Тут нужна лёгкая рука.", "得轻着点来。"},
	}
	whyForce = []words{
		{"No key? Then a shoulder.", "Нет ключа — есть плечо.", "没钥匙？那就用肩膀。"},
		{"It cannot be that sturdy.", "Не так уж тут и крепко.", "它不会有多结实。"},
	}
	whyDisarm = []words{
		{"Someone will step on that.", "Кто-нибудь на это наступит.", "迟早有人会踩上去。"},
		{"Steady hands, now.", "Только бы рука не дрогнула.", "手要稳。"},
	}
	whyExamine = []words{
		{"There is something about {1}.", "Тут что-то есть: {1}.", "{1}有些蹊跷。"},
		{"That deserves a closer look.", "Стоит взглянуть поближе.", "值得仔细看看。"},
	}
	whyUse = []words{
		{"This is the place for {1}.", "Вот где пригодится: {1}.", "{1}该派上用场了。"},
		{"I hope that this works.", "Надеюсь, сработает.", "但愿有用。"},
	}
	whyAttack = []words{
		{"{1} is mine.", "{1} — моя цель.", "{1}交给我。"},
		{"Strike before they do.", "Бить первыми.", "先下手为强。"},
		{"Keep them off the others.", "Не подпустить их к остальным.", "别让它们靠近同伴。"},
		{"Now, while there is an opening.", "Сейчас, пока враг открыт.", "趁现在有破绽。"},
	}
	whyFinish = []words{
		{"{1} is weakening.", "{1} слабеет.", "{1}快撑不住了。"},
		{"One more should do it.", "Ещё удар — и всё.", "再来一下就行了。"},
	}
	whyWary = []words{
		{"I remember what this kind can do.", "Я помню, на что такие способны.", "我记得这种家伙的厉害。"},
		{"I have fought the like of {1} before.", "С такими мне уже доводилось биться.", "我和{1}这样的交过手。"},
	}
	whyMaul = []words{
		{"Intruders!", "Чужаки!", "入侵者！"},
		{"That one is nearest.", "Этот ближе всех.", "那个最近。"},
		{"This ground is mine.", "Это моя земля.", "这是我的地盘。"},
	}
	whyRush = []words{
		{"I must get closer.", "Надо подобраться ближе.", "得再靠近些。"},
		{"They will not take us by surprise.", "Врасплох нас не застанут.", "不能让它们占了先机。"},
	}
	whyDefend = []words{
		{"Let them come to me.", "Пусть подойдут сами.", "让它们过来。"},
		{"Guard up.", "Держать защиту.", "守好门户。"},
	}
	whyRetreat = []words{
		{"I know how this ends if I stay.", "Я знаю, чем кончится, если остаться.", "再不退，我知道会是什么下场。"},
		{"I cannot take another blow.", "Ещё удара мне не выдержать.", "我再挨不起一下了。"},
	}
	whyFlee = []words{
		{"This is not worth it.", "Оно того не стоит.", "不值得。"},
		{"Away, away!", "Прочь, прочь!", "快逃！"},
	}
	whyCare = []words{
		{"{1} needs help now.", "Помощь нужна сейчас: {1}.", "{1}需要马上救治。"},
		{"Hold on, {1}.", "Держись, {1}.", "撑住，{1}。"},
	}
	whyHurt = []words{
		{"I am no use to anyone like this.", "В таком виде от меня нет толку.", "这副样子我帮不了任何人。"},
		{"That wound will not wait.", "Эта рана ждать не будет.", "这伤拖不得。"},
	}
	whyRoam = []words{
		{"There is work to be done.", "Дела сами не сделаются.", "还有活要干。"},
		{"Time for my round.", "Пора в обход.", "该去转一圈了。"},
	}
	whyStalk = []words{
		{"Something is moving over there.", "Там кто-то ходит.", "那边有动静。"},
		{"I smell strangers.", "Пахнет чужаками.", "有生人的气味。"},
	}
	whyHail = []words{
		{"They ought to hear this.", "Им стоит это услышать.", "这事得让他们知道。"},
		{"Perhaps these people can help.", "Может, эти люди помогут.", "也许这些人能帮忙。"},
	}
	whyHide = []words{
		{"This is no place for me!", "Мне тут не место!", "这里不能待了！"},
		{"Let the fighters fight.", "Пусть дерутся те, кто умеет.", "打架的事交给会打的人。"},
	}
)

// What a hero says in council.
var (
	whyGoFor = words{"We know what comes next. {1}", "Мы знаем, что делать дальше. {1}", "下一步很清楚。{1}"}
	whyGo    = []words{
		{"Lead on, then.", "Что ж, ведите.", "那就带路吧。"},
		{"If it must be {1}, let it be now.", "Раз уж нам нужно это место ({1}), идём сейчас.", "既然要去{1}，现在就走。"},
		{"My feet say no, but I say yes.", "Ноги против, а я — за.", "我的脚说不，但我同意。"},
		{"I say that we make for {1}.", "Предлагаю идти. Наша цель — {1}.", "我提议去{1}。"},
		{"Our business is at {1} now.", "Теперь нас ждёт {1}.", "我们的事在{1}。"},
		{"We have done what we can here.", "Здесь мы сделали всё, что могли.", "这里能做的都做了。"},
		{"{1}, and the sooner the better.", "{1} — и чем скорее, тем лучше.", "去{1}，越快越好。"},
	}
	whyWander = []words{
		{"I would like to see {1} first.", "Сначала хочется увидеть это место: {1}.", "我想先去{1}看看。"},
		{"What about {1}?", "А как насчёт этого пути: {1}?", "去{1}怎么样？"},
	}
	whyCamp = []words{
		{"We need rest before anything else.", "Прежде всего нам нужен отдых.", "我们得先休息。"},
		{"Tired hands make mistakes.", "Усталые руки ошибаются.", "人累了就会出错。"},
		{"A fire and some sleep, please.", "Мне бы костёр и поспать.", "生堆火，睡一觉吧。"},
		{"I will take the first watch.", "Первая стража — моя.", "我守第一班夜。"},
	}
	whyCampFirst = []words{
		{"I remember {1}. Let us rest before we go there.", "Я помню это место: {1}. Сначала отдохнём.", "我记得{1}。去之前先休息吧。"},
		{"Not {1} again without sleep.", "{1} — только не без сна.", "不睡一觉我可不再去{1}。"},
	}
	whyStay = []words{
		{"I am not finished here.", "У меня тут ещё есть дело.", "我这儿还有事没办完。"},
		{"We may be missing something here.", "Мы можем здесь что-то упустить.", "我们也许漏掉了什么。"},
	}
)

// The lines of a talk.
var (
	lineGreet = []words{
		{"Good day. I am {1}. What is the news here?", "Добрый день. Я — {1}. Что тут нового?", "你好，我是{1}。这里有什么消息？"},
		{"I am {1}, and we are here to help. What can you tell us?", "Я — {1}, мы пришли помочь. Что скажете?", "我是{1}，我们是来帮忙的。你能告诉我们什么？"},
		{"Have you a moment? We have some questions.", "Найдётся минутка? У нас есть вопросы.", "有空吗？我们想问几件事。"},
	}
	lineAsk = []words{
		{"{1}, is there anything else that we should know?", "{1}, нам нужно знать что-то ещё?", "{1}，还有什么我们该知道的吗？"},
		{"We are back, {1}. What news?", "Мы снова здесь, {1}. Какие новости?", "{1}，我们回来了。有什么消息？"},
	}
	lineHail = []words{
		{"You there! A word, please.", "Эй! Можно вас на два слова?", "喂！借一步说话。"},
		{"Wait, travellers.", "Постойте, путники.", "等一等，旅人们。"},
	}
	lineThank = []words{
		{"Thank you. We will bear it in mind.", "Спасибо, мы это запомним.", "多谢，我们记下了。"},
		{"That is worth knowing.", "Это полезно знать.", "这很有用。"},
	}
	lineTell = []words{
		{"Listen well.", "Слушайте.", "听好了。"},
		{"Here is what I know.", "Вот что мне известно.", "我知道的是这些。"},
	}
	lineRefuse = []words{
		{"I would rather not speak of that.", "Об этом я лучше промолчу.", "这事我不想说。"},
		{"I hardly know you. Ask me another time.", "Я вас почти не знаю. Спросите в другой раз.", "我跟你们不熟，改天再问吧。"},
	}
	lineRumour = []words{
		{"I know only what everyone says.", "Знаю только то, что все говорят.", "我只知道大家都在说的。"},
		{"You may have heard this already.", "Может, вы уже слышали.", "你们也许已经听说了。"},
	}
	lineIdle = []words{
		{"Nothing that I have not said already. Mind how you go.", "Ничего нового. Берегите себя.", "没什么新鲜事。路上小心。"},
		{"I keep to my own work, but I wish you luck.", "Моё дело — работа, но удачи вам.", "我只管干自己的活，祝你们好运。"},
	}
	lineReport = []words{
		{"It is done, as you asked.", "Дело сделано, как вы просили.", "你托的事办好了。"},
		{"We bring good news: it is seen to.", "У нас добрые вести: всё улажено.", "好消息：事情办妥了。"},
	}
	lineReward = []words{
		{"That is a weight off my mind. Here is your reward.", "Гора с плеч! Вот ваша награда.", "我总算放心了。这是你们的酬金。"},
		{"I knew that you would manage it. Take this, with my thanks.", "На вас можно положиться. Возьмите, и спасибо.", "我就知道你们行。收下吧，多谢了。"},
	}
	lineBuy   = words{"I will take {1}. How much?", "Я возьму это: {1}. Сколько?", "我要{1}。多少钱？"}
	lineSell  = words{"What will you give me for {1}?", "Сколько дадите за это: {1}?", "{1}你出多少？"}
	linePrice = []words{
		{"{1} gold, and that is a fair price.", "{1} зол., и это честная цена.", "{1}金币，价钱公道。"},
		{"For you, {1} gold.", "Для вас — {1} зол.", "给你算{1}金币。"},
	}
	lineAgree = []words{
		{"I will remember that you said so.", "Я запомню твои слова.", "你这话我记住了。"},
		{"For once, {1}, we agree.", "В кои-то веки, {1}, мы согласны.", "{1}，难得我们想到一块儿。"},
		{"I had been thinking the same.", "И у меня такие же мысли.", "我也正这么想。"},
	}
	lineWound = words{"That looks painful, {1}. Can you go on?", "Больно, наверное, {1}. Идти сможешь?", "{1}，看着挺疼。还撑得住吗？"}
	lineBear  = []words{
		{"I have had worse.", "Бывало и хуже.", "更糟的我也挺过。"},
		{"Ask me after a night's sleep.", "Спроси, когда высплюсь.", "等我睡一觉再问吧。"},
	}
	lineWhy     = words{"What keeps you on the road, {1}?", "Что держит тебя в дороге, {1}?", "{1}，你为什么一直在路上？"}
	lineBecause = words{"One thing. {1}", "Одно. {1}", "只为一件事。{1}"}
)

// The insights of reflection. {1} is the subject.
var (
	lessonPlace = []words{
		{"{1} takes more out of us than it seems to. I will go there rested.", "Это место ({1}) отнимает много сил. Идти туда надо после отдыха.", "{1}比看上去更耗人。下次要休息好再去。"},
		{"I will not come to {1} tired again.", "Сюда ({1}) я больше не приду без отдыха.", "我再也不会疲惫地来{1}了。"},
	}
	lessonTrap = []words{
		{"Whoever built {1} built others. Look first, then step.", "Кто поставил одну ловушку, поставил и другие. Сначала смотри, потом шагай.", "造{1}的人不会只造一个。先看再走。"},
		{"I was careless near {1}. Never again.", "Беспечность дорого обходится. Больше никогда.", "在{1}旁边太大意了，下不为例。"},
		{"After {1}, I will check every step and every lid.", "После такого ({1}) я проверю каждый шаг и каждую крышку.", "经过{1}这一遭，每一步、每个盖子我都要先查。"},
		{"Where there is one trap, there are more.", "Где одна ловушка, там и другие.", "有一个陷阱，就会有更多。"},
	}
	lessonFriend = []words{
		{"{1} was there when I needed help. I can trust that.", "{1} не бросает в беде. На это можно положиться.", "我需要时{1}就在身边，值得信赖。"},
		{"I owe {1} my health, and I will not forget it.", "{1} меня выручает, и я этого не забуду.", "是{1}救了我，我不会忘。"},
	}
	lessonFoe = []words{
		{"Never let the like of {1} reach the back of the line.", "Таких, как {1}, нельзя пускать к нам в тыл.", "绝不能让{1}这样的冲到后排。"},
		{"I saw what {1} did to us. I will hold nothing back against that kind.", "Теперь я знаю, что может {1}. На таких сил жалеть нельзя.", "我见识了{1}的厉害，对这种不能留手。"},
		{"{1} hit harder than I expected. Next time, that kind goes down first.", "{1} бьёт больнее, чем кажется. Таких надо валить первыми.", "{1}下手比我想的重。下次先解决这种。"},
		{"I will not stand and bleed before the like of {1} again.", "Перед такими, как {1}, с раной стоять нельзя.", "再遇上{1}这样的，我不会带着伤硬撑。"},
	}
	lessonBeaten = []words{
		{"Now I know how the like of {1} fights: strike early, and strike together.", "Теперь ясно, как дерётся {1}: бить надо сразу и вместе.", "现在我摸清{1}的路数了：要早出手，一起上。"},
		{"{1} could be beaten, and so can the next.", "{1} — не такой уж страшный враг, одолеем и следующего.", "{1}能被打败，下一个也一样。"},
	}
	lessonListen = []words{
		{"{1} is worth listening to.", "{1} говорит дело, стоит прислушаться.", "{1}的话值得一听。"},
		{"I learn something whenever I talk with {1}.", "{1} всякий раз рассказывает что-то новое.", "每次和{1}交谈我都有收获。"},
	}
)

// banter is what one friend says to another, who is {1}, and the answer.
var banter = [][2]words{
	{
		{"{1}, I am glad to have you along.", "{1}, хорошо, что ты с нами.", "{1}，有你同行真好。"},
		{"Say that again when we are safely home.", "Повтори это, когда вернёмся домой.", "等平安到家再说一遍吧。"},
	},
	{
		{"When this is over, {1}, supper is on me.", "Когда всё кончится, {1}, ужин с меня.", "{1}，等这事完了，晚饭我请。"},
		{"I will hold you to that, and I eat for two.", "Ловлю на слове. Ем я за двоих.", "一言为定，我可是吃双份的。"},
	},
	{
		{"{1}, do you know the way back from here?", "{1}, ты помнишь дорогу назад?", "{1}，你记得回去的路吗？"},
		{"I thought that you did.", "А разве не ты её запоминаешь?", "我还以为你记得呢。"},
	},
	{
		{"Is that your stomach, {1}, or thunder?", "Это у тебя в животе урчит, {1}, или гром?", "{1}，是你肚子在叫，还是打雷？"},
		{"Let us hope that it is my stomach.", "Будем надеяться, что в животе.", "但愿是我的肚子。"},
	},
	{
		{"Are you ever afraid, {1}?", "Тебе бывает страшно, {1}?", "{1}，你会害怕吗？"},
		{"All the time. I just keep walking.", "Всё время. Просто я иду дальше.", "一直都怕，只是不停下脚步。"},
	},
	{
		{"What do you miss most, {1}?", "По чему ты скучаешь больше всего, {1}?", "{1}，你最想念什么？"},
		{"Dry socks.", "По сухим носкам.", "干袜子。"},
	},
	{
		{"Do you think that they will make a song of us, {1}?", "Как думаешь, {1}, про нас сложат песню?", "{1}，你说会有人把我们编成歌吗？"},
		{"A short one, if we are careless.", "Короткую, если будем зевать.", "要是不小心，会是首很短的歌。"},
	},
	{
		{"You snore, {1}.", "Ты храпишь, {1}.", "{1}，你打呼噜。"},
		{"It keeps the wolves away.", "Зато волки не подходят.", "这样狼才不敢来。"},
	},
}
