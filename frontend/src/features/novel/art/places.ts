import { firstSentence, foremost, says } from "./cues";
import { oneOf, seeded } from "./paint";

export interface Subject {
  id: string;
  name: string;
  role: string;
  description: string;
}

// In order of precedence: a Forest Inn is an inn, and a Sea Cave a cave.
const settings = {
  cave: "cave cavern grotto mine tunnel burrow lair sewer пещер* грот* шахт* тоннел* туннел* логов* нора 洞 矿 隧道 巢穴",
  observatory: "observatory telescope обсерватор* телескоп* 天文台 观星 望远镜",
  belfry: "belfry bell колокол* звонниц* 钟楼 钟塔",
  library: "library study archive bookshop office school ledger библиотек* кабинет* архив* контор* ратуш* школ* 图书 书房 书店 档案 办公 公所 学校",
  works: "forge furnace pipe pump engine boiler factory smithy laboratory lab reactor кузн* горн печь печи печн* труб* насос* котельн* завод* лаборатор* 炉 管道 泵 工厂 锻 实验室",
  loft: "loft attic workshop barn shed warehouse stable hold studio darkroom mill чердак* мастерск* амбар* сарай склад* конюшн* трюм* ателье студи* фотолаб* мельниц* 阁楼 工坊 作坊 仓 棚 照相馆 暗房 磨坊",
  tavern: "tavern inn pub bar saloon kitchen shop store cafe таверн* трактир* корчм* бар кухн* лавк* кафе магазин* 酒馆 酒吧 客栈 旅店 厨房 店 茶馆",
  hall: "hall temple church chapel cathedral throne crypt dungeon vault cellar tomb corridor gallery shrine prison зал зале храм* церк* часовн* собор* склеп* подземел* подвал* коридор* галере* темниц* столов* трапезн* 厅 殿 庙 寺 教堂 地牢 地窖 墓室 走廊",
  parlour: "room parlour parlor bedroom house home cottage cabin hut manor hotel apartment chamber комнат* гостин* спальн* дом доме хижин* изба пансион* особняк* квартир* 房间 屋 室 宅 公寓 旅馆 寄宿",
  graveyard: "cemetery graveyard churchyard grave gravestone кладбищ* погост* могил* 墓 坟",
  sea: "sea quay harbour harbor port dock pier beach shore coast lake river bay island lighthouse ship deck море моря морск* пристан* причал* гаван* порт берег* озер* река реки дамб* остров* маяк* корабл* палуб* 海 码头 港 湖 河 岸 岛 船",
  castle: "castle fort fortress keep citadel palace tower ruin замок замка крепост* дворец башн* руин* развалин* 堡 宫 塔 要塞 废墟",
  town: "village town city street square market lane alley fair деревн* город* улиц* площад* рынок переул* ярмарк* 村 镇 城 街 广场 集市 巷",
  mountains: "mountain* peak pass cliff glacier gate canyon гора горы горн* перевал* скал* утес* ледник* ворота врата ущель* 山 峰 崖 峡 门",
  forest: "forest wood grove thicket jungle swamp marsh glade лес леса лесу лесн* рощ* чащ* болот* полян* 林 沼",
  desert: "desert dune oasis wasteland пустын* дюн* оазис* 沙漠 沙丘 绿洲 荒漠",
  meadow: "meadow field garden farm hill road valley moor park луг* поле сад ферм* холм* дорог* долин* парк 草 田 园 丘 路 谷",
};
export type Setting = keyof typeof settings;

/** A sky runs from the zenith to the horizon. Land fades from near to haze with distance. */
export const skies = {
  dusk: { sky: ["#1f2456", "#5a4485", "#c9688a", "#ffb27a"], haze: "#b06f96", near: "#1c1836", orb: "#ffe6b0", stars: 50 },
  night: { sky: ["#0a1230", "#16295a", "#2c5483", "#6a9ab0"], haze: "#416c94", near: "#0a1226", orb: "#f4f1da", stars: 130 },
  dawn: { sky: ["#5c86b5", "#a9b4cf", "#f3c9b4", "#ffe7b3"], haze: "#c0b3c2", near: "#25404a", orb: "#fffbe8", stars: 0 },
  day: { sky: ["#4f97c7", "#8cc3dc", "#cbe6e0", "#fbf3d0"], haze: "#a5cbc3", near: "#1f4a3c", orb: "#fffdf0", stars: 0 },
  rain: { sky: ["#1a2733", "#324a56", "#5c7c7e", "#a9b8a2"], haze: "#6a8888", near: "#101c22", orb: "#dfe6cf", stars: 0 },
  frost: { sky: ["#16244d", "#35588f", "#84a9cf", "#f2dbd8"], haze: "#a6bddc", near: "#1b2c4e", orb: "#ffffff", stars: 70 },
  ember: { sky: ["#4a2c52", "#b5545a", "#f0955a", "#ffdc94"], haze: "#e8996a", near: "#4a2230", orb: "#fff4cf", stars: 0 },
};
export type Sky = (typeof skies)[keyof typeof skies];

const weathers = {
  frost: "frost* frozen ice icy icicle snow* winter мороз* иней инее* лед льд* ледян* снег* снеж* сосульк* замерз* зим* 冰 雪 霜 冻",
  rain: "rain* storm* fog* mist* drizzle дожд* ливень гроз* туман* 雨 雾 风暴",
  dusk: "dusk sunset evening twilight lamplit lantern закат* вечер* сумер* фонар* 黄昏 傍晚 夕阳 灯火",
  night: "night midnight moon* star starry black ноч* полноч* лун* звезд* черн* 夜 月 星 黑",
  dawn: "dawn sunrise morning рассвет* утр* заря 黎明 清晨 日出",
  day: "sunny sunlit noon summer солнеч* полдень летн* 阳光 正午 夏",
};

/** Reads what to draw from a place's own words. What they leave open, its id decides. */
export function readPlace({ id, name, description }: Subject) {
  const chance = seeded(id);
  const text = `${name}. ${description}`;
  let setting = foremost(settings, name, firstSentence(description), id, description) ?? "meadow";
  if (setting === "hall" && says(name, "town city village")) setting = "library";
  const usual = setting === "graveyard" ? "rain" : setting === "desert" ? "ember" : oneOf(chance, ["dusk", "night", "dawn", "dusk"] as const);
  const weather: keyof typeof skies = foremost(weathers, text) ?? usual;
  return { setting, weather, sky: skies[weather], text, chance };
}

export type Place = ReturnType<typeof readPlace>;
