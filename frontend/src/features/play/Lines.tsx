import "./past.css";

import { useMutation, useQuery } from "@tanstack/react-query";
import { GitBranch } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api, inWorld, ok, type Schema } from "../../api/client";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { send } from "./useTurn";

/** The way back to any line of play that an undo or a changed action has left. */
export function Lines({ view, busy }: { view: Schema["View"]; busy: boolean }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      {!!view.lines && (
        <button disabled={busy} onClick={() => setOpen(true)}>
          <GitBranch /> {t("lines.open", { n: view.lines })}
        </button>
      )}
      {open && <Choose view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

function Choose({ view, onClose }: { view: Schema["View"]; onClose: () => void }) {
  const { t, i18n } = useTranslation();
  const { data: lines, error } = useQuery({
    queryKey: ["lines", view.world],
    queryFn: () => ok(api.GET("/api/worlds/{world}/lines", inWorld(view.world))),
    gcTime: 0,
  });
  const resume = useMutation({ mutationFn: (line: number) => send(view, { kind: "resume", line }), onSuccess: onClose });
  return (
    <Dialog className="lines" title={t("lines.title")} above={view.title} onClose={onClose}>
      <p className="blurb">{t("lines.about")}</p>
      <Problem error={error ?? resume.error} />
      <ol>
        {lines?.map(({ line, from, to, left, first, input, narration }) => (
          <li key={line}>
            <div>
              <small>
                {from === to ? t("common.turn", { n: to }) : t("lines.span", { from, to })} ·{" "}
                {new Date(left).toLocaleString(i18n.language, { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" })}
              </small>
              <em lang={view.lang}>{(from === to ? [input] : [first, input]).filter(Boolean).join(" … ")}</em>
              <p lang={view.lang}>{narration}</p>
            </div>
            <button className="button" disabled={resume.isPending} onClick={() => resume.mutate(line)}>
              {t("lines.resume")}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
