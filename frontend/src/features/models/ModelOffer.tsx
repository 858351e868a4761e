import "./models.css";

import { useMutation } from "@tanstack/react-query";
import { Download, Pause } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, ok } from "../../api/client";
import { useFeed } from "../../api/feed";
import { useModel } from "../../api/world";
import { useTerm } from "../../i18n";
import { Problem } from "../../ui/Problem";

function size(bytes: number, language: string) {
  const [unit, scale] = bytes >= 1e9 ? ["gigabyte", 1e9] : ["megabyte", 1e6];
  return (bytes / scale).toLocaleString(language, { style: "unit", unit, maximumFractionDigits: scale === 1e9 ? 1 : 0 });
}

/** Offers a model while none is installed, follows its download, and then says if another had to be taken. */
export function ModelOffer() {
  const { t, i18n } = useTranslation();
  const term = useTerm();
  const offer = useModel().data?.offer;
  const install = useFeed((feed) => feed.install);
  const start = useMutation({ mutationFn: () => ok(api.POST("/api/model/install")) });
  const pause = useMutation({ mutationFn: () => ok(api.POST("/api/model/stop")) });

  if (!offer) return install?.notice ? <p className="offer hint">{install.notice}</p> : null;
  return (
    <section className="offer">
      <h2>{t("model.title")}</h2>
      <p>{t("model.about")}</p>
      {offer.note && <p className="hint">{offer.note}</p>}
      {install?.phase === "running" ? (
        <div className="download">
          <progress aria-label={offer.name} max={install.total || 1} value={install.total ? install.done : undefined} />
          <span className="hint">
            {term("install", install.step) || t("model.starting")}
            {install.total > 0 &&
              ` · ${t("model.progress", { done: size(install.done, i18n.language), total: size(install.total, i18n.language) })}`}
          </span>
          <button className="button" onClick={() => pause.mutate()}>
            <Pause /> {t("model.pause")}
          </button>
        </div>
      ) : (
        <button className="button primary" disabled={start.isPending} onClick={() => start.mutate()}>
          <Download />
          {install?.phase === "stopped"
            ? t("model.resume")
            : t("model.install", { name: offer.name, size: size(offer.bytes, i18n.language) })}
        </button>
      )}
      <Problem error={start.error ?? pause.error ?? install?.error} />
    </section>
  );
}
