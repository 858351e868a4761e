import { useTranslation } from "react-i18next";
import type { Schema } from "../../api/client";
import type { Plan } from "./useTuning";

/** A model that is known only by its path goes by its file's name. */
export const shortName = (name: string) => name.replace(/^.*[/\\]/, "");

export function useWords() {
  const { t, i18n } = useTranslation();
  const number = (n: number, digits = 0) => n.toLocaleString(i18n.language, { maximumFractionDigits: digits });
  const memory = (bytes: number) =>
    bytes >= 2 ** 30 ? t("tuning.gib", { n: number(bytes / 2 ** 30, 1) }) : t("tuning.mib", { n: number(Math.ceil(bytes / 2 ** 20)) });
  const placement = ({ ctx, kv, gpu_layers, cpu_expert_layers }: Omit<Schema["Alternative"], "model">) =>
    [
      t("tuning.tokens", { n: number(ctx) }),
      kv,
      gpu_layers > 0 ? t("tuning.layersOnCard", { n: gpu_layers }) : t("tuning.onProcessor"),
      cpu_expert_layers > 0 && t("tuning.expertsInRam", { n: cpu_expert_layers }),
    ]
      .filter(Boolean)
      .join(" · ");
  const shortfall = ({ short_vram_bytes: vram, short_ram_bytes: ram, fits_alone, instead }: Plan) =>
    [
      vram > 0 && t("tuning.shortVram", { size: memory(vram) }),
      ram > 0 && t("tuning.shortRam", { size: memory(ram) }),
      fits_alone ? t("tuning.fitsAlone") : instead ? t("tuning.instead", { name: shortName(instead.model), settings: placement(instead) }) : t("tuning.nothingFits"),
    ]
      .filter(Boolean)
      .join(" ");
  return { number, memory, placement, shortfall };
}
