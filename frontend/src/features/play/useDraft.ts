import { useEffect, useState } from "react";
import type { Schema } from "../../api/client";

/** What the player is typing. It survives a refresh, and a line whose turn failed or was stopped comes back. */
export function useDraft(world: string, play: Schema["Play"] | undefined) {
  const key = `draft:${world}`;
  const [draft, setDraft] = useState(() => sessionStorage.getItem(key) ?? "");
  useEffect(() => sessionStorage.setItem(key, draft), [key, draft]);

  const [restored, setRestored] = useState<number>();
  if ((play?.phase === "failed" || play?.phase === "stopped") && play.id !== restored) {
    setRestored(play.id);
    if (!draft.includes(play.input)) setDraft(`${play.input}\n${draft}`.trim());
  }
  return [draft, setDraft] as const;
}
