import "react-image-crop/dist/ReactCrop.css";

import { useEffect, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import ReactCrop, { type PercentCrop } from "react-image-crop";
import { frameOf, storedSize, wholeCrop } from "./crop";

interface Props {
  image: HTMLImageElement;
  slot: string;
  busy: boolean;
  onKeep: (crop: PercentCrop) => void;
  onBack: () => void;
}

export function Cropper({ image, slot, busy, onKeep, onBack }: Props) {
  const { t } = useTranslation();
  const [crop, setCrop] = useState(() => wholeCrop(image, slot));
  const keep = useRef<HTMLButtonElement>(null);
  useEffect(() => keep.current?.focus(), []);
  return (
    <>
      <div className="cropper">
        <ReactCrop
          crop={crop}
          aspect={frameOf(slot).aspect}
          circularCrop={slot === "portrait"}
          minWidth={16}
          minHeight={16}
          keepSelection
          onChange={(_, next) => setCrop(next)}
          ariaLabels={{
            cropArea: t("novel.cropArea"),
            nwDragHandle: t("novel.cropCorner.nw"),
            nDragHandle: t("novel.cropCorner.n"),
            neDragHandle: t("novel.cropCorner.ne"),
            eDragHandle: t("novel.cropCorner.e"),
            seDragHandle: t("novel.cropCorner.se"),
            sDragHandle: t("novel.cropCorner.s"),
            swDragHandle: t("novel.cropCorner.sw"),
            wDragHandle: t("novel.cropCorner.w"),
          }}
        >
          <img src={image.src} alt="" />
        </ReactCrop>
      </div>
      <p className="hint">{t("novel.cropHint")}</p>
      <footer>
        <small role="status">{t("novel.cropSize", storedSize(image, crop, slot))}</small>
        <button className="button" onClick={onBack}>
          {t("novel.back")}
        </button>
        <button ref={keep} className="button primary" disabled={busy} onClick={() => onKeep(crop)}>
          {t("novel.keep")}
        </button>
      </footer>
    </>
  );
}
