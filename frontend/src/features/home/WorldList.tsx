import { useTranslation } from "react-i18next";
import { api, inWorld, ok, type Schema } from "../../api/client";
import { link } from "../../route";
import { Remove } from "../../ui/Remove";
import { Emblem } from "./Cover";

/** Enter alone resumes the latest world. */
function focus(latest: HTMLAnchorElement | null) {
  if (document.activeElement === document.body) latest?.focus({ preventScroll: true });
}

export function WorldList({ worlds }: { worlds: Schema["WorldInfo"][] }) {
  const { t, i18n } = useTranslation();
  if (worlds.length === 0) return null;

  const progress = ({ archived, turn }: Schema["WorldInfo"]) => {
    if (archived) return t("home.ended");
    return turn === 0 ? t("common.opening") : t("common.turn", { n: turn });
  };
  const latestFirst = [...worlds].sort((a, b) => Date.parse(b.updated) - Date.parse(a.updated));

  return (
    <section>
      <h2 className="ruled">{t("home.worlds")}</h2>
      <ul className="worlds">
        {latestFirst.map((info, i) => (
          <li key={info.world}>
            <a href={link(info.world)} ref={i === 0 ? focus : undefined}>
              <span className="spine" data-cloth={info.ruleset}>
                <Emblem cloth={info.ruleset} />
              </span>
              <span>
                <strong>{info.title || info.world}</strong>
                <small>{info.world}</small>
                <small>
                  {progress(info)} · {new Date(info.updated).toLocaleDateString(i18n.language, { day: "numeric", month: "long" })}
                </small>
              </span>
            </a>
            <Remove
              label={t("home.delete", { name: info.world })}
              consequence={t("home.deleteAbout")}
              remove={() => ok(api.DELETE("/api/worlds/{world}", inWorld(info.world)))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
