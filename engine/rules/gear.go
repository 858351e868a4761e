package rules

// GearName returns the name of a new character's item in "ru" or "zh". Any other language or item comes back as given.
func GearName(english, lang string) string {
	names, known := gear[english]
	if !known {
		return english
	}
	return Skill{Name: english, Russian: names[0], Chinese: names[1]}.Local(lang)
}

// The rules know a weapon or armour by its name, so each of these must match the same entry as the English.
var gear = map[string][2]string{
	".38 revolver":      {"Револьвер .38", ".38左轮手枪"},
	"Auction catalogue": {"Аукционный каталог", "拍卖图录"},
	"Burglar's Pack":    {"Набор взломщика", "窃贼套组"},
	"Camera":            {"Фотоаппарат", "照相机"},
	"Cane":              {"Трость", "手杖"},
	"Chain Mail":        {"Кольчуга", "链甲"},
	"Chain Shirt":       {"Кольчужная рубаха", "链甲衫"},
	"Compass":           {"Компас", "指南针"},
	"Dagger":            {"Кинжал", "匕首"},
	"Deck of cards":     {"Колода карт", "扑克牌"},
	"Dungeoneer's Pack": {"Набор исследователя подземелий", "地城套组"},
	"First aid kit":     {"Аптечка", "急救包"},
	"Flail":             {"Цеп", "连枷"},
	"Flashlight":        {"Фонарик", "手电筒"},
	"Greatsword":        {"Двуручный меч", "巨剑"},
	"Handcuffs":         {"Наручники", "手铐"},
	"Holy Symbol":       {"Священный символ", "圣徽"},
	"Hunting knife":     {"Охотничий нож", "猎刀"},
	"Index cards":       {"Каталожные карточки", "索引卡"},
	"Javelin":           {"Метательное копьё", "标枪"},
	"Jeweller's loupe":  {"Ювелирная лупа", "珠宝放大镜"},
	"Knife":             {"Нож", "小刀"},
	"Lantern":           {"Фонарь", "提灯"},
	"Leather Armor":     {"Кожаный доспех", "皮甲"},
	"Lockpicks":         {"Отмычки", "开锁工具"},
	"Mace":              {"Булава", "硬头锤"},
	"Magnifying glass":  {"Лупа", "放大镜"},
	"Matches":           {"Спички", "火柴"},
	"Medical bag":       {"Докторский саквояж", "出诊包"},
	"Notebook":          {"Блокнот", "记事本"},
	"Oilskin coat":      {"Непромокаемый плащ", "油布雨衣"},
	"Penknife":          {"Перочинный нож", "折刀"},
	"Pocket watch":      {"Карманные часы", "怀表"},
	"Pocketknife":       {"Складной нож", "折刀"},
	"Press card":        {"Репортёрское удостоверение", "记者证"},
	"Priest's Pack":     {"Набор священника", "祭司套组"},
	"Quarterstaff":      {"Посох", "长棍"},
	"Reading glasses":   {"Очки", "老花镜"},
	"Rifle":             {"Винтовка", "步枪"},
	"Robe":              {"Мантия", "长袍"},
	"Rope":              {"Верёвка", "绳子"},
	"Scalpel":           {"Скальпель", "手术刀"},
	"Scholar's Pack":    {"Набор учёного", "学者套组"},
	"Scissors":          {"Ножницы", "剪子"},
	"Shield":            {"Щит", "盾牌"},
	"Shortbow":          {"Короткий лук", "短弓"},
	"Shortsword":        {"Короткий меч", "短剑"},
	"Spellbook":         {"Книга заклинаний", "法术书"},
	"Thieves' Tools":    {"Воровские инструменты", "盗贼工具"},
	"Toolbox":           {"Ящик с инструментами", "工具箱"},
	"Truncheon":         {"Дубинка", "警棍"},
	"Walking stick":     {"Трость", "手杖"},
	"Whistle":           {"Свисток", "哨子"},
	"Wrench":            {"Гаечный ключ", "扳手"},
}
