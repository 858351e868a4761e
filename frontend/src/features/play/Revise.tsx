import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import { Dialog } from "../../ui/Dialog";
import { useKept } from "../../ui/kept";
import { Problem } from "../../ui/Problem";
import { send } from "./useTurn";

export interface Revising {
  kind: "replay" | "revise" | "return";
  entry: Schema["Entry"];
}

interface Props {
  view: Schema["View"];
  revising: Revising;
  onClose: (done: boolean) => void;
}

/** Asks before a change to the past, and says what it will cost. */
export function Revise({ view, revising: { kind, entry }, onClose }: Props) {
  const { t } = useTranslation();
  const { turn } = entry;
  const was = kind === "replay" ? entry.input : entry.narration;
  // Closing keeps what was typed over this very text. Only Cancel drops it.
  const [draft, setDraft] = useKept<{ was: string; text: string }>(`${kind}:${view.world}:${turn}`);
  const text = draft?.was === was ? draft.text : was;
  // The change is meant for the story as it stood when this opened. Once refused as stale, it may be sent again.
  const [version, setVersion] = useState(view.version);
  const form = useRef<HTMLFormElement>(null);
  // Closing the dialog itself, unlike removing it, gives the focus back to the button that opened it.
  const dialog = () => form.current?.closest("dialog");
  const finish = (result?: string) => {
    setDraft(undefined);
    dialog()?.close(result);
  };
  const change = useMutation({ mutationFn: () => send({ world: view.world, version }, { kind, turn, text }) });
  const submit = () => {
    if (!change.isPending) change.mutate(undefined, { onSuccess: () => finish("done"), onError: () => setVersion(view.version) });
  };

  const span = { from: kind === "return" ? turn + 1 : turn, to: view.turn };
  const consequence = kind === "revise" ? t("past.reviseAbout") : t(`past.${kind}${span.from >= span.to ? "Last" : "About"}`, span);
  return (
    <Dialog
      title={t(`past.${kind}`)}
      above={turn === 0 ? t("common.opening") : t("common.turn", { n: turn })}
      className={kind === "return" ? "narrow" : "revise"}
      onClose={() => onClose(dialog()?.returnValue === "done")}
    >
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        {kind !== "return" && (
          <div className="field">
            <textarea
              data-first
              className={kind}
              lang={view.lang}
              rows={kind === "replay" ? 3 : 9}
              aria-label={t(`past.${kind}`)}
              required={kind === "revise"}
              value={text}
              onChange={(e) => setDraft({ was, text: e.target.value })}
              onKeyDown={(event) => {
                if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit();
              }}
            />
          </div>
        )}
        <p className="consequence">
          {consequence} {kind === "replay" && t("past.replaySafe")}
        </p>
        <Problem error={change.error} />
        <footer>
          <button type="button" className="button" data-first onClick={() => finish()}>
            {t("common.cancel")}
          </button>
          <button className="button primary">{kind === "revise" ? t("common.save") : t(`past.${kind}Do`)}</button>
        </footer>
      </form>
    </Dialog>
  );
}
