import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { IconButton } from "./IconButton";

interface Props {
  title: string;
  above?: string;
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. Focus goes to its [data-first] element. */
export function Dialog({ title, above, className, onClose, children }: Props) {
  const { t } = useTranslation();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-first]")?.focus();
  }, []);
  return (
    <dialog ref={dialog} className={className} aria-labelledby={heading} onClose={onClose}>
      <header>
        <div>
          {above && <p className="eyebrow">{above}</p>}
          <h2 id={heading}>{title}</h2>
        </div>
        <IconButton icon={X} label={t("common.close")} onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
