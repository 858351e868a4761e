package d20

import (
	"fmt"
	"strings"

	"talekeep/engine/dice"
	"talekeep/engine/rules"
)

const (
	bludgeoning = "bludgeoning"
	piercing    = "piercing"
	slashing    = "slashing"
)

// weapons lists the SRD's weapons, each with its English name first.
var weapons = []struct{ names, damage, damageType, properties string }{
	{"Club|дубинка|短棒", "1d4", bludgeoning, "light"},
	{"Dagger|knife|кинжал|нож|匕首", "1d4", piercing, "finesse light"},
	{"Greatclub|палица|巨棒", "1d8", bludgeoning, ""},
	{"Handaxe|hatchet|ручной топор|手斧", "1d6", slashing, "light"},
	{"Javelin|метательное копьё|标枪", "1d6", piercing, ""},
	{"Light Hammer|лёгкий молот|轻锤", "1d4", bludgeoning, "light"},
	{"Mace|булава|硬头锤", "1d6", bludgeoning, ""},
	{"Quarterstaff|staff|посох|长棍|法杖", "1d6", bludgeoning, ""},
	{"Sickle|серп|镰刀", "1d4", slashing, "light"},
	{"Spear|копьё|矛", "1d6", piercing, ""},
	{"Dart|дротик|飞镖", "1d4", piercing, "ranged finesse"},
	{"Light Crossbow|crossbow|арбалет|弩", "1d8", piercing, "ranged"},
	{"Shortbow|bow|лук|弓", "1d6", piercing, "ranged"},
	{"Sling|праща|投石索", "1d4", bludgeoning, "ranged"},
	{"Battleaxe|axe|топор|斧", "1d8", slashing, "martial"},
	{"Flail|цеп|连枷", "1d8", bludgeoning, "martial"},
	{"Glaive|глефа|长柄刀", "1d10", slashing, "martial"},
	{"Greataxe|секира|巨斧", "1d12", slashing, "martial"},
	{"Greatsword|двуручный меч|巨剑", "2d6", slashing, "martial"},
	{"Halberd|алебарда|戟", "1d10", slashing, "martial"},
	{"Lance|длинное копьё|骑枪", "1d10", piercing, "martial"},
	{"Longsword|sword|меч|剑", "1d8", slashing, "martial"},
	{"Maul|молот|巨锤", "2d6", bludgeoning, "martial"},
	{"Morningstar|моргенштерн|钉头锤", "1d8", piercing, "martial"},
	{"Pike|пика|长枪", "1d10", piercing, "martial"},
	{"Rapier|рапира|刺剑", "1d8", piercing, "martial finesse"},
	{"Scimitar|скимитар|弯刀", "1d6", slashing, "martial finesse light"},
	{"Shortsword|короткий меч|短剑", "1d6", piercing, "martial finesse light"},
	{"Trident|трезубец|三叉戟", "1d8", piercing, "martial"},
	{"Warhammer|боевой молот|战锤", "1d8", bludgeoning, "martial"},
	{"War Pick|боевая кирка|战镐", "1d8", piercing, "martial"},
	{"Whip|кнут|鞭", "1d4", slashing, "martial finesse"},
	{"Blowgun|духовая трубка|吹箭筒", "1", piercing, "martial ranged"},
	{"Hand Crossbow|ручной арбалет|手弩", "1d6", piercing, "martial ranged light"},
	{"Heavy Crossbow|тяжёлый арбалет|重弩", "1d10", piercing, "martial ranged"},
	{"Longbow|длинный лук|长弓", "1d8", piercing, "martial ranged"},
	{"Musket|мушкет|火铳", "1d12", piercing, "martial ranged"},
	{"Pistol|пистоль|手铳", "1d10", piercing, "martial ranged"},
}

// FindWeapon returns the SRD weapon that an item's name refers to, in English,
// Russian or Chinese: "Rusty short sword". The Weapon keeps the item's name.
func FindWeapon(item string) (rules.Weapon, bool) {
	i := rules.Match(item, len(weapons), func(i int) string { return weapons[i].names })
	if i < 0 {
		return rules.Weapon{}, false
	}
	entry := weapons[i]
	w := rules.Weapon{Name: item, Damage: dice.MustParse(entry.damage), DamageType: entry.damageType}
	return withProperties(w, entry.properties), true
}

