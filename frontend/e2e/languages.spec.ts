import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { messages } from "../src/i18n/messages";
import { termIn } from "../src/i18n/terms";
import wording from "../src/i18n/wording.json" with { type: "json" };

type Tree = string | { [key: string]: Tree };

const flatten = (tree: Tree, path = ""): [string, string][] =>
  typeof tree === "string" ? [[path, tree]] : Object.entries(tree).flatMap(([key, branch]) => flatten(branch, path ? `${path}.${key}` : key));

const placeholders = (text: string) => [...new Set(Array.from(text.matchAll(/{{\s*([^\s,}]+)/g), ([, name]) => name))].sort().join();
const pluralForm = /_(zero|one|two|few|many|other)$/;
const scripts = { en: /\p{Script=Latin}/u, ru: /\p{Script=Cyrillic}/u, zh: /\p{Script=Han}/u };

/** What is wrong with one language's messages, judged against the English. */
function faults(language: keyof typeof scripts, english: Tree, translated: Tree) {
  const originals = new Map(flatten(english));
  const texts = new Map(flatten(translated));
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const wanted = [...originals.keys()].flatMap((key) => (pluralForm.test(key) ? forms.map((form) => key.replace(pluralForm, `_${form}`)) : key));
  const found = [...new Set(wanted)].filter((key) => !texts.has(key)).map((key) => `${key} is missing`);
  for (const [key, text] of texts) {
    const original = originals.get(key.replace(pluralForm, "_other"));
    // A form for one may spell its number out.
    const counted = (message: string) => placeholders(pluralForm.test(key) ? `${message} {{count}}` : message);
    // A single word, such as YAML or d20, may be the same in every language.
    const isSentence = /[a-z]{2,} [a-z]{2,}/.test(text.replace(/{{.*?}}/g, "-"));
    if (original === undefined) found.push(`${key} has no English`);
    else if (text.trim() === "") found.push(`${key} is empty`);
    else if (counted(text) !== counted(original)) found.push(`${key} has other placeholders`);
    else if (isSentence && !scripts[language].test(text)) found.push(`${key} is not translated`);
  }
  return found;
}

for (const language of ["en", "ru", "zh"] as const) {
  test(`every message is whole in ${language}`, () => {
    expect(faults(language, messages.en, messages[language])).toEqual([]);
    const column = (of: typeof language) => Object.fromEntries(Object.values(wording).flat().map((text) => [text.en, text[of]]));
    expect(faults(language, column("en"), column(language))).toEqual([]);
  });
}

test("each kind of fault in a translation is caught", () => {
  const english = { a: "One", b: { c: "Two" }, d: "Turn {{n}}", e: "Save this world", f_one: "A turn", f_other: "{{count}} turns" };
  const russian = { b: { c: " " }, d: "Ход {{m}}", e: "Save this world", f_one: "{{count}} ход", f_many: "{{count}} ходов", f_other: "{{count}} хода", g: "Лишнее" };
  expect(faults("ru", english, russian)).toEqual([
    "a is missing",
    "f_few is missing",
    "b.c is empty",
    "d has other placeholders",
    "e is not translated",
    "g has no English",
  ]);
});

test("every feature's messages are merged, and so checked", () => {
  const files = readdirSync(join(import.meta.dirname, "../src/features"), { recursive: true, encoding: "utf8" });
  const features = files.filter((file) => file.endsWith("messages.ts")).map((file) => file.split(/[/\\]/)[0]);
  expect(features.length).toBeGreaterThan(0);
  expect(Object.keys(messages.en)).toEqual(expect.arrayContaining(features));
});

test("the engine's words are shown in the interface language", () => {
  const cases: [Parameters<typeof termIn>[1], string, string | undefined, string, string][] = [
    ["check", "Spot Hidden", "coc7", "Внимание", "侦查"],
    ["check", "Constitution", "coc7", "Выносливость", "体质"],
    ["check", "Constitution", "d20", "Телосложение", "体质"],
    ["check", "Dexterity save", "d20", "Спасбросок: Ловкость", "敏捷豁免"],
    ["check", "Science (Alchemy)", "coc7", "Наука (Alchemy)", "科学 (Alchemy)"],
    ["check", "$& attack", "d20", "Атака: $&", "$&攻击"],
    ["check", "constructor", undefined, "constructor", "constructor"],
    ["profession", "Private Detective", undefined, "Частный детектив", "私家侦探"],
    ["tag", "wizard", undefined, "Волшебник", "法师"],
    ["tag", "resists fire", undefined, "стойкость: огонь", "抗性：火焰"],
    ["difficulty", "DC 15", undefined, "СЛ 15", "难度 15"],
    ["arithmetic", "17 (advantage: 17, 4) + 5 = 22 against AC 13", undefined, "17 (преимущество: 17, 4) + 5 = 22 против защиты 13", "17（优势：17, 4） + 5 = 22，护甲 13"],
    ["arithmetic", "pushed: 41 against 60; hard needs 30 or less", undefined, "повторная попытка: 41 против 60; для трудной нужно не больше 30", "孤注一掷：41，目标 60；困难检定需不大于 30"],
    ["arithmetic", "12, needing 5 or more", undefined, "12, нужно не меньше 5", "12，需不小于 5"],
    ["arithmetic", "9, with an event on 30 or less", undefined, "9, событие при 30 и меньше", "9，不大于 30 则有事发生"],
  ];
  for (const [group, word, ruleset, ru, zh] of cases) {
    expect((["en", "ru", "zh"] as const).map((language) => termIn(language, group, word, ruleset))).toEqual([word, ru, zh]);
  }
});
