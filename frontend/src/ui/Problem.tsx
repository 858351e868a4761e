import { CircleAlert } from "lucide-react";
import { useTranslation } from "react-i18next";

/** Shows an error, if there is one. */
export function Problem({ error }: { error?: Error | string | null }) {
  const { t } = useTranslation();
  if (!error) return null;
  // A fetch that gets no answer throws a TypeError whose wording differs by browser.
  const message = error instanceof TypeError ? t("common.lost") : typeof error === "string" ? error : error.message;
  return (
    <p className="problem" role="alert">
      <CircleAlert />
      <span>{message}</span>
    </p>
  );
}
