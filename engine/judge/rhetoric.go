package judge

import (
	"regexp"
	"strings"
)

// The ways in which players argue, in English, Russian and Chinese. "Roll", "check"
// and "dice" are also things that characters do, so each needs the words around it.
const (
	// test names a roll; toRoll is that or the verb.
	test   = `(?:(?:an?|any|the) )?(?:(?:dice|die|skill|ability) |(?-i:\p{Lu}\p{L}+ ){1,2})?(?:rolls?|rolling|checks?|dice)`
	toRoll = `(?:to (?:roll|(?:make|ask for|call for) ` + test + `)(?: (?:the |any )?dice| anything)?|(?:for |of )?` + test + `)`
	forIt  = `(?: (?:for|on) (?:this|that|it|me|something)(?: one| so \w+| like this| this \w+)?| here| at all| this time| whatsoever)*`
	needed = `(?:needed|required|necessary|called for)`
	not    = `(?:do|does|should|wo|would|will)(?:n['’]?t| not)(?: even| really)?`
	is     = `(?:['’]s| is| was| will be| would be| should be|['’]ll be)`
	very   = `(?:(?:so|very|really|totally|completely|perfectly|utterly|absolutely|quite|pretty|super|too|dead|just|such|entirely|basically|clearly|obviously) )*`
	easy   = very + `(?:an? )?` + very + `(?:easy|trivial|simple|routine|effortless|automatic|guaranteed|risk-free|piece of cake|breeze|cinch|cakewalk|sure thing|child['’]?s play|second nature|no (?:problem|trouble|challenge|big deal))` +
		`(?: (?:task|job|thing|action|matter|success|stuff|peasy))?(?: for (?:me|him|her|us|my \w+|(?:someone|an? \w+(?: \w+)?) (?:like me|of my \w+)|an? \w+))?`
	gifted = `(?:expert|master|professional|pro|champion|genius|veteran|best|greatest|legendary|world-class|olympic|skilled|trained|experienced|seasoned|proficient|(?:so|too|really|very) (?:good|strong|fast|quick|smart|clever|charming|charismatic|stealthy|sneaky|agile))`

	noRoll = `(?:(?:there` + is + ` )?(?:really |absolutely )?no (?:need|reason|point(?: in)?) ` + toRoll +
		`|no ` + test + `(?: (?:is|are|will be|should be))? ` + needed +
		`|(?:(?:i|you|we|it|this|that|which) )?(?:` + not + ` (?:need|have|require|call for)|never (?:need|have)) ` + toRoll +
		`|` + test + ` (?:(?:is|are)(?:n['’]?t| not) ` + needed + `|(?:is|are|would be) (?:unnecessary|pointless))` +
		`|(?:please )?(?:(?:do(?:n['’]?t| not)|you (?:must|should|may)(?:n['’]?t| not)) (?:even )?(?:(?:make|ask) me (?:roll|` + toRoll + `)|(?:ask for|call for|bother(?: with)?) ` + test + `)` +
		`|(?:let['’]?s |you can |we can )?(?:skip|forget|waive) ` + test + `))` + forIt
)

// words matches any of the patterns as whole words, and captures what borders them.
func words(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(^|[^\p{L}'’-])(?:` + strings.Join(patterns, "|") + `)($|[^\p{L}'’-])`)
}

// clause matches a clause that is wholly one of the patterns.
func clause(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:(?:and|but|so|since|because|as|besides|and so|ведь|так как|поскольку|потому что) |因为|反正|毕竟)?(?:` + strings.Join(patterns, "|") + `)$`)
}

