import "./appearance.css";

import { SunMoon } from "lucide-react";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { aspects, choose, looks, useLook, type Aspect } from "./look";

/** The button and dialog that choose the theme, colours, font and text size of the whole app. */
export function Appearance() {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={SunMoon} label={t("novel.appearance")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("novel.appearance")} className="appearance" onClose={() => setOpen(false)}>
          <p className="specimen">{t("novel.specimen")}</p>
          {aspects.map((aspect) => (
            <Samples key={aspect} aspect={aspect} />
          ))}
          <footer>
            <button className="button" onClick={() => aspects.forEach((aspect) => choose(aspect))}>
              {t("novel.usualLook")}
            </button>
          </footer>
        </Dialog>
      )}
    </>
  );
}

/** A Choice whose pills show what they would choose. */
function Samples({ aspect }: { aspect: Aspect }) {
  const { t } = useTranslation();
  const name = useId();
  const chosen = useLook(aspect);
  return (
    <fieldset className="choice">
      <legend className="eyebrow">{t(`novel.aspect.${aspect}`)}</legend>
      {looks[aspect].map((value) => (
        <label key={value}>
          <input type="radio" name={name} checked={value === chosen} onChange={() => choose(aspect, value)} />
          <span {...{ [`data-${aspect}`]: value }}>{t(`novel.look.${value}`)}</span>
        </label>
      ))}
    </fieldset>
  );
}
