import i18next from "i18next";
import { initReactI18next, useTranslation } from "react-i18next";
import type { Schema } from "../api/client";
import { messages, type Language } from "./messages";
import { termIn, type TermGroup } from "./terms";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: (typeof messages)["en"] };
  }
}

export type { Language };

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

/** Gives termIn for the interface language. */
export function useTerm() {
  const language = languageOf(useTranslation().i18n.language);
  return (group: TermGroup, word: string, ruleset?: string) => termIn(language, group, word, ruleset);
}

/** A built-in adventure with its title, description and characters in a language. A new world takes a character's name in any. */
export function adventureIn(language: string, adventure: Schema["Info"]): Schema["Info"] {
  return { ...adventure, ...adventure.translations[languageOf(language)] };
}
