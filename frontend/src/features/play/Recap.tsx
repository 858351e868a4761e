import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { api, inWorld, ok } from "../../api/client";
import { Problem } from "../../ui/Problem";
import { Prose } from "../../ui/Prose";

export function Recap({ world, turn }: { world: string; turn: number }) {
  const { t } = useTranslation();
  const { data, error } = useQuery({
    queryKey: ["recap", world, turn],
    queryFn: () => ok(api.GET("/api/worlds/{world}/recap", inWorld(world))),
  });
  if (!data?.text) return <Problem error={error} />;
  return (
    <aside className="aside recap">
      <p className="eyebrow">{t("play.recap")}</p>
      <Prose text={data.text} story />
    </aside>
  );
}
