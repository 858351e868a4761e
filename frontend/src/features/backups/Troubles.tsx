import "./backups.css";

import { useMutation, useQuery } from "@tanstack/react-query";
import { BookDashed, BookLock, BookUp, History, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api, inWorld, ok, reread, type Schema } from "../../api/client";
import { useWorlds } from "../../api/world";
import { link } from "../../route";
import { Problem } from "../../ui/Problem";
import { Remove } from "../../ui/Remove";

/**
 * The worlds that cannot be played now, each with its remedy. With `only` it tells of that world alone,
 * and shows its children if it knows of nothing wrong with it.
 */
export function Troubles({ only, children }: { only?: string; children?: ReactNode }) {
  const { t } = useTranslation();
  const troubles = useQuery({ queryKey: ["troubles"], queryFn: () => ok(api.GET("/api/troubles")) });
  const worlds = useWorlds();
  if (troubles.isPending || worlds.isPending) return null;
  const wanted = ({ world }: { world: string }) => only === undefined || world === only;
  const troubled = troubles.data?.filter(wanted) ?? [];
  const inUse = worlds.data?.filter((info) => info.in_use && wanted(info)) ?? [];
  if (troubled.length + inUse.length === 0) return children;
  const again = (
    <button className="button" onClick={() => void reread()}>
      {t("backups.again")}
    </button>
  );
  return (
    <section className="troubles" aria-label={t("backups.title")}>
      {troubled.map((trouble) => {
        const { world, kind, message } = trouble;
        if (kind === "damaged") return <Damaged key={world} trouble={trouble} />;
        return kind === "newer" ? (
          <Slip key={world} icon={BookUp} title={t("backups.newer", { world })} about={t("backups.newerAbout")} />
        ) : (
          <Slip key={world} icon={BookLock} title={t("backups.unreadable", { world })} about={message} actions={again} />
        );
      })}
      {inUse.map(({ world }) => (
        <Slip key={world} icon={BookLock} title={t("backups.inUse", { world })} about={t("backups.inUseAbout")} actions={again} />
      ))}
    </section>
  );
}

function Damaged({ trouble: { world, backup, folder } }: { trouble: Schema["Trouble"] }) {
  const { t, i18n } = useTranslation();
  const recover = useMutation({
    mutationFn: () => ok(api.POST("/api/worlds/{world}/recover", { ...inWorld(world), body: {} })),
    onSuccess: () => location.assign(link(world)),
  });
  const offer = ({ time, turn }: Schema["Backup"]) => {
    const when = new Date(time).toLocaleString(i18n.language, { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });
    return t(turn === 0 ? "backups.offerOpening" : "backups.offer", { when, turn });
  };
  return (
    <Slip
      icon={BookDashed}
      title={t("backups.damaged", { world })}
      about={backup ? offer(backup) : t("backups.noBackup")}
      actions={
        <>
          {backup && (
            <button className="button primary" disabled={recover.isPending} onClick={() => recover.mutate()}>
              <History /> {t("backups.recover")}
            </button>
          )}
          <Remove
            label={t("backups.forget", { world })}
            consequence={t("backups.forgetAbout")}
            remove={() => ok(api.DELETE("/api/worlds/{world}", inWorld(world)))}
          />
        </>
      }
    >
      <details>
        <summary>{t("backups.where")}</summary>
        {t("backups.kept")} <code>{folder}</code>
      </details>
      <Problem error={recover.error} />
    </Slip>
  );
}

interface SlipProps {
  icon: LucideIcon;
  title: string;
  about: string;
  actions?: ReactNode;
  children?: ReactNode;
}

function Slip({ icon: Icon, title, about, actions, children }: SlipProps) {
  return (
    <article className="trouble">
      <Icon />
      <div className="trouble-text">
        <h2>{title}</h2>
        <p>{about}</p>
        {children}
      </div>
      {actions && <div className="trouble-actions">{actions}</div>}
    </article>
  );
}
