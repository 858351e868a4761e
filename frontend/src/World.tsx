import { ArrowLeft, Brain, Database, Drama, Feather, LibraryBig, Palette, ScanSearch, Workflow } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useView } from "./api/world";
import { Data } from "./features/data/Data";
import { Debugger } from "./features/debug/Debugger";
import { Library } from "./features/library/Library";
import { MemoryPage } from "./features/memory/MemoryPage";
import { Appearance } from "./features/novel/Appearance";
import { Novel } from "./features/novel/Novel";
import { Pipeline } from "./features/pipeline/Pipeline";
import { Table } from "./features/play/Table";
import { Studio } from "./features/studio/Studio";
import { Trace } from "./features/trace/Trace";
import { home, link, pages, type Page } from "./route";
import { Problem } from "./ui/Problem";

const icons = { table: Feather, library: LibraryBig, memory: Brain, trace: ScanSearch, novel: Drama, studio: Palette, pipeline: Workflow, data: Database };
const screens = { table: Table, library: Library, memory: MemoryPage, trace: Trace, novel: Novel, studio: Studio, pipeline: Pipeline, data: Data };

export function World({ world, page }: { world: string; page: Page }) {
  const { t } = useTranslation();
  const { data: view, error } = useView(world);
  const Screen = screens[page];
  return (
    <div className="world">
      <header className="bar">
        <a className="icon-button" href={home} aria-label={t("nav.home")} title={t("nav.home")}>
          <ArrowLeft />
        </a>
        <h1>{view?.title || world}</h1>
        <nav>
          {pages.map((to) => {
            const Icon = icons[to];
            return (
              <a key={to} href={link(world, to)} aria-current={to === page ? "page" : undefined} aria-label={t(`nav.${to}`)}>
                <Icon />
                <span>{t(`nav.${to}`)}</span>
              </a>
            );
          })}
        </nav>
        <Appearance />
      </header>
      {view ? (
        <Screen view={view} />
      ) : (
        <main className="page">
          <Problem error={error} />
        </main>
      )}
      {view && <Debugger view={view} />}
    </div>
  );
}
