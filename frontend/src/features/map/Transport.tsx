import { Pause, Play, SkipBack, StepForward, Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { IconButton } from "../../ui/IconButton";
import { speeds, useClock, type Clock } from "./clock";

interface Props {
  clock: Clock;
  last: number;
  /** Without it nothing can be undone just now. */
  onUndo?: () => void;
}

export function Transport({ clock, last, onUndo }: Props) {
  const { t } = useTranslation();
  const tick = useClock(clock, ({ place }) => place.tick);
  const speed = useClock(clock, ({ place }) => place.speed);
  const moving = useClock(clock, (now) => now.moving);
  const where = t("map.tickOf", { tick, last });
  return (
    <div className="map-transport" role="group" aria-label={t("map.replay")}>
      <IconButton icon={SkipBack} label={t("map.back")} aria-disabled={tick === 0} onClick={() => clock.seek(Math.max(0, tick - 1))} />
      <IconButton icon={moving ? Pause : Play} className="primary" label={t(moving ? "map.pause" : "map.play")} onClick={() => clock.play(!moving)} />
      <IconButton icon={StepForward} label={t("map.step")} onClick={() => clock.step()} />
      <input type="range" aria-label={t("map.seek")} aria-valuetext={where} min={0} max={last} value={tick} onChange={(event) => clock.seek(event.target.valueAsNumber)} />
      <span className="map-where">{where}</span>
      <div className="map-speeds" role="radiogroup" aria-label={t("map.speed")}>
        {speeds.map((value) => (
          <label key={value}>
            <input type="radio" name="speed" checked={value === speed} onChange={() => clock.set({ speed: value })} />
            <span>{value}×</span>
          </label>
        ))}
      </div>
      <IconButton icon={Undo2} label={t("map.undo")} aria-disabled={!onUndo} onClick={onUndo} />
    </div>
  );
}
