import { useRef, useState } from "react";

/** Reads what `keep` stored: this window's own, or else the last of any window. */
export function kept<T>(key: string) {
  try {
    return (JSON.parse(sessionStorage.getItem(key) ?? localStorage.getItem(key) ?? "null") as T | null) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores what the player has typed where it outlasts the screen, the page and the program. */
export function keep(key: string, value: unknown) {
  try {
    for (const storage of [sessionStorage, localStorage]) {
      if (value === undefined || value === "") storage.removeItem(key);
      else storage.setItem(key, JSON.stringify(value));
    }
  } catch {
    // With the storage full or switched off, typing must still work.
  }
}

/** State that is kept. It is written only when it is set, so a second window that merely opens wipes nothing. */
export function useKept<T>(key: string) {
  const [state, setState] = useState<{ key: string; value: T | undefined }>(() => ({ key, value: kept<T>(key) }));
  const latest = useRef(state);
  const valueOf = (from: typeof state) => (from.key === key ? from.value : kept<T>(key));
  const set = (next: T | undefined | ((old: T | undefined) => T | undefined)) => {
    const value = next instanceof Function ? next(valueOf(latest.current)) : next;
    keep(key, value);
    latest.current = { key, value };
    setState(latest.current);
  };
  return [valueOf(state), set] as const;
}
