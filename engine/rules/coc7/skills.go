// Package coc7 owns the mechanics of Call of Cthulhu, 7th edition, as functions
// of a sheet and a roller. It carries no rulebook text.
package coc7

import (
	"slices"

	"talekeep/engine/rules"
)

// Names that the rules themselves refer to.
const (
	brawl        = "Fighting (Brawl)"
	handgun      = "Firearms (Handgun)"
	rifle        = "Firearms (Rifle/Shotgun)"
	dodge        = "Dodge"
	ownLanguage  = "Language (Own)"
	mythos       = "Cthulhu Mythos"
	creditRating = "Credit Rating"
	luck         = "Luck"
	sanity       = "Sanity"
)

// Skills returns the standard skills. Dodge and Language (Own) have a Base of 0
// because they start from a characteristic: see Value.
func Skills() []rules.Skill { return slices.Clone(skills) }

// Uncommon returns the skills and specialisations that a sheet may have beyond the standard ones.
func Uncommon() []rules.Skill { return slices.Clone(uncommon) }

// Characteristics returns the eight characteristics, then Luck and Sanity.
func Characteristics() []rules.Skill { return slices.Clone(characteristics) }

func skill(base int, name, russian, chinese, aliases, gloss string) rules.Skill {
	return rules.Skill{Name: name, Russian: russian, Chinese: chinese, Aliases: aliases, Gloss: gloss, Base: base}
}

func characteristic(stat, name, russian, chinese, aliases, gloss string) rules.Skill {
	return rules.Skill{Name: name, Russian: russian, Chinese: chinese, Aliases: stat + "|" + aliases, Gloss: gloss, Stat: stat}
}

var characteristics = []rules.Skill{
	characteristic("str", "Strength", "Сила", "力量", "СИЛ", "force open, break down, lift, push or bend something heavy by muscle"),
	characteristic("con", "Constitution", "Выносливость", "体质", "ВЫН", "endure poison, illness, cold or exhaustion, hold your breath, stay awake"),
	characteristic("siz", "Size", "Телосложение", "体型", "ТЕЛ|Размер|体形", "use your height or bulk to reach high or block a way"),
	characteristic("dex", "Dexterity", "Ловкость", "敏捷", "ЛВК|ЛОВ", "keep your balance, catch something falling, react fast, outrun a pursuer"),
	characteristic("app", "Appearance", "Наружность", "外貌", "НАР|Внешность|外表", "make a striking first impression by your looks and bearing"),
	characteristic("int", "Intelligence", "Интеллект", "智力", "ИНТ|Idea|Идея|灵感|智力灵感", "solve a puzzle, riddle or cipher, reason out how clues connect"),
	characteristic("pow", "Power", "Мощь", "意志", "МОЩ|Willpower|Воля", "resist hypnosis, temptation or a spell by sheer force of will"),
	characteristic("edu", "Education", "Образование", "教育", "ОБР|Know|Знание|知识|教育知识", "recall general knowledge and facts once learned at school or university"),
	characteristic("luck", luck, "Удача", "幸运", "УДЧ|运气", "gamble or trust to chance that something happens to be there"),
	characteristic("san", sanity, "Рассудок", "理智", "РАС|理智值|SAN值", "keep your mind when facing a monster, a corpse or unnatural horror"),
}

