import { useMutation } from "@tanstack/react-query";
import { Timer } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api, ok, type Schema } from "../../api/client";
import { Problem } from "../../ui/Problem";
import type { Bench } from "./useTuning";
import { shortName, useWords } from "./words";

const shown = 4;

/** Times the model, and keeps the last few results side by side. */
export function Speed({ bench }: { bench: Bench }) {
  const { t } = useTranslation();
  const { number, placement } = useWords();
  const [results, setResults] = useState<Schema["Measurement"][]>([]);
  const measure = useMutation({
    mutationFn: async () => {
      if (bench.changed) await bench.keep.mutateAsync();
      return ok(api.POST("/api/tuning/measure"));
    },
    onSuccess: (result) => setResults((earlier) => [result, ...earlier].slice(0, shown)),
  });
  const ready = bench.usable && !measure.isPending;
  const speed = (n: number) => number(n, n < 100 ? 1 : 0);
  return (
    <section className="tuning-speed">
      <header>
        <h3>{t("tuning.speed")}</h3>
        <button className="button" aria-disabled={!ready} onClick={ready ? () => measure.mutate() : undefined}>
          <Timer />
          {t(measure.isPending ? "tuning.measuring" : bench.changed ? "tuning.keepAndMeasure" : "tuning.measure")}
        </button>
      </header>
      {measure.isPending && <progress aria-label={t("tuning.measuring")} />}
      <Problem error={bench.keep.error ? undefined : measure.error} />
      {results.length === 0 && <p className="hint">{t("tuning.speedAbout")}</p>}
      <ol aria-live="polite" aria-label={t("tuning.speed")}>
        {results.map((result, i) => (
          <li key={results.length - i}>
            <p>
              <b>{speed(result.prefill)}</b> <small>{t("tuning.reads")}</small>
            </p>
            <p>
              <b>{speed(result.generation)}</b> <small>{t("tuning.writes")}</small>
            </p>
            <p className="hint">{[shortName(result.model), placement(result), result.threads > 0 && t("tuning.threads", { n: result.threads })].filter(Boolean).join(" · ")}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
