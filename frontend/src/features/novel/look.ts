import { useSyncExternalStore } from "react";

/** The values that styles/themes.css knows. */
export const looks = {
  theme: ["system", "light", "dark"],
  paper: ["parchment", "mist", "sage", "plain"],
  accent: ["hearth", "moss", "sea", "dusk", "plum"],
  font: ["book", "classic", "plain", "typewriter"],
  size: ["small", "medium", "large", "huge"],
} as const;

export type Aspect = keyof typeof looks;
export const aspects = Object.keys(looks) as Aspect[];

const usual: Record<Aspect, string> = { theme: "system", paper: "parchment", accent: "hearth", font: "book", size: "medium" };
const night = matchMedia("(prefers-color-scheme: dark)");

function chosen(aspect: Aspect) {
  const stored = localStorage.getItem(`look.${aspect}`);
  return looks[aspect].find((value) => value === stored) ?? usual[aspect];
}

/** A browser tells only the other tabs of a change, so this one is told by hand. */
export function choose(aspect: Aspect, value = usual[aspect]) {
  localStorage.setItem(`look.${aspect}`, value);
  dispatchEvent(new Event("storage"));
}

function subscribe(changed: () => void) {
  addEventListener("storage", changed);
  return () => removeEventListener("storage", changed);
}

export function useLook(aspect: Aspect) {
  return useSyncExternalStore(subscribe, () => chosen(aspect));
}

/** Keeps the root's attributes in step with the choices and the system, for as long as the page lives. */
export function followLook() {
  const apply = () => {
    const { dataset } = document.documentElement;
    for (const aspect of aspects) dataset[aspect] = chosen(aspect);
    if (dataset.theme === "system") dataset.theme = night.matches ? "dark" : "light";
  };
  subscribe(apply);
  night.addEventListener("change", apply);
  apply();
}
