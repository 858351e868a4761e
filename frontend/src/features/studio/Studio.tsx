import "./studio.css";

import { EyeOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import { Problem } from "../../ui/Problem";
import { useStudio } from "./cards";
import { Desk } from "./Desk";

/** Nothing is fetched until the player has accepted the spoilers, which holds for this world until the tab closes. */
export function Studio({ view }: { view: Schema["View"] }) {
  const { t } = useTranslation();
  const key = `studio:${view.world}`;
  const [accepted, setAccepted] = useState<string>();
  const accept = () => {
    sessionStorage.setItem(key, "open");
    setAccepted(key);
  };
  return (
    <main className="page studio-page">
      {accepted === key || sessionStorage.getItem(key) ? (
        <Opened key={key} view={view} />
      ) : (
        <section className="curtain">
          <EyeOff />
          <h2>{t("studio.title")}</h2>
          <p>{t("studio.warning")}</p>
          <button className="button" onClick={accept}>
            {t("studio.reveal")}
          </button>
        </section>
      )}
    </main>
  );
}

function Opened({ view }: { view: Schema["View"] }) {
  const { data: studio, error } = useStudio(view.world);
  return studio ? <Desk view={view} studio={studio} /> : <Problem error={error} />;
}
