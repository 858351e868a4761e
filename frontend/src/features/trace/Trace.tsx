import "./trace.css";

import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, EyeOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { api, ok, type Schema } from "../../api/client";
import { IconButton } from "../../ui/IconButton";
import { Problem } from "../../ui/Problem";

/** Nothing is fetched until the player has accepted the spoilers. */
export function Trace({ view }: { view: Schema["View"] }) {
  const { t } = useTranslation();
  const [accepted, setAccepted] = useState(false);
  return (
    <main className="page">
      {accepted ? (
        <Calls view={view} />
      ) : (
        <section className="curtain">
          <EyeOff />
          <h2>{t("trace.title")}</h2>
          <p>{t("trace.warning")}</p>
          <button className="button" onClick={() => setAccepted(true)}>
            {t("trace.reveal")}
          </button>
        </section>
      )}
    </main>
  );
}

function Calls({ view }: { view: Schema["View"] }) {
  const { t } = useTranslation();
  const [chosen, setChosen] = useState(Infinity);
  const { world } = view;
  const turn = Math.min(chosen, view.turn);
  const { data: calls = [], error, isLoading } = useQuery({
    queryKey: ["trace", world, turn],
    queryFn: () => ok(api.GET("/api/worlds/{world}/trace/{turn}", { params: { path: { world, turn } } })),
    enabled: turn >= 0,
  });
  const sum = (key: "prompt_tokens" | "reused_tokens") => calls.reduce((total, call) => total + call[key], 0);
  const percent = Math.round((100 * sum("reused_tokens")) / Math.max(1, sum("prompt_tokens")));

  return (
    <section className="trace">
      <header>
        <IconButton icon={ChevronLeft} label={t("trace.previous")} disabled={turn <= 0} onClick={() => setChosen(turn - 1)} />
        <h2>{turn > 0 ? t("common.turn", { n: turn }) : t("common.opening")}</h2>
        <IconButton icon={ChevronRight} label={t("trace.next")} disabled={turn >= view.turn} onClick={() => setChosen(turn + 1)} />
      </header>
      <Problem error={error} />
      {!isLoading && !error && <p className="hint">{calls.length > 0 ? t("trace.total", { n: calls.length, percent }) : t("trace.none")}</p>}
      <ol>
        {calls.map((call, i) => (
          <CallView key={`${turn} ${i}`} call={call} names={view.names} />
        ))}
      </ol>
    </section>
  );
}

function CallView({ call, names }: { call: Schema["Call"]; names: Record<string, string> }) {
  const { t } = useTranslation();
  const { entity } = call;
  const cost = { prompt: call.prompt_tokens, reused: call.reused_tokens, output: call.output_tokens, seconds: (call.ms / 1000).toFixed(1) };
  return (
    <li>
      <header>
        <h3>{call.stage}</h3>
        <span>{Object.hasOwn(names, entity) ? names[entity] : entity}</span>
        {call.fallback && <mark>{t("trace.fallback")}</mark>}
        <small>{t("trace.cost", cost)}</small>
      </header>
      {call.reason && <p className="blurb">{call.reason}</p>}
      {call.output && <pre>{call.output}</pre>}
      {call.scores && call.scores.length > 0 && (
        <details>
          <summary>{t("trace.scores")}</summary>
          <table>
            <tbody>
              {call.scores.map(({ option, score }, i) => (
                <tr key={i}>
                  <td>{score.toFixed(3)}</td>
                  <td>{option}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
      {call.included && call.included.length > 0 && (
        <details>
          <summary>{t("trace.included")}</summary>
          <table>
            <tbody>
              {call.included.map(({ kind, name, why }, i) => (
                <tr key={i}>
                  <td>{kind}</td>
                  <td>{name}</td>
                  <td>{why}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </details>
      )}
      {(["thinking", "prompt"] as const).map(
        (part) =>
          call[part] && (
            <details key={part}>
              <summary>{t(`trace.${part}`)}</summary>
              <pre>{call[part]}</pre>
            </details>
          ),
      )}
    </li>
  );
}
