import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { BookOpen } from "lucide-react";
import { memo, useLayoutEffect, useRef, useState, type MouseEvent } from "react";
import { useTranslation } from "react-i18next";
import { api, ok, type Schema } from "../../api/client";
import { Problem } from "../../ui/Problem";
import { Prose } from "../../ui/Prose";
import { lastHeading, Reader } from "../library/Reader";
import { Rolls } from "./Rolls";

const pageTurns = 30;

interface Props {
  view: Schema["View"];
  /** Turns from this one on are hidden, because a running play is writing them. */
  before?: number;
}

export const Transcript = memo(function Transcript({ view, before = Infinity }: Props) {
  const { t } = useTranslation();
  const { world } = view;
  const [limit, setLimit] = useState(pageTurns);
  const [cited, setCited] = useState<Schema["Citation"]>();
  const { data: entries = [], error } = useQuery({
    queryKey: ["transcript", world, limit],
    queryFn: () => ok(api.GET("/api/worlds/{world}/transcript", { params: { path: { world }, query: { limit } } })),
    placeholderData: keepPreviousData,
  });

  // Earlier turns arrive above the reader, who stays at the turn that was first.
  const place = useRef<Element>(null);
  const first = entries[0]?.turn;
  useLayoutEffect(() => {
    place.current?.scrollIntoView();
    place.current = null;
  }, [first]);
  const showEarlier = (event: MouseEvent) => {
    place.current = event.currentTarget.nextElementSibling;
    setLimit(limit + pageTurns);
  };

  return (
    <div role="log">
      {first ? (
        <button className="button centred" onClick={showEarlier}>
          {t("play.earlier")}
        </button>
      ) : (
        <h2 className="title-page">{view.title}</h2>
      )}
      <Problem error={error} />
      {entries
        .filter((entry) => entry.turn < before)
        .map((entry) => (
          <Entry key={entry.turn} entry={entry} names={view.names} onCite={setCited} />
        ))}
      {cited && <Reader world={world} place={cited} onClose={() => setCited(undefined)} />}
    </div>
  );
});

export function Action({ turn, input }: { turn: number; input: string }) {
  const { t } = useTranslation();
  if (turn === 0 && !input) return null;
  return <p className={input ? "action" : "action waited"}>{input || t("play.waited")}</p>;
}

interface EntryProps {
  entry: Schema["Entry"];
  names: Record<string, string>;
  onCite: (citation: Schema["Citation"]) => void;
}

function Entry({ entry, names, onCite }: EntryProps) {
  const { t } = useTranslation();
  return (
    <article className="turn" data-turn={entry.turn}>
      <Action turn={entry.turn} input={entry.input} />
      <Rolls rolls={entry.rolls} names={names} />
      <Prose text={entry.narration} story />
      {entry.facts.length > 0 && (
        <ul className="facts">
          {entry.facts.map((fact, i) => (
            <li key={i}>{fact}</li>
          ))}
        </ul>
      )}
      {entry.citations.length > 0 && (
        <p className="citations">
          {entry.citations.map((citation, i) => (
            <button key={i} title={citation.source} disabled={!citation.section} onClick={() => onCite(citation)}>
              <BookOpen />
              {lastHeading(citation)}
              {citation.page > 0 && `, ${t("common.page", { n: citation.page })}`}
            </button>
          ))}
        </p>
      )}
    </article>
  );
}
