import { useEffect, useState } from "react";
import type { Schema } from "../../api/client";

/** What the player is typing. It survives a refresh, and a line whose turn failed or was stopped comes back. */
export function useDraft(world: string, play: Schema["Play"] | undefined) {
  const key = `draft:${world}`;
  const [draft, setDraft] = useState(() => sessionStorage.getItem(key) ?? "");
  const [restored, setRestored] = useState(() => Number(sessionStorage.getItem(`restored ${key}`)));
  useEffect(() => {
    sessionStorage.setItem(key, draft);
    sessionStorage.setItem(`restored ${key}`, String(restored));
  }, [key, draft, restored]);

  if ((play?.phase === "failed" || play?.phase === "stopped") && play.id !== restored) {
    setRestored(play.id);
    if (!draft.includes(play.input)) setDraft(`${play.input}\n${draft}`.trim());
  }
  return [draft, setDraft] as const;
}
