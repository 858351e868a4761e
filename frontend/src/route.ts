import { useSyncExternalStore } from "react";

export const playerPages = ["table", "novel", "library", "memory"] as const;
export const authorPages = ["studio", "pipeline", "trace", "data"] as const;
export const pages = [...playerPages, ...authorPages] as const;
export type Page = (typeof pages)[number];

export const home = "#";

export function link(world: string, page: Page = "table") {
  return `#${new URLSearchParams({ world, page }).toString()}`;
}

function subscribe(changed: () => void) {
  addEventListener("hashchange", changed);
  return () => removeEventListener("hashchange", changed);
}

/** The route lives in the fragment, so the server has one page to serve. */
export function useRoute() {
  const route = new URLSearchParams(useSyncExternalStore(subscribe, () => location.hash).slice(1));
  return { world: route.get("world"), page: pages.find((page) => page === route.get("page")) ?? "table" };
}
