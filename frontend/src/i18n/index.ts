import i18next from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";
import { en } from "./en";
import { ru } from "./ru";
import { zh } from "./zh";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

const messages = { en, ru, zh };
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
  resources: { en: { translation: en }, ru: { translation: ru }, zh: { translation: zh } },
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
