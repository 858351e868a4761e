import { X } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useFeed } from "../api/feed";
import { useTerm } from "../i18n";
import { IconButton } from "./IconButton";

export function Notices() {
  const { t } = useTranslation();
  const term = useTerm();
  const { notices, lost } = useFeed((feed) => feed);
  const [read, setRead] = useState<number[]>([]);
  return (
    <div className="notices" aria-live="polite">
      {lost && <p>{t("common.lost")}</p>}
      {notices
        .filter(({ text }, i) => notices.findLastIndex((later) => later.text === text) === i)
        .filter(({ id }) => !read.includes(id))
        .map(({ id, text }) => (
          <p key={id}>
            <span>{term("notice", text)}</span>
            <IconButton icon={X} label={t("common.close")} onClick={() => setRead([...read, id])} />
          </p>
        ))}
    </div>
  );
}
