import { useEffect } from "react";
import { api, inWorld } from "../../api/client";

// Requests go one after another, so that the last word is the one that stands.
let sent: Promise<unknown> = Promise.resolve();

function send(world: string, on: boolean) {
  // A failure costs only expressions, and the page reports a lost server elsewhere.
  return api.PUT("/api/worlds/{world}/novel", { ...inWorld(world), body: { on }, keepalive: !on }).catch(() => undefined);
}

/** Switches the emotion stage for the turns to come, and resolves once the server knows. */
export function setNovelMode(world: string, on: boolean) {
  sent = sent.then(() => send(world, on));
  return sent;
}

/** Keeps the emotion stage on for as long as the screen is shown. */
export function useNovelMode(world: string) {
  useEffect(() => {
    const enter = () => void setNovelMode(world, true);
    const close = () => void send(world, false);
    enter();
    // Another window may have switched it off.
    addEventListener("focus", enter);
    addEventListener("pagehide", close);
    return () => {
      removeEventListener("focus", enter);
      removeEventListener("pagehide", close);
      void setNovelMode(world, false);
    };
  }, [world]);
}
