import { colourIn, colourOf, earliest, firstSentence, foremost, says } from "./cues";
import { oneOf, seeded } from "./paint";
import type { Subject } from "./places";

const women =
  "woman girl lady mrs miss ms madam granny grandmother mother sister daughter aunt queen princess witch maid landlady ferrywoman widow nun priestess wife she her cloche " +
  "женщин* девушк* девочк* дама леди миссис мисс бабушк* старушк* старух* мать сестра дочь королева принцесс* ведьм* хозяйк* вдова жрица она ее 女 她 奶奶 婆 太太 夫人 姑娘 小姐 姐 妹";
// Russian names a woman's trade by its ending.
const feminineNoun = /([нщч]ица|есса|арка|[ае]нтка|истка)(?![а-я])/i;
const men =
  "man boy mr sir lord father brother son uncle king prince grandfather monk fellow gentleman he his him " +
  "мужчин* человек мальчик* юнош* парень старик* мистер сэр лорд отец брат сын король принц дед* монах он его 男 他 先生 爷 叔 少年 老头 国王";

const species = {
  construct: "robot automaton clockwork golem android machine construct робот* автомат* голем* заводн* механическ* андроид* 机器 机械 发条 魔像 傀儡",
  spirit: "ghost spirit wraith spectre specter phantom shade shadow figure skeleton lich призрак* привиден* дух тень фигура скелет* 鬼 幽灵 亡灵 影 骷髅",
  ooze: "slime ooze blob monster horror creature beast tentacle* octopus shoggoth spider fish insect слизь слизень чудовищ* монстр* тварь существо осьминог* паук* рыба 怪 史莱姆 触手 章鱼 蜘蛛",
  dragon: "dragon drake wyrm wyvern дракон* дрейк* виверн* 龙",
  reptile: "lizard snake serpent frog toad turtle crocodile kobold ящер* змея змей лягушк* жаба черепах* 蜥 蛇 蛙 龟 鳄",
  rodent: "rat mouse hamster squirrel крыс* мышь мышонок хомяк* белка 鼠",
  cat: "cat kitten lion tiger panther lynx кот кошка котенок лев тигр* рысь 猫 狮 虎",
  fox: "fox vixen лис лиса лисиц* 狐",
  wolf: "wolf werewolf dog hound puppy волк* волчиц* оборотень собак* пес щенок 狼 狗 犬",
  bear: "bear badger boar медвед* барсук* кабан* 熊 獾",
  hare: "rabbit hare bunny кролик* заяц 兔",
  hoofed: "horse pony mare donkey deer stag goat cow лошад* конь пони осел олен* коза козел коров* 骏马 小马 匹 鹿 山羊 驴",
  seal: "seal otter walrus тюлен* выдр* морж* 海豹 水獭",
  bird: "bird owl raven crow parrot hawk eagle gull goose hen птиц* сова филин ворон ворона попуга* орел чайк* гусь 鸟 猫头鹰 乌鸦 鹰 鹦鹉",
};
export type Species = keyof typeof species;

// A rat catcher is no rat.
const trades = "catcher hunter slayer tamer keeper trainer rider breeder ловец крысолов* охотни* укротител* 猎人 捕 驯";

/** Reads what someone is from the role, or the description up to its first aside, or else the name. */
function speciesOf({ name, role, description }: Subject) {
  const head = firstSentence(description).split(/\s(?:with|who|in|that|as|like|whose|с|со|в|как|котор\S+)\s|[像带牵抱]/i, 1)[0] ?? "";
  const telling = [role, head, role ? "" : name];
  const found = earliest({ ...species, person: `${women} ${men} person child elf dwarf gnome halfling эльф* гном* 人类 孩` }, ...telling);
  if (found === "person" || says(role || head, trades)) return undefined;
  return found === "cat" && says(telling.join(" "), "猫头鹰") ? "bird" : found;
}

const hats = {
  helm: "helm helmet knight шлем* рыцар* 盔 骑士",
  pointed: "wizard witch sorcer* mage волшебни* ведьм* колдун* маг 巫 法师",
  crown: "crown king queen корон* король королева 王冠 国王 女王",
  hood: "hood hooded rogue thief monk pilgrim cultist капюшон* плут* вор монах* паломни* 兜帽 盗贼 游荡者 朝圣",
  cloche: "cloche bonnet клош* шляпк* 钟形帽",
  brimmed: "hat detective шляп* детектив* сыщик* 礼帽 侦探",
  cap: "cap sailor lamplighter кепк* фуражк* моряк* фонарщик* 帽 水手 点灯人",
};

const outfits = {
  mail: "mail armour armor knight guard soldier fighter кольчуг* доспех* рыцар* страж* солдат* воин* 铠 盔甲 锁子甲 骑士 卫兵 战士",
  waistcoat: "waistcoat vest mayor librarian clerk merchant жилет* мэр библиотекар* купец 马甲 背心 村长 商人",
  coat: "overcoat suit jacket detective doctor reporter пальто костюм* пиджак* детектив* доктор врач репортер* 大衣 西装 侦探 医生 记者",
  cloak: "cloak robe wizard witch cleric priest rogue pilgrim плащ* манти* ряс* волшебни* жрец жрица 斗篷 袍 法师 牧师",
  apron: "apron cook smith baker innkeeper mender landlady фартук* повар* кузнец пекар* трактирщи* хозяйк* 围裙 厨 匠 房东",
};