// NewWeapon makes a weapon from an item's own values, on top of the SRD weapon
// of that name if there is one. The properties that count are finesse, light,
// martial, ranged or ammunition, and magic, silvered or adamantine.
func NewWeapon(name, damage, damageType string, properties ...string) (rules.Weapon, error) {
	w, _ := FindWeapon(name)
	e, err := dice.Parse(damage)
	if err != nil {
		return rules.Weapon{}, fmt.Errorf("damage of %s: %w", name, err)
	}
	w.Name, w.Damage = name, e
	if damageType != "" {
		w.DamageType = rules.Key(damageType)
	}
	return withProperties(w, strings.ToLower(strings.Join(properties, " "))), nil
}

func withProperties(w rules.Weapon, properties string) rules.Weapon {
	has := func(property string) bool { return strings.Contains(properties, property) }
	w.Finesse = w.Finesse || has("finesse")
	w.Light = w.Light || has("light")
	w.Martial = w.Martial || has("martial")
	w.Ranged = w.Ranged || has("ranged") || has("ammunition")
	w.Magic = (has("magic") && !has("nonmagic")) || has("silvered") || has("adamantine")
	return w
}

// Armor is a suit of armour or a shield.
type Armor struct {
	Name string
	AC   int // the base AC, or what a shield adds
	// DexCap is the most DEX modifier that it allows. Heavy armour has 0 and also ignores a penalty.
	DexCap int
	Noisy  bool // disadvantage on Stealth
	Shield bool

	aliases string
}

const (
	uncapped   = 99
	noisyArmor = "noisy armour"
)

var armors = []Armor{
	{"Padded Armor", 11, uncapped, true, false, "стёганый доспех|布甲"},
	{"Leather Armor", 11, uncapped, false, false, "кожаный доспех|皮甲"},
	{"Studded Leather Armor", 12, uncapped, false, false, "studded leather|проклёпанный кожаный доспех|镶钉皮甲"},
	{"Hide Armor", 12, 2, false, false, "шкурный доспех|兽皮甲"},
	{"Chain Shirt", 13, 2, false, false, "кольчужная рубаха|链甲衫"},
	{"Scale Mail", 14, 2, true, false, "чешуйчатый доспех|鳞甲"},
	{"Breastplate", 14, 2, false, false, "кираса|胸甲"},
	{"Half Plate Armor", 15, 2, true, false, "half plate|полулаты|半身板甲"},
	{"Ring Mail", 14, 0, true, false, "колечный доспех|环甲"},
	{"Chain Mail", 16, 0, true, false, "кольчуга|链甲"},
	{"Splint Armor", 17, 0, true, false, "splint mail|наборный доспех|板条甲"},
	{"Plate Armor", 18, 0, true, false, "plate mail|full plate|латы|板甲"},
	{"Shield", 2, 0, false, true, "щит|盾|盾牌"},
}

// FindArmor returns the SRD armour or shield that an item's name refers to.
func FindArmor(item string) (Armor, bool) {
	item = strings.ReplaceAll(strings.ToLower(item), "armour", "armor")
	i := rules.Match(item, len(armors), func(i int) string { return armors[i].Name + "|" + armors[i].aliases })
	if i < 0 {
		return Armor{}, false
	}
	return armors[i], true
}

// Wear sets the sheet's AC from the best armour and one shield among the items.
// Other items are ignored, so an inventory can be passed whole.
func Wear(s *rules.Sheet, items ...string) {
	dex := modifier(s, "dex")
	best, shield, noisy := 10+dex, 0, false
	for _, item := range items {
		a, _ := FindArmor(item)
		ac := a.AC
		if a.DexCap > 0 {
			ac += min(dex, a.DexCap)
		}
		if a.Shield {
			shield = a.AC
		} else if ac > best {
			best, noisy = ac, a.Noisy
		}
	}
	s.Set("ac", best+shield)
	if noisy {
		s.Tag(noisyArmor)
	} else {
		s.Untag(noisyArmor)
	}
}
