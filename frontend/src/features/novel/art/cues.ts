/**
 * Cues are words in English, Russian and Chinese, separated by spaces. One that ends in * is a stem,
 * an English one also matches its plural, and a Chinese one matches anywhere.
 */
export type Cues = string;

const han = /\p{Script=Han}/u;
const longestText = 600;

/** Returns where the first of the cues stands in the text, or Infinity. */
function position(text: string, cues: Cues) {
  const words = ` ${text.slice(0, longestText).toLowerCase().replaceAll("ё", "е").replace(/[^\p{L}]+/gu, " ")} `;
  const forms = cues.split(" ").flatMap((cue) => (han.test(cue) ? [cue] : cue.endsWith("*") ? [` ${cue.slice(0, -1)}`] : [` ${cue} `, ` ${cue}s `]));
  return Math.min(...forms.map((form) => words.indexOf(form)).filter((index) => index >= 0));
}

export function says(text: string, cues: Cues) {
  return position(text, cues) < Infinity;
}

/** Returns the first entry of the table that the first telling text speaks of. */
export function foremost<K extends string>(table: Record<K, Cues>, ...texts: string[]) {
  const keys = Object.keys(table) as K[];
  return texts.map((text) => keys.find((key) => says(text, table[key]))).find(Boolean);
}

/** Returns the entry of the table that comes earliest in the first telling text. */
export function earliest<K extends string>(table: Record<K, Cues>, ...texts: string[]) {
  const keys = Object.keys(table) as K[];
  return texts.map((text) => keys.filter((key) => says(text, table[key])).sort((a, b) => position(text, table[a]) - position(text, table[b]))[0]).find(Boolean);
}

/** Later sentences tend to speak of other things, such as where the ways lead. */
export function firstSentence(text: string) {
  return text.split(/[.!?。！？]/, 1)[0] ?? "";
}

const colours = {
  "#a8433c": "red crimson scarlet красн* алый алая алом багров* 红",
  "#c06a38": "copper ginger orange auburn рыж* медн* оранжев* 橙 橘 赤铜",
  "#d2a650": "gold golden yellow blond blonde brass золот* желт* белокур* латун* 金 黄",
  "#4f7a55": "green emerald зелен* изумрудн* 绿",
  "#42648f": "blue navy синий синем синяя синей синими голуб* 蓝",
  "#74406e": "plum purple violet сливов* лилов* фиолет* пурпур* 紫",
  "#e6e2de": "white snowy белый белая белом белой белыми белые 白",
  "#9b9aa3": "grey gray silver серый серая сером серой седой седая седые седыми серебр* 灰 银",
  "#7a5238": "brown chestnut коричн* бурый бурая каштанов* 棕 褐",
  "#35303f": "black dark черн* темн* 黑",
};

export function colourIn(text: string): string | undefined {
  return earliest(colours, text);
}

/** Returns the colour named just before one of the cues, as in "grey braids". */
export function colourOf(text: string, cues: Cues) {
  const words = text.slice(0, longestText).split(/[^\p{L}]+/u);
  const i = words.findIndex((word) => says(word, cues));
  const word = words[i];
  if (!word) return undefined;
  if (!han.test(word)) return colourIn(words.slice(Math.max(0, i - 2), i).join(" "));
  const end = position(word, cues) - 1;
  return colourIn(word.slice(Math.max(0, end - 3), end));
}
