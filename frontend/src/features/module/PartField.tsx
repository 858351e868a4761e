import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";

interface Props {
  parts: Schema["Part"][];
  value: string;
  /** The value that stands for the whole book. */
  whole?: string;
  onChange: (part: string) => void;
}

/** Chooses one adventure from a book's contents. */
export function PartField({ parts, value, whole = "", onChange }: Props) {
  const { t } = useTranslation();
  return (
    <label className="field">
      <span className="eyebrow">{t("module.part")}</span>
      <select value={value} onChange={(e) => onChange(e.target.value)}>
        <option value={whole}>{t("module.whole")}</option>
        {parts.map((part) => (
          <option key={part.heading} value={part.heading}>
            {"\u2003".repeat(part.depth) + part.title}
            {part.page > 0 && ` · ${t("common.page", { n: part.page })}`}
          </option>
        ))}
      </select>
    </label>
  );
}
