import { Package } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import { worldAddress } from "../../api/download";
import { Choice } from "../../ui/Choice";
import { Dialog } from "../../ui/Dialog";
import { Download } from "../../ui/Download";

const moments = ["start", "now"] as const;

export function ExportPack({ view, onClose }: { view: Schema["View"]; onClose: () => void }) {
  const { t } = useTranslation();
  const [from, setFrom] = useState<(typeof moments)[number]>("start");
  return (
    <Dialog title={t("studio.pack.title")} className="narrow packing" onClose={onClose}>
      <p>{t("studio.pack.about")}</p>
      {view.turn > 0 && !view.ending && (
        <Choice
          legend={t("studio.pack.from")}
          value={from}
          options={moments.map((value) => ({ value, label: t(`studio.pack.${value}`) }))}
          hint={t(`studio.pack.${from}About`)}
          onChange={setFrom}
        />
      )}
      <Download className="button primary" name={`${view.world}.zip`} source={worldAddress(view.world, `pack?from=${from}`)}>
        <Package /> {t("studio.pack.make")}
      </Download>
    </Dialog>
  );
}
