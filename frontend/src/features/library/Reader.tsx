import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { api, ok, type Schema } from "../../api/client";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";
import { Prose } from "../../ui/Prose";

type Place = Schema["Citation"];

const separator = / [>›] /;

export function lastHeading({ heading, source }: Place) {
  return heading.split(separator).at(-1) || source;
}

/** Says where a section is: its book, the headings above it and its page. */
export function useTrail() {
  const { t } = useTranslation();
  return ({ source, heading, page }: Place) =>
    [source, ...heading.split(separator).slice(0, -1)].join(" › ") + (page > 0 ? ` · ${t("common.page", { n: page })}` : "");
}

export function Reader({ world, place, onClose }: { world: string; place: Place; onClose: () => void }) {
  const trail = useTrail();
  // A module's citation brings its own text: the rest of its section is not the player's to read.
  const { data, error } = useQuery({
    enabled: place.section > 0,
    queryKey: ["section", world, place.section],
    queryFn: () => ok(api.GET("/api/worlds/{world}/sections/{section}", { params: { path: { world, section: place.section } } })),
  });
  return (
    <Dialog className="reader" title={lastHeading(place)} above={trail(place)} onClose={onClose}>
      <Problem error={error} />
      <Prose text={data?.text ?? place.text ?? ""} />
    </Dialog>
  );
}
