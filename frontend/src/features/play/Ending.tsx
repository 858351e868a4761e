import { Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import { useTerm } from "../../i18n";
import type { Turn } from "./useTurn";

export function Ending({ view: { ending }, turn }: { view: Schema["View"]; turn: Turn }) {
  const { t } = useTranslation();
  const term = useTerm();
  return (
    <section className="ending">
      <h2>{t("play.end")}</h2>
      {ending ? (
        <>
          <p className="eyebrow">{term("ending", ending.tags[0] ?? "")}</p>
          <p className="blurb">{ending.name}</p>
        </>
      ) : (
        <p className="blurb">{t("play.archived")}</p>
      )}
      <button className="button" disabled={turn.busy} onClick={() => turn.run({ kind: "undo" })}>
        <Undo2 /> {t("play.reopen")}
      </button>
    </section>
  );
}