var skills = []rules.Skill{
	skill(5, "Accounting", "Бухгалтерское дело", "会计", "Бухгалтерия|会计学", "audit ledgers, accounts and financial records for fraud or hidden payments"),
	skill(1, "Anthropology", "Антропология", "人类学", "", "understand the customs, beliefs and way of life of an unfamiliar people"),
	skill(5, "Appraise", "Оценка", "估价", "Appraisal", "estimate what a jewel, painting or antique is worth, tell a fake"),
	skill(1, "Archaeology", "Археология", "考古学", "Archeology|考古", "date and identify ancient artefacts, ruins and carvings, excavate a site"),
	skill(5, "Art/Craft", "Искусство/ремесло", "技艺", "Art|Craft|Art and Craft|Arts and Crafts|Искусство|Ремесло|艺术与手艺|艺术/手艺|艺术|手艺", "paint, sing, perform, photograph, forge a document or make something by hand"),
	skill(15, "Charm", "Обаяние", "取悦", "魅惑", "flirt, flatter or befriend someone, win them over with warmth and smiles"),
	skill(20, "Climb", "Лазание", "攀爬", "Climbing|Лазанье", "climb or scale a wall, cliff, tree, rope, drainpipe or roof"),
	skill(0, creditRating, "Средства", "信用评级", "Credit|Кредитный рейтинг|Достаток|信用|信誉", "use wealth and social standing to bribe, borrow money or gain entry"),
	skill(0, mythos, "Мифы Ктулху", "克苏鲁神话", "Mythos|Cthulhu|Мифы|克苏鲁", "recognise alien gods, eldritch creatures and the forbidden lore of their cults"),
	skill(5, "Disguise", "Маскировка", "乔装", "Грим|伪装|易容", "dress up in costume and make-up to pass as someone else"),
	skill(0, dodge, "Уклонение", "闪避", "躲闪", "duck, dive or roll out of the way of a blow or falling object"),
	skill(20, "Drive Auto", "Вождение автомобиля", "汽车驾驶", "Drive|Driving|Drive Automobile|Вождение|驾驶汽车|汽车", "drive a car or truck at speed, swerve, chase or escape by road"),
	skill(10, "Electrical Repair", "Электрика", "电气维修", "Elec Repair|Электротехника|电器维修", "repair or rewire a radio, generator, fuse box, alarm or electric lights"),
	skill(5, "Fast Talk", "Красноречие", "话术", "Заговаривание зубов|Болтовня|快速交谈", "lie, bluff or trick someone with a quick false story or excuse"),
	skill(25, brawl, "Ближний бой (драка)", "格斗(斗殴)", "Fighting|Brawl|Brawling|Драка|Ближний бой|格斗|斗殴", "punch, kick, tackle, wrestle, stab or club someone in a close fight"),
	skill(20, handgun, "Стрельба (пистолет)", "射击(手枪)", "Firearms|Handgun|Handguns|Pistol|Revolver|Стрельба|Пистолет|射击|手枪|火器", "aim and fire a pistol or revolver, shoot someone with a handgun"),
	skill(25, rifle, "Стрельба (винтовка/дробовик)", "射击(步枪/霰弹枪)", "Rifle|Shotgun|Rifle/Shotgun|Винтовка|Дробовик|Винтовка/дробовик|Винт/дроб|步枪|霰弹枪|步枪/霰弹枪|步/霰", "aim and fire a rifle or shotgun at a distant target"),
	skill(30, "First Aid", "Первая помощь", "急救", "", "bandage a wound, stop bleeding, splint a limb, revive someone who collapsed"),
	skill(5, "History", "История", "历史", "历史学", "recall past events and the story of an old place, family or era"),
	skill(15, "Intimidate", "Запугивание", "恐吓", "Intimidation", "threaten, bully or frighten someone into talking or backing down"),
	skill(20, "Jump", "Прыжки", "跳跃", "Jumping|Прыжок", "jump or leap across a gap, over a fence or from a height"),
	skill(1, "Language (Other)", "Язык (иностранный)", "外语", "Language|Other Language|Foreign Language|Язык|Иностранный язык|语言|其他语言|语言(其他)|语言(外语)", "translate, read or speak Latin, Greek or another foreign or ancient language"),
	skill(0, ownLanguage, "Язык (родной)", "母语", "Own Language|Own|Native Language|Родной язык|语言(母语)", "make sense of dense, archaic or badly written text in your own tongue"),
	skill(5, "Law", "Юриспруденция", "法律", "Право|Закон|法学", "cite laws and legal rights, interpret a will, contract or court procedure"),
	skill(20, "Library Use", "Работа в библиотеке", "图书馆使用", "Library|Библиотека|Использование библиотек|图书馆利用|图书馆", "research in a library, archive, newspaper files or public records for information"),
	skill(20, "Listen", "Слух", "聆听", "Listening|倾听", "listen at a door, eavesdrop on whispers, make out a faint sound"),
	skill(1, "Locksmith", "Взлом", "锁匠", "Lockpicking|Lockpick|开锁", "pick a lock, crack a safe, open a locked door without its key"),
	skill(10, "Mechanical Repair", "Механика", "机械维修", "Mech Repair", "fix, unjam or sabotage an engine, machine, pump, clockwork or other mechanism"),
	skill(1, "Medicine", "Медицина", "医学", "", "diagnose illness, treat a patient, operate, find a body's cause of death"),
	skill(10, "Natural World", "Естествознание", "博物学", "Natural History|自然学", "identify plants, animals, birds and fungi, read the weather and the tides"),
	skill(10, "Navigate", "Ориентирование", "导航", "Navigation|Навигация|领航", "find the way through fog, tunnels or wilderness by map, compass or stars"),
	skill(5, "Occult", "Оккультизм", "神秘学", "", "recognise magic symbols, rituals, charms, folklore and the signs of secret societies"),
	skill(1, "Operate Heavy Machinery", "Управление тяжёлой техникой", "操作重型机械", "Op Hv Machine|Heavy Machinery|Тяжёлая техника|重型机械", "operate a crane, locomotive, steam shovel or other huge industrial machine"),
	skill(10, "Persuade", "Убеждение", "说服", "Persuasion|劝说", "convince or negotiate with someone by reasoned argument, talk them into helping"),
	skill(1, "Pilot", "Пилотирование", "驾驶", "Пилот", "fly an aeroplane or steer a boat or ship through rough weather"),
	skill(1, "Psychoanalysis", "Психоанализ", "精神分析", "", "calm and treat someone who is hysterical, delusional or out of their mind"),
	skill(10, "Psychology", "Психология", "心理学", "", "tell whether someone is lying, read their face, mood and hidden motives"),
	skill(5, "Ride", "Верховая езда", "骑术", "Riding|骑乘", "ride a horse at a gallop, stay in the saddle when it bolts"),
	skill(1, "Science", "Наука", "科学", "", "analyse a sample, run a laboratory test, apply chemistry, biology or astronomy"),
	skill(10, "Sleight of Hand", "Ловкость рук", "妙手", "Pickpocket", "pick a pocket, palm, steal or plant a small object unnoticed"),
	skill(25, "Spot Hidden", "Внимание", "侦查", "Spot|Search|Внимательность|Поиск скрытого|侦察", "search a place for hidden clues, secret doors or details others miss"),
	skill(20, "Stealth", "Скрытность", "潜行", "Sneak|Hide", "sneak past, hide from or follow someone quietly without being seen"),
	skill(10, "Survival", "Выживание", "生存", "", "find food, water and shelter or light a fire in harsh wilderness"),
	skill(20, "Swim", "Плавание", "游泳", "Swimming", "swim or dive through deep water, a current or waves without drowning"),
	skill(20, "Throw", "Метание", "投掷", "Throwing", "throw or hurl a stone, knife, rope or other object at a target"),
	skill(10, "Track", "Чтение следов", "追踪", "Tracking|Выслеживание", "follow footprints, tracks or a trail left by a person or animal"),
}