const hairWords = "hair haired braid curl beard волос* кос косы косами кудр* бород* 发 辫 胡";
const clothWords = "coat waistcoat vest cloak robe dress gown jacket shirt suit пальто жилет* плащ* плать* манти* куртк* рубах* 衣 袍 裙 马甲 斗篷 衫";

/** Reads how to draw someone from their own words. What they leave open, the id decides. */
export function readBeing(subject: Subject) {
  const chance = seeded(subject.id);
  const text = `${subject.name}. ${subject.role}. ${subject.description}`;
  const has = (cues: string) => says(text, cues);
  // Every draw is made whatever the text says, so that editing one trait leaves the others alone.
  const drawn = {
    skin: oneOf(chance, ["#f6d3b8", "#eebf9c", "#e0a982", "#c68a62", "#9a6547", "#f3cdb0"]),
    hair: oneOf(chance, ["#4a2f28", "#2c2535", "#8a4a2c", "#b9803f", "#63402e"]),
    cloth: oneOf(chance, ["#3f6b6b", "#8a4444", "#465b8a", "#5d7048", "#a06a3c", "#6a4a78"]),
    trim: oneOf(chance, ["#d9a441", "#c4553f", "#6fa39a"]),
    eyes: oneOf(chance, ["#6b4226", "#3f7a68", "#4a74a0", "#8a6228"]),
    long: oneOf(chance, ["long", "bob", "braids", "long"] as const),
    short: oneOf(chance, ["swept", "tousled", "curly"] as const),
    outfit: oneOf(chance, ["tunic", "cloak", "tunic", "cloak"] as const),
  };
  const sex = feminineNoun.test(subject.role) ? "woman" : earliest({ woman: women, man: men }, text);
  const old = has("old elderly aged ancient granny grandmother grandfather sixty seventy eighty stooping стар* пожил* бабушк* дед* шестидесят* сед* 老 奶奶 爷 六十 七十");
  const child = !old && has("boy girl child kid мальчик* девочк* ребенок 孩");
  const styles = { bald: "bald лыс* 秃 光头", braids: "braid* коса косы косами косичк* 辫", curly: "curly curl кудр* 卷发", bun: "bun пучок пучк* 髻" };
  return {
    species: speciesOf(subject),
    hide: colourIn(firstSentence(subject.description)) ?? colourIn(subject.name),
    woman: sex === "woman",
    old,
    child,
    small: child || has("tiny gnome halfling dwarf dwarven крошечн* гном* полурослик* дварф* 瘦小 侏儒 半身人 矮人"),
    thin: has("thin bony lean gaunt slender худ* тощ* костляв* 瘦"),
    stout: !child && has("round fat big stout plump burly broad кругл* толст* полный дородн* широкоплеч* 胖 魁梧 宽肩"),
    skin: has("orc goblin troll орк* гоблин* тролл* 兽人 哥布林 巨魔") ? "#8fae72" : has("pale vampire zombie бледн* вампир* зомби 苍白 吸血鬼 僵尸") ? "#ead9d2" : drawn.skin,
    hair: colourOf(text, hairWords) ?? (old ? "#cfcbd0" : drawn.hair),
    style: foremost(styles, text) ?? (sex === "woman" ? (old ? "bun" : drawn.long) : old && sex === "man" ? "bald" : drawn.short),
    eyes: colourOf(text, "eye eyed глаз* 眼") ?? drawn.eyes,
    cloth: colourOf(text, clothWords) ?? drawn.cloth,
    trim: drawn.trim,
    outfit: foremost(outfits, subject.description, subject.role, subject.name) ?? drawn.outfit,
    hat: foremost(hats, subject.description, subject.role, subject.name),
    pointedEars: has("elf elven gnome goblin orc fairy halfling эльф* гном* гоблин* орк* фея 精灵 侏儒 哥布林"),
    beard: sex !== "woman" && has("beard* dwarf бород* дварф* 胡须 胡子 矮人"),
    moustache: sex !== "woman" && has("moustache* mustache* mayor усы усат* усами мэр 八字胡 村长"),
    glasses: has("glasses spectacle* librarian scholar professor doctor очк* библиотекар* учен* профессор* доктор врач 眼镜 图书管理员 学者 教授 医生"),
    freckles: child || has("freckle* веснуш* 雀斑"),
    scarf: has("scarf shawl granny бабушк* 奶奶 шарф* шаль 围巾 披肩"),
  };
}

export type Being = ReturnType<typeof readBeing>;

const moods = {
  angry: "ang* furious rage annoy* irritat* hostile stern disgust* зл* гнев* ярост* серд* раздраж* 怒 生气 厌",
  afraid: "afraid fear* scare* terr* nervous anxious worr* panic* страх* испуг* ужас* тревог* 怕 恐 惧 紧张 担心",
  sad: "sad* sorrow* grie* unhappy cry* tear* gloom* melanchol* tired груст* печал* тоск* горе плач* устал* 难过 悲 伤心 哭 忧",
  surprised: "surpris* shock* amaz* astonish* startl* удивл* изумл* шок* 惊",
  happy: "happ* joy* glad cheer* smil* laugh* amus* delight* love* excit* proud рад* счаст* весел* улыб* смех* любов* 高兴 开心 喜 笑 乐",
  doubtful: "doubt* suspici* thought* puzzl* confus* curious sly smug wary embarrass* сомнен* подозр* задум* смущ* хитр* 疑 思 困惑 尴尬",
};
export type Mood = keyof typeof moods | "calm";

/** The nearest face that can be drawn for an emotion, which may be an author's own. */
export function moodOf(name: string, description = ""): Mood {
  return foremost(moods, name, description) ?? "calm";
}
