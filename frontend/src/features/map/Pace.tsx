import { useTranslation } from "react-i18next";
import type { Tick } from "./types";

/** The tokens and the time that each tick took, the latest first. */
export function Pace({ ticks }: { ticks: Tick[] }) {
  const { t, i18n } = useTranslation();
  const played = ticks.filter(({ tick, events }) => tick > 0 && events.length > 0).reverse();
  const number = (n: number, options?: Intl.NumberFormatOptions) => n.toLocaleString(i18n.language, options);
  const time = (ms: number) => (ms < 1000 ? number(ms, { style: "unit", unit: "millisecond" }) : number(ms / 1000, { style: "unit", unit: "second", maximumFractionDigits: 1 }));
  const slowest = Math.max(1, ...played.map(({ ms }) => ms));
  return (
    <table className="map-pace">
      <caption className="hint">{t("map.paceAbout")}</caption>
      <thead>
        <tr>
          {(["tick", "time", "read", "reused", "written"] as const).map((column) => (
            <th key={column} scope="col">
              {t(`map.pace.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {played.map(({ tick, ms, no_model: noModel, prompt_tokens: read, reused_tokens: reused, output_tokens: written }) => (
          <tr key={tick}>
            <th scope="row">{tick}</th>
            <td>
              {time(ms)}
              <i style={{ width: `${(100 * ms) / slowest}%` }} />
            </td>
            {noModel ? (
              <td colSpan={3} className="blurb">
                {t("map.noTokens")}
              </td>
            ) : (
              <>
                <td>{number(read)}</td>
                <td>{number(reused / Math.max(1, read), { style: "percent" })}</td>
                <td>{number(written)}</td>
              </>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
