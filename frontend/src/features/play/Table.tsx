import "./table.css";

import { PanelRight } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import { useModel } from "../../api/world";
import { IconButton } from "../../ui/IconButton";
import { Problem } from "../../ui/Problem";
import { ModelOffer } from "../models/ModelOffer";
import { Composer, type ComposerHandle } from "./Composer";
import { Ending } from "./Ending";
import { LiveTurn } from "./LiveTurn";
import { Panel } from "./Panel";
import { Recap } from "./Recap";
import { Transcript } from "./Transcript";
import { useFollowEnd } from "./useFollowEnd";
import { useTurn } from "./useTurn";

export function Table({ view }: { view: Schema["View"] }) {
  const { t } = useTranslation();
  const turn = useTurn(view);
  const { play, running, busy, run } = turn;
  const model = useModel().data;
  const composer = useRef<ComposerHandle>(null);
  const [panelOpen, setPanelOpen] = useState(false);
  const [resumedAt] = useState(view.turn);
  const scroller = useFollowEnd(play?.id);

  // The opening starts by itself once. After a failure or a stop it waits for the button.
  const unopened = view.turn < 0 && !view.archived;
  const opens = unopened && model?.ready && !busy && !play;
  const opened = useRef(false);
  useEffect(() => {
    if (!opens || opened.current) return;
    opened.current = true;
    run({ kind: "begin" });
  }, [opens, run]);

  return (
    <div className="table">
      <main>
        <div className="scroller" ref={scroller}>
          <div className="story" lang={view.lang}>
            <Transcript view={view} before={running ? play?.turn : undefined} />
            {view.turn > 0 && view.turn === resumedAt && !play && !view.archived && <Recap world={view.world} turn={view.turn} />}
            {play && <LiveTurn play={play} names={view.names} />}
            {!running && view.archived && <Ending view={view} turn={turn} />}
            {(model?.offer ?? view.turn < 1) && !view.archived && <ModelOffer />}
            {unopened && !busy && !model?.offer && (play ?? turn.error) && (
              <button className="button primary centred" onClick={() => run({ kind: "begin" })}>
                {t("play.begin")}
              </button>
            )}
          </div>
        </div>
        <div className="desk">
          <Problem error={turn.error} />
          {!view.archived && <Composer ref={composer} view={view} turn={turn} />}
        </div>
      </main>
      <IconButton icon={PanelRight} className="panel-toggle" label={t("play.panel")} aria-expanded={panelOpen} onClick={() => setPanelOpen(!panelOpen)} />
      <Panel
        view={view}
        open={panelOpen}
        onSuggest={(text) => {
          setPanelOpen(false);
          composer.current?.suggest(text);
        }}
      />
    </div>
  );
}