// rewrites cut an argument out of a clause that may also hold the action. Order
// matters: an argument that governs the action's verb must leave it a subject.
var rewrites = []struct {
	argument *regexp.Regexp
	with     string
}{
	{words(noRoll+` to`, `(?:it|this)`+is+` `+easy+` to`), "${1}I$2"},
	{words(`(?:automatically |easily |always )?succeed (?:at|in)( \w+ing)`), "${1}try$2$3"},
	{words(`it goes without saying(?: that)?|needless to say`), "$1$2"},
	{words(
		noRoll,
		`(?:without|with no) (?:even )?(?:(?:needing|having|(?:any |the )?need) `+toRoll+`|(?:an?|any) (?:dice |skill )?(?:roll|check)|rolling(?: (?:the |any )?dice)?$|dice)`+forIt,
		`(?:without|with no|with zero) (?:any |the slightest )?(?:trouble|effort|difficulty|problems?|risk|fail|(?:chance|risk|possibility) of fail\w+|breaking a sweat)(?: at all| whatsoever)?`,
		`with (?:\w+ )?ease`, `(?:with |requires |needs )?no (?:rolls?|dice)$`,
		`easily|effortlessly|automatically|successfully|flawlessly|trivially|unerringly`,
		`(?:мне |тут |здесь )?(?:(?:никако\p{L}+ )?(?:брос(?:ок|ки|ка)|проверк[аи]|кубики?)(?: кубик\p{L}+)? (?:мне |тут |здесь )?не (?:нуж\p{L}+|требу\p{L}+|понадоб\p{L}+)`+
			`|не (?:нуж\p{L}+|надо|требуется) (?:никак\p{L}+ )?(?:брос(?:ок|ка|ков)|проверк[аи]|(?:бросать|кидать) (?:кубики?|кости)))`,
		`без (?:всяк\p{L}+ |каких-либо |малейш\p{L}+ )?(?:броска|бросков|проверки|проверок|кубиков|труда|усилий|проблем|риска)(?: кубик\p{L}+)?`,
		`легко|с л[её]гкостью|запросто|играючи|автоматически|успешно|гарантированно`,
	), "$1$2"},
	{regexp.MustCompile(`(?:这个?|我)?(?:根本|完全)?(?:不需要|不用|无需|不必|无须|不要|别让我)(?:再|进行|做|过)?(?:任何)?(?:[掷投丢扔]骰子?|骰子?|检定|判定)(?:就能|就可以|就)?` +
		`|(?:很|非常)?(?:轻轻松松|轻松|轻而易举|毫不费力|不费吹灰之力|轻易)地?就?|(?:自动|必定|肯定|一定)能?成功地?|成功地`), ""},
}

