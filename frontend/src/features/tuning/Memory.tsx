import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import type { Plan } from "./useTuning";
import { shortName, useWords } from "./words";

type Kind = "vram" | "ram";
type Use = Schema["MemoryUse"];

const sum = (use: Use) => use.weights + use.kv_cache + use.recurrent_state + use.work;

/** The game's model part by part, then the other models as one. A GPU that shares RAM is counted there too. */
function partsOf(plan: Plan, kind: Kind) {
  const uses = (game: boolean) =>
    plan.models.filter(({ role }) => (role === "game") === game).flatMap((model) => (kind === "ram" && plan.shared ? [model.ram, model.vram] : [model[kind]]));
  const add = (game: boolean, pick: (use: Use) => number) => uses(game).reduce((total, use) => total + pick(use), 0);
  return [
    { part: "weights", bytes: add(true, (use) => use.weights) },
    { part: "context", bytes: add(true, (use) => use.kv_cache) },
    { part: "state", bytes: add(true, (use) => use.recurrent_state) },
    { part: "work", bytes: add(true, (use) => use.work) },
    { part: "others", bytes: add(false, sum) },
  ] as const;
}

function measure(plan: Plan, kind: Kind) {
  const parts = partsOf(plan, kind);
  const used = parts.reduce((total, { bytes }) => total + bytes, 0);
  return { parts, used, room: kind === "vram" ? plan.vram_free_bytes : plan.ram_total_bytes };
}

/** One kind of memory as a bar. The hatched end is kept free, and a plan that is too large runs past it. */
export function Gauge({ plan, kind }: { plan: Plan; kind: Kind }) {
  const { parts, used, room } = measure(plan, kind);
  const share = (bytes: number) => `${(100 * bytes) / Math.max(room, used, 1)}%`;
  const limit = Math.max(room - plan.headroom_bytes, 0);
  return (
    <div className="gauge" aria-hidden data-over={room > 0 && used > limit}>
      {parts.map(({ part, bytes }) => (
        <span key={part} data-part={part} style={{ width: share(bytes) }} />
      ))}
      {room > 0 && <i style={{ left: share(limit) }} />}
    </div>
  );
}

export function Memory({ plan, estimated }: { plan: Plan; estimated: boolean }) {
  const { t } = useTranslation();
  const { memory } = useWords();
  const kinds: Kind[] = plan.vram_free_bytes > 0 ? ["vram", "ram"] : ["ram"];
  const others = plan.models.filter(({ role }) => role !== "game");
  const columns = kinds.map((kind) => ({ kind, ...measure(plan, kind) }));
  const cell = (bytes = 0) => (bytes > 0 ? memory(bytes) : "–");
  return (
    <section className="tuning-memory" aria-label={t("tuning.memory")}>
      {columns.map(({ kind, used, room }) => {
        const reading = room > 0 ? t("tuning.of", { n: memory(used), all: memory(room) }) : memory(used);
        const label = kind === "vram" ? plan.gpu : t("tuning.ram");
        return (
          <div key={kind} role="meter" aria-label={label} aria-valuemax={Math.max(room, used)} aria-valuenow={used} aria-valuetext={reading}>
            <p>
              <span>{label}</span> <b>{reading}</b>
            </p>
            <Gauge plan={plan} kind={kind} />
          </div>
        );
      })}
      <table>
        {kinds.length > 1 && (
          <thead>
            <tr>
              <td />
              <th scope="col">{t("tuning.card")}</th>
              <th scope="col">{t("tuning.ramShort")}</th>
            </tr>
          </thead>
        )}
        <tbody>
          {partsOf(plan, "ram").map(
            ({ part }, i) =>
              part !== "others" &&
              columns.some(({ parts }) => parts[i]?.bytes) && (
                <tr key={part}>
                  <th scope="row" data-part={part}>
                    {t(`tuning.part.${part}`)}
                  </th>
                  {columns.map(({ kind, parts }) => (
                    <td key={kind}>{cell(parts[i]?.bytes)}</td>
                  ))}
                </tr>
              ),
          )}
          {others.map((model) => (
            <tr key={model.name}>
              <th scope="row" data-part="others">
                {shortName(model.name)} <small>{t(`tuning.role.${model.role}`)}</small>
              </th>
              {kinds.map((kind) => (
                <td key={kind}>{cell(sum(model[kind]) + (kind === "ram" && plan.shared ? sum(model.vram) : 0))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">
        {t("tuning.headroom")} {plan.shared && t("tuning.shared")} {estimated && t("tuning.estimated")}
      </p>
    </section>
  );
}
