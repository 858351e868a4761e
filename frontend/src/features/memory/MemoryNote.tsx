import { useMutation } from "@tanstack/react-query";
import { Pencil, Pin } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api, ok, type Schema } from "../../api/client";
import { useTerm } from "../../i18n";
import { IconButton } from "../../ui/IconButton";
import { Problem } from "../../ui/Problem";
import { Remove } from "../../ui/Remove";

export function MemoryNote({ world, memory, readOnly }: { world: string; memory: Schema["Memory"]; readOnly: boolean }) {
  const { t } = useTranslation();
  const term = useTerm();
  const [draft, setDraft] = useState<string>();
  const { text, pinned } = memory;
  const params = { path: { world, memory: memory.id } };
  const edit = useMutation({
    mutationFn: (body: Schema["MemoryEdit"]) => ok(api.PUT("/api/worlds/{world}/memories/{memory}", { params, body })),
    onSuccess: () => setDraft(undefined),
  });

  return (
    <li className={pinned ? "pinned" : undefined}>
      <header>
        <small>
          {memory.name && <b>{memory.name} · </b>}
          {memory.turn > 0 ? t("common.turn", { n: memory.turn }) : t("common.opening")} · {term("tier", memory.tier)}
        </small>
        {!readOnly && draft === undefined && (
          <>
            <IconButton icon={Pin} label={t("memory.pin")} aria-pressed={pinned} onClick={() => edit.mutate({ text, pinned: !pinned })} />
            <IconButton icon={Pencil} label={t("memory.edit")} onClick={() => setDraft(text)} />
            <Remove
              label={t("memory.delete")}
              consequence={t("memory.deleteAbout")}
              remove={() => ok(api.DELETE("/api/worlds/{world}/memories/{memory}", { params }))}
            />
          </>
        )}
      </header>
      {draft === undefined ? (
        <p>{text}</p>
      ) : (
        <form
          className="field"
          onSubmit={(event) => {
            event.preventDefault();
            edit.mutate({ text: draft, pinned });
          }}
        >
          <textarea autoFocus required rows={3} aria-label={t("memory.text")} value={draft} onChange={(e) => setDraft(e.target.value)} />
          <footer>
            <button type="button" className="button" onClick={() => setDraft(undefined)}>
              {t("common.cancel")}
            </button>
            <button className="button primary" disabled={edit.isPending}>
              {t("common.save")}
            </button>
          </footer>
        </form>
      )}
      <Problem error={edit.error} />
    </li>
  );
}
