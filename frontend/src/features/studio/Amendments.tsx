import { Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { Problem } from "../../ui/Problem";
import { useEdit } from "./cards";

/** The edits that stand, each of which can be undone. */
export function Amendments({ view, studio, onClose }: { view: Schema["View"]; studio: Schema["Studio"]; onClose: () => void }) {
  const { t } = useTranslation();
  const edit = useEdit(view.world, studio.version);
  return (
    <Dialog title={t("studio.amendments")} className="narrow" onClose={onClose}>
      <p className="hint">{t(studio.amendments.length > 0 ? "studio.amendmentsAbout" : "studio.noAmendments")}</p>
      <Problem error={edit.error} />
      <ol className="amendments">
        {studio.amendments.map(({ id, verb, subject, turn }, i) => (
          // By position, so that the focus passes to the next edit when one goes.
          <li key={i}>
            <span>
              {t(`studio.did.${verb}`)} <i>{subject}</i>
            </span>
            <small>{turn > 0 ? t("common.turn", { n: turn }) : t("common.opening")}</small>
            <IconButton icon={Undo2} label={`${t("studio.undo")}: ${subject}`} disabled={view.archived} onClick={() => edit.make({ undo: id })} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
