import { useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "./Dialog";
import { IconButton } from "./IconButton";
import { Problem } from "./Problem";

interface Props {
  label: string;
  consequence: string;
  remove: () => Promise<unknown>;
}

/** A button that asks before it removes something. */
export function Remove({ label, consequence, remove }: Props) {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const removal = useMutation({ mutationFn: remove, onSuccess: () => setAsking(false) });
  const cancel = () => {
    removal.reset();
    setAsking(false);
  };
  return (
    <>
      <IconButton icon={Trash2} className="remove" label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={label} className="narrow" onClose={cancel}>
          <p>{consequence}</p>
          <Problem error={removal.error} />
          <footer>
            <button className="button" data-first onClick={cancel}>
              {t("common.keep")}
            </button>
            <button className="button primary" disabled={removal.isPending} onClick={() => removal.mutate()}>
              {t("common.delete")}
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}
