import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { api, inWorld, ok, type Schema } from "../../api/client";

interface Props {
  view: Schema["View"];
  /** A hidden row keeps its height, so that the story does not jump at each turn. */
  hidden: boolean;
  onPick: (action: string) => void;
}

export function Suggestions({ view: { world, lang }, hidden, onPick }: Props) {
  const { t } = useTranslation();
  const { data = [] } = useQuery({
    queryKey: ["suggestions", world],
    queryFn: () => ok(api.GET("/api/worlds/{world}/suggestions", inWorld(world))),
  });
  return (
    <div className="suggestions" role="group" aria-label={t("play.suggestions")} data-hidden={hidden}>
      {data.map((action, i) => (
        <button key={i} lang={lang} title={action} onClick={() => onPick(action)}>
          {action.replace(/[.。]$/, "")}
        </button>
      ))}
    </div>
  );
}
