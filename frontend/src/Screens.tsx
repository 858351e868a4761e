import "./screens.css";

import { Brain, Database, Drama, Feather, Gauge, LibraryBig, MapIcon, Palette, ScanSearch, Workflow, Wrench } from "lucide-react";
import { useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { authorPages, link, playerPages, type Page } from "./route";

const icons = { map: MapIcon, table: Feather, novel: Drama, library: LibraryBig, memory: Brain, studio: Palette, pipeline: Workflow, trace: ScanSearch, data: Database, tuning: Gauge };

/** The player's screens, then the author's. On a narrow screen those fold into one button. */
export function Screens({ world, page, party }: { world: string; page: Page; party?: boolean }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  const fold = () => {
    if (open) toggle.current?.focus();
    setOpen(false);
  };
  const tab = (to: Page) => {
    const Icon = icons[to];
    return (
      <a key={to} href={link(world, to)} aria-current={to === page ? "page" : undefined} onClick={fold}>
        <Icon />
        {t(`nav.${to}`)}
      </a>
    );
  };
  const tool = authorPages.find((to) => to === page);

  return (
    <nav className="screens" aria-label={t("nav.screens")}>
      {(party || page === "map") && tab("map")}
      {playerPages.map(tab)}
      <div
        className="backstage"
        onBlur={(event) => setOpen(open && event.currentTarget.contains(event.relatedTarget))}
        onKeyDown={(event) => {
          if (event.key === "Escape") fold();
        }}
      >
        <button ref={toggle} aria-expanded={open} data-current={tool} onClick={() => setOpen(!open)}>
          <Wrench />
          {t(`nav.${tool ?? "tools"}`)}
        </button>
        {/* WebKit gives no focus to a clicked link, so the list would close before the click. */}
        <div role="group" aria-label={t("nav.tools")} onMouseDown={(event) => event.preventDefault()}>
          {authorPages.map(tab)}
        </div>
      </div>
    </nav>
  );
}
