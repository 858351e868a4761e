import { useMutation, useQuery } from "@tanstack/react-query";
import { FileArchive, FileText } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api, inWorld, ok, type Schema } from "../../api/client";
import { worldAddress } from "../../api/download";
import { Download } from "../../ui/Download";
import { Problem } from "../../ui/Problem";

export function useKeeping(world: string) {
  return useQuery({ queryKey: ["keeping", world], queryFn: () => ok(api.GET("/api/worlds/{world}/keeping", inWorld(world))) }).data;
}

/** How many turns are kept in full, and their logs. `turn` is the stored turn on show, if one is. */
export function Keeping({ view, turn }: { view: Schema["View"]; turn?: number }) {
  const { t } = useTranslation();
  const { world } = view;
  const kept = useKeeping(world);
  const [typed, setTyped] = useState<string>();
  const keep = useMutation({
    mutationFn: (body: Schema["TraceKeeping"]) => ok(api.PUT("/api/worlds/{world}/keeping", { ...inWorld(world), body })),
  });
  if (!kept) return null;
  const turns = Number(typed ?? kept.turns);
  return (
    <section className="trace-keeping">
      <h3 className="ruled">{t("debug.logs")}</h3>
      <div className="trace-row">
        {turn !== undefined && (
          <Download name={`${world}-turn-${turn}.log`} source={worldAddress(world, `trace/${turn}/log`)}>
            <FileText /> {t("debug.logTurn")}
          </Download>
        )}
        {view.turn >= 0 && (
          <Download name={`${world}-logs.zip`} source={worldAddress(world, "logs")}>
            <FileArchive /> {t("debug.logAll")}
          </Download>
        )}
      </div>
      <form
        className="trace-row"
        onSubmit={(e) => {
          e.preventDefault();
          keep.mutate({ version: kept.version, turns });
        }}
      >
        <label className="field">
          {t("debug.keep")}
          <input type="number" required min={1} max={10000} disabled={view.archived} value={typed ?? kept.turns} onChange={(e) => setTyped(e.target.value)} />
        </label>
        {turns !== kept.turns && <button className="button">{t("common.save")}</button>}
      </form>
      <p className="hint">{t(turns < kept.turns ? "debug.keepFewer" : "debug.keepAbout")}</p>
      <Problem error={keep.error} />
    </section>
  );
}
