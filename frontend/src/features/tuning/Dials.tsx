import "../pipeline/pipeline.css";

import { RotateCcw } from "lucide-react";
import { useId } from "react";
import { useTranslation } from "react-i18next";
import { Choice } from "../../ui/Choice";
import { IconButton } from "../../ui/IconButton";
import type { Bench, Plan } from "./useTuning";
import { useWords } from "./words";

const contexts = [2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256].map((k) => k * 1024);

const upTo = (last: number, first = 0) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** A dial that has not been turned shows what the planner chose, and follows it. */
export function Dials({ bench, plan }: { bench: Bench; plan: Plan }) {
  const { t } = useTranslation();
  const words = useWords();
  const id = useId();
  const { tuning } = bench;

  const dial = (name: "ctx" | "gpu_layers" | "cpu_expert_layers" | "threads", planned: number, stops: number[], read: (n: number) => string) => {
    const own = tuning[name] !== undefined;
    const value = name === "threads" ? (tuning.threads ?? planned) : Math.min(tuning[name] ?? planned, Math.max(...stops));
    const steps = [...new Set([...stops, value])].sort((a, b) => a - b);
    const label = t(`tuning.dial.${name}`);
    return (
      <div className="dial" data-changed={own}>
        <label htmlFor={id + name}>{label}</label>
        {own && !bench.fixed(name) && <IconButton icon={RotateCcw} label={t("tuning.reset", { name: label })} onClick={() => bench.set({ [name]: undefined })} />}
        <span aria-hidden>{read(value)}</span>
        <input
          id={id + name}
          type="range"
          max={steps.length - 1}
          value={steps.indexOf(value)}
          disabled={bench.fixed(name)}
          aria-valuetext={read(value)}
          aria-describedby={`${id}${name}about`}
          onChange={({ target }) => {
            const next = steps[target.valueAsNumber];
            bench.set({ [name]: name === "threads" && next === 0 ? undefined : next });
          }}
        />
        <p className="hint" id={`${id}${name}about`}>
          {bench.fixed(name) ? t("tuning.fixed") : t(`tuning.dialAbout.${name}`)}
        </p>
      </div>
    );
  };
  const of = (all: number) => (n: number) => t("tuning.of", { n, all });
  const hasCard = plan.vram_free_bytes > 0;
  const kinds = bench.fixed("kv") ? [plan.kv] : ["", ...plan.kv_types];

  return (
    <section className="tuning-dials">
      {dial("ctx", plan.ctx, [...contexts.filter((n) => n < plan.max_ctx), Math.min(plan.max_ctx, 2 ** 20)], (n) => t("tuning.tokens", { n: words.number(n) }))}
      <Choice
        legend={t("tuning.kv")}
        value={tuning.kv ?? ""}
        options={kinds.map((kv) => ({ value: kv, label: kv || (tuning.kv ? t("tuning.automatic") : `${t("tuning.automatic")} · ${plan.kv}`) }))}
        hint={t(bench.fixed("kv") ? "tuning.fixed" : "tuning.kvAbout")}
        onChange={(kv) => bench.set({ kv: kv || undefined })}
      />
      {hasCard && dial("gpu_layers", plan.gpu_layers, upTo(plan.layers), of(plan.layers))}
      {hasCard && plan.mixture && dial("cpu_expert_layers", plan.cpu_expert_layers, upTo(plan.layers - 1), of(plan.layers - 1))}
      {dial("threads", 0, upTo(bench.page.cores), (n) => (n === 0 ? t("tuning.automatic") : String(n)))}
      {!hasCard && <p className="hint">{t(bench.fixed("gpu_layers") && tuning.gpu_layers === 0 ? "tuning.cardOff" : "tuning.noCard")}</p>}
    </section>
  );
}