// uncommon holds the skills and specialisations that sheets name but a ruling never offers.
var uncommon = []rules.Skill{
	skill(5, "Animal Handling", "Обращение с животными", "驯兽", "Дрессировка|动物驯养", ""),
	skill(1, "Artillery", "Артиллерия", "炮术", "", ""),
	skill(5, "Computer Use", "Работа с компьютером", "计算机使用", "Computers|计算机|电脑", ""),
	skill(1, "Demolitions", "Взрывчатка", "爆破", "Подрывное дело", ""),
	skill(1, "Diving", "Подводное плавание", "潜水", "", ""),
	skill(1, "Electronics", "Электроника", "电子学", "", ""),
	skill(1, "Hypnosis", "Гипноз", "催眠", "", ""),
	skill(1, "Lore", "Тайные знания", "学识", "学问", ""),
	skill(1, "Read Lips", "Чтение по губам", "读唇", "Lip Reading", ""),

	skill(15, "Fighting (Axe)", "Ближний бой (топор)", "格斗(斧)", "Axe|Топор|斧|斧头", ""),
	skill(10, "Fighting (Chainsaw)", "Ближний бой (бензопила)", "格斗(链锯)", "Chainsaw|Бензопила|链锯|电锯", ""),
	skill(10, "Fighting (Flail)", "Ближний бой (цеп)", "格斗(连枷)", "Flail|Цеп|连枷", ""),
	skill(15, "Fighting (Garrote)", "Ближний бой (удавка)", "格斗(绞索)", "Garrote|Удавка|绞索|绞具", ""),
	skill(20, "Fighting (Spear)", "Ближний бой (копьё)", "格斗(矛)", "Spear|Копьё|矛", ""),
	skill(20, "Fighting (Sword)", "Ближний бой (меч)", "格斗(剑)", "Sword|Меч|剑|刀剑", ""),
	skill(5, "Fighting (Whip)", "Ближний бой (кнут)", "格斗(鞭)", "Whip|Кнут|鞭|鞭子", ""),
	skill(15, "Firearms (Bow)", "Стрельба (лук)", "射击(弓)", "Bow|Лук|弓|弓术", ""),
	skill(10, "Firearms (Machine Gun)", "Стрельба (пулемёт)", "射击(机枪)", "Machine Gun|Пулемёт|机枪", ""),
	skill(15, "Firearms (Submachine Gun)", "Стрельба (пистолет-пулемёт)", "射击(冲锋枪)", "Submachine Gun|SMG|Пистолет-пулемёт|冲锋枪", ""),

	skill(5, "Art/Craft (Acting)", "Искусство/ремесло (актёрская игра)", "技艺(表演)", "Acting|Актёрская игра|表演", ""),
	skill(5, "Art/Craft (Fine Art)", "Искусство/ремесло (живопись)", "技艺(美术)", "Fine Art|Живопись|美术", ""),
	skill(5, "Art/Craft (Forgery)", "Искусство/ремесло (подделка)", "技艺(伪造)", "Forgery|Подделка|伪造", ""),
	skill(5, "Art/Craft (Photography)", "Искусство/ремесло (фотография)", "技艺(摄影)", "Photography|Фотография|摄影", ""),
	skill(5, "Art/Craft (Writing)", "Искусство/ремесло (литература)", "技艺(写作)", "Writing|Литература|写作", ""),

	skill(1, "Science (Astronomy)", "Наука (астрономия)", "科学(天文学)", "Astronomy|Астрономия|天文学", ""),
	skill(1, "Science (Biology)", "Наука (биология)", "科学(生物学)", "Biology|Биология|生物学|生物", ""),
	skill(1, "Science (Botany)", "Наука (ботаника)", "科学(植物学)", "Botany|Ботаника|植物学", ""),
	skill(1, "Science (Chemistry)", "Наука (химия)", "科学(化学)", "Chemistry|Химия|化学", ""),
	skill(1, "Science (Cryptography)", "Наука (криптография)", "科学(密码学)", "Cryptography|Криптография|密码学", ""),
	skill(1, "Science (Forensics)", "Наука (криминалистика)", "科学(司法科学)", "Forensics|Криминалистика|司法科学|法医学", ""),
	skill(1, "Science (Geology)", "Наука (геология)", "科学(地质学)", "Geology|Геология|地质学", ""),
	skill(1, "Science (Mathematics)", "Наука (математика)", "科学(数学)", "Mathematics|Математика|数学", ""),
	skill(1, "Science (Meteorology)", "Наука (метеорология)", "科学(气象学)", "Meteorology|Метеорология|气象学", ""),
	skill(1, "Science (Pharmacy)", "Наука (фармакология)", "科学(药学)", "Pharmacy|Фармакология|药学", ""),
	skill(1, "Science (Physics)", "Наука (физика)", "科学(物理学)", "Physics|Физика|物理学|物理", ""),
	skill(1, "Science (Zoology)", "Наука (зоология)", "科学(动物学)", "Zoology|Зоология|动物学", ""),

	skill(1, "Language (Arabic)", "Язык (арабский)", "外语(阿拉伯语)", "Arabic|Арабский|阿拉伯语", ""),
	skill(1, "Language (Chinese)", "Язык (китайский)", "外语(汉语)", "Chinese|Китайский|汉语|中文", ""),
	skill(1, "Language (English)", "Язык (английский)", "外语(英语)", "English|Английский|英语", ""),
	skill(1, "Language (French)", "Язык (французский)", "外语(法语)", "French|Французский|法语", ""),
	skill(1, "Language (German)", "Язык (немецкий)", "外语(德语)", "German|Немецкий|德语", ""),
	skill(1, "Language (Greek)", "Язык (греческий)", "外语(希腊语)", "Greek|Греческий|希腊语", ""),
	skill(1, "Language (Latin)", "Язык (латынь)", "外语(拉丁语)", "Latin|Латынь|Латинский|拉丁语|拉丁文", ""),
	skill(1, "Language (Russian)", "Язык (русский)", "外语(俄语)", "Russian|Русский|俄语", ""),

	skill(1, "Pilot (Aircraft)", "Пилотирование (самолёт)", "驾驶(飞行器)", "Aircraft|Самолёт|飞行器|飞机", ""),
	skill(1, "Pilot (Boat)", "Пилотирование (лодка)", "驾驶(船)", "Boat|Лодка|船", ""),
}
