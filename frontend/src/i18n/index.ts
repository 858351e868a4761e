import i18next from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";
import { data } from "../features/data/messages";
import { debug } from "../features/debug/messages";
import { novel } from "../features/novel/messages";
import { pipeline } from "../features/pipeline/messages";
import { studio } from "../features/studio/messages";
import { en } from "./en";
import { ru } from "./ru";
import { zh } from "./zh";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: (typeof messages)["en"] };
  }
}

const messages = {
  en: { ...en, novel: novel.en, studio: studio.en, pipeline: pipeline.en, data: data.en, debug: debug.en },
  ru: { ...ru, novel: novel.ru, studio: studio.ru, pipeline: pipeline.ru, data: data.ru, debug: debug.ru },
  zh: { ...zh, novel: novel.zh, studio: studio.zh, pipeline: pipeline.zh, data: data.zh, debug: debug.zh },
};
export type Language = keyof typeof messages;

export const languages: { value: Language; label: string }[] = [
  { value: "en", label: "English" },
  { value: "ru", label: "Русский" },
  { value: "zh", label: "中文" },
];

export function languageOf(tag: string): Language {
  return languages.find(({ value }) => tag.startsWith(value))?.value ?? "en";
}

export function setLanguage(language: string) {
  localStorage.setItem("language", language);
  void i18next.changeLanguage(language);
}

i18next.on("languageChanged", (language) => {
  document.documentElement.lang = language;
});

void i18next.use(initReactI18next).init({
  lng: languageOf(localStorage.getItem("language") ?? navigator.language),
  resources: { en: { translation: messages.en }, ru: { translation: messages.ru }, zh: { translation: messages.zh } },
  interpolation: { escapeValue: false }, // React escapes.
});

/**
 * Translates one of the engine's words, and leaves an unknown one as it is.
 * It bypasses i18next, which would read a book's text as a key or a template.
 */
export function useTerm() {
  const { terms } = messages[languageOf(useTranslation().i18n.language)];
  return (group: keyof typeof terms, word: string) =>
    Object.entries<string>(terms[group]).find(([key]) => key === word)?.[1] ?? word;
}
