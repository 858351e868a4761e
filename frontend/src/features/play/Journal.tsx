import { useQuery } from "@tanstack/react-query";
import { Search } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, inWorld, ok, type Schema } from "../../api/client";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Problem";

interface Props {
  view: Schema["View"];
  onOpen: (turn: number) => void;
  onClose: () => void;
}

/** The journal opens at its newest line. */
function focus(newest: HTMLButtonElement | null) {
  newest?.focus();
}

/** The story as a table of contents: a line for each turn, under the place where it ended. */
export function Journal({ view, onOpen, onClose }: Props) {
  const { t } = useTranslation();
  const { data: chapters, error } = useQuery({
    queryKey: ["journal", view.world],
    queryFn: () => ok(api.GET("/api/worlds/{world}/journal", inWorld(view.world))),
    gcTime: 0,
  });
  return (
    <Dialog className="journal" title={t("journal.title")} above={view.title} onClose={onClose}>
      <Problem error={error} />
      {chapters?.length === 0 && <p className="blurb">{t("journal.empty")}</p>}
      <div className="chapters" lang={view.lang}>
        {chapters?.map(({ place, notes }, i) => (
          <section key={i}>
            <h3 className="ruled">{place}</h3>
            <ol>
              {notes.map(({ turn, summary, clues }) => (
                <li key={turn}>
                  <button ref={turn === view.turn ? focus : undefined} onClick={() => onOpen(turn)}>
                    <b>{turn || "§"}</b>
                    <span>
                      {summary}
                      {clues.map((clue) => (
                        <small key={clue}>
                          <Search /> {clue}
                        </small>
                      ))}
                    </span>
                  </button>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
