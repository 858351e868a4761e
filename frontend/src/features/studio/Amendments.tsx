import { Redo2, Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { Problem } from "../../ui/Problem";
import { useEdit } from "./cards";

/** The edits that stand, each of which can be undone, and those that were, each of which can be redone. */
export function Amendments({ view, studio, onClose }: { view: Schema["View"]; studio: Schema["Studio"]; onClose: () => void }) {
  const { t } = useTranslation();
  const edit = useEdit(view.world, studio.version);
  const list = (edits: Schema["Amendment"][], way: "undo" | "redo") => (
    <ol className="amendments">
      {edits.map(({ id, verb, subject, turn }, i) => (
        // By position, so that the focus passes to the next edit when one goes.
        <li key={i}>
          <span>
            {t(`studio.did.${verb}`)} <i>{subject}</i>
          </span>
          <small>{turn > 0 ? t("common.turn", { n: turn }) : t("common.opening")}</small>
          <IconButton
            icon={way === "undo" ? Undo2 : Redo2}
            label={`${t(`studio.${way}`)}: ${subject}`}
            disabled={view.archived}
            onClick={() => edit.make(way === "undo" ? { undo: id } : { redo: id })}
          />
        </li>
      ))}
    </ol>
  );
  return (
    <Dialog title={t("studio.amendments")} className="narrow" onClose={onClose}>
      <p className="hint">{t(studio.amendments.length + studio.undone.length > 0 ? "studio.amendmentsAbout" : "studio.noAmendments")}</p>
      <Problem error={edit.error} />
      {list(studio.amendments, "undo")}
      {studio.undone.length > 0 && (
        <section className="undone-edits">
          <h3 className="eyebrow">{t("studio.undone")}</h3>
          {list(studio.undone, "redo")}
        </section>
      )}
    </Dialog>
  );
}
