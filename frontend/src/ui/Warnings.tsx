import { useTranslation } from "react-i18next";

export function Warnings({ warnings, open }: { warnings: string[]; open?: boolean }) {
  const { t } = useTranslation();
  if (warnings.length === 0) return null;
  return (
    <details className="warnings" open={open}>
      <summary>{t("common.warnings", { n: warnings.length })}</summary>
      <ul>
        {warnings.map((warning, i) => (
          <li key={i}>{warning}</li>
        ))}
      </ul>
    </details>
  );
}