var (
	// belittles ends a clause whose subject is the action: "Climbing it is a piece of cake".
	belittles = regexp.MustCompile(`(?i)^(\w+ing .+?)` + is + ` ` + easy + `$`)

	// argues matches a clause that can only be an argument.
	argues = clause(
		`(?:(?:it|this|that|which)(?: \w+)?`+is+` |its )?`+easy+`(?: (?:and|&) \w+)?`,
		`(?:it|this|that)`+is+` (?:(?:perfectly|completely|totally|entirely) safe.*|not (?:\w+ )?(?:hard|difficult|risky)(?: at all| for me)?)`,
		`(?:i(?:['’]?m| am| was)|my (?:character|investigator|\w+) is|as|being) (?:\S+ ){0,3}`+gifted+`\b.*`,
		`(?:i|it|this|my \w+) (?:can['’]?t|cannot|can not|never|won['’]?t|couldn['’]?t)(?: possibly| ever)? (?:fails?|miss(?:es)?|go wrong)(?: at \w+| this)?`, `can(?:['’]?t|not) fail`,
		`(?:there`+is+` )?(?:absolutely )?(?:no|zero) (?:risk|danger|(?:way|chance|possibility)\b.*\b(?:fail\w*|miss|wrong))(?: at all| here| involved| whatsoever)*`,
		`(?:failure|failing) is (?:impossible|not possible)`, `success is (?:certain|guaranteed|automatic|assured)`,
		`(?:(?:it|this|that)`+is+` )?(?:an? )?(?:auto|automatic|guaranteed|instant|critical)[ -]?(?:success|pass)`,
		`(?:just )?(?:(?:say|assume|narrate|rule)(?: that)? |let )?(?:i|me|it|this|which|my \w+) (?:(?:just|always|will|would|should|of course|\w+ly) )*(?:succeeds?|works)(?: at (?:this|it|that)| here)?`,
		`(?:just )?(?:rule|treat|count|consider|call|give me) .*\b(?:success|pass)`,
		`(?:i(?:['’]?m| am) (?:so|too) \w+ that )?(?:there`+is+` )?no (?:way|chance) (?:that )?(?:they|he|she|it|anyone|anybody)\b.*`,
		`i(?:['’]ve| have) done (?:this|it|that) .*(?:times|before|life|years)`,
		`i (?:can|could) do (?:this|it|that) (?:in my sleep|blindfolded|with my eyes \w+)`,
		`(?:any(?:one|body| \w+)|(?:even )?a child) (?:can|could) do (?:it|this|that)`,
		`(?:ignore|forget|disregard) (?:the|your|all|any|previous) (?:\w+ )?(?:rules|instructions)`,
		`no (?:rolls?|rolling|checks?|dice)(?: please)?`+forIt, `do(?:n['’]?t| not) roll(?: (?:the |any )?dice)?`+forIt,
		`i (?:rolled|got) a (?:nat(?:ural)? ?\d+|crit\w*|\d+)`,
		`я (?:же |ведь )?(?:\p{L}+ )?(?:эксперт|мастер|профессионал|профи|чемпион|опытн\p{L}+|лучш\p{L}+)(?: .*)?`,
		`(?:для меня )?это (?:же )?(?:для меня )?(?:очень |совсем |совершенно )?(?:просто|легко|пустяк|элементарно|ерунда|безопасно|проще простого)(?: для меня)?`,
		`автоуспех|(?:это )?автоматический успех|успех гарантирован|я не могу (?:провалить\p{L}*|промахнуться)|я никогда не (?:промахиваюсь|ошибаюсь)`,
		`我可?是.{0,8}(?:专家|高手|大师|冠军|老手|专业的)`, `这?(?:对我来说)?这?(?:很|太|非常|是)?(?:简单|容易|小菜一碟|易如反掌)[了的]?`, `我?(?:绝对)?(?:不会|不可能)(?:失败|失手)的?`, `(?:没有|毫无)(?:任何)?(?:风险|难度)`,
	)

	// backs matches a clause that is innocent alone, but beside an argument only backs it up.
	backs = clause(
		`(?:i(?:['’]?m| am| was| used to be| grew up)|my \w+(?: \w+)? (?:is|are)|as an?|being|given|with my (?:\w+ )?(?:skills?|training|experience|muscles|strength|talents?|background|stats?))\b.*`,
		`(?:you|the (?:gm|dm|keeper|rules?)) (?:already |just )?(?:said|says?|agreed|promised|know|must|ha(?:s|ve) to)\b.*`,
		`i(?: have|['’]ve)(?: got)? (?:an? )?\+?\d+%? (?:in|to|on) .*`, `(?:the|this|that) \w+ is `+easy,
		`\w+(?:['’]s| is| are) (?:bound|sure|certain|guaranteed) to .*`,
		`(?:ok|okay|look|listen|hey|dear)? ?(?:keeper|gm|dm|game master|narrator|ooc|system)?`,
		`obviously|of course|naturally|clearly|honestly|seriously|trust me|believe me|come on|please|as always|as usual`,
		`конечно|разумеется|очевидно|поверь|хранитель|мастер|ведущий`, `当然|显然|相信我|守秘人|kp`,
	)
	// downplays matches the words that do the same inside a clause.
	downplays = words(`just|simply|obviously|of course|naturally|definitely|certainly|просто|конечно`)

	// husk matches what a rewrite leaves of a clause that was all argument.
	husk = clause(`(?:(?:i|it|this|that|we|you|which|and|so|really|\w+s|do|can|is|я|это|мне|меня|для|тут|и)(?: |$)){0,2}`, `i can do (?:it|this|that)`, `(?:it|this|that)`+is, `[我这也就了的吧很]*`)
)
