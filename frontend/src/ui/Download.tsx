import "./download.css";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { download } from "../api/download";
import { Problem } from "./Problem";

interface Props {
  name: string;
  /** An API address. */
  source: string;
  className?: string;
  children: ReactNode;
}

/** A button that hands the player a file. After it comes the path that the window wrote, or what went wrong. */
export function Download({ name, source, className = "button", children }: Props) {
  const { t } = useTranslation();
  const { mutate, data: path, error, isPending } = useMutation({
    mutationFn: () => download(name, source),
  });
  return (
    <>
      <button type="button" className={className} aria-busy={isPending} onClick={isPending ? undefined : () => mutate()}>
        {children}
      </button>
      {path && (
        <p className="kept hint" role="status">
          {t("common.kept")} <code>{path}</code>
        </p>
      )}
      <Problem error={error} />
    </>
  );
}
