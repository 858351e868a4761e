import { useQuery } from "@tanstack/react-query";
import { LocateFixed, Minus, Plus } from "lucide-react";
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { api, imageAddress, ok } from "../../api/client";
import { IconButton } from "../../ui/IconButton";
import { Problem } from "../../ui/Problem";
import type { Clock } from "./clock";
import type { Projector } from "./projector";

/** The drawing code is a file of its own, fetched with the first map. */
const drawing = () => import("./projector");

async function sceneryOf(world: string, scene: string) {
  const chart = await ok(api.GET("/api/worlds/{world}/map", { params: { path: { world }, query: { scene } } }));
  const pictures = (chart.tiled?.tilesets ?? []).map(async ({ image }) => {
    const picture = Object.assign(new Image(), { src: imageAddress(world, image) });
    await picture.decode();
    return picture;
  });
  return (await drawing()).scenery(scene, chart, await Promise.all(pictures));
}

const arrows: Record<string, [number, number] | undefined> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [panPx, wheelPx] = [64, 100];

interface Props {
  world: string;
  clock: Clock;
  scene: string;
  /** Says in words what the canvas shows. */
  label: string;
  followed?: string;
  onFollow: (id?: string) => void;
  children: ReactNode;
}

/** The map itself, with the camera's controls. */
export function Scene({ world, clock, scene, label, followed, onFollow, children }: Props) {
  const { t } = useTranslation();
  const host = useRef<HTMLDivElement>(null);
  const dragged = useRef({ x: 0, y: 0, far: 0 });
  const wheeled = useRef(0);
  const [projector, setProjector] = useState<Projector>();
  const [failure, setFailure] = useState<Error>();
  // No tick changes a map, so it is read once each time that its scene is shown.
  const scenery = useQuery({ queryKey: ["map", world, scene], queryFn: () => sceneryOf(world, scene), staleTime: "static", gcTime: 0, structuralSharing: false });

  useEffect(() => {
    const element = host.current as HTMLElement;
    const opening = drawing().then(({ Projector }) => Projector.open(element, clock));
    opening.then(setProjector, setFailure);
    return () => void opening.then((opened) => opened.close(), () => undefined);
  }, [clock]);
  useEffect(() => projector?.show(scenery.data, { miss: t("map.miss"), down: t("map.state.down"), dead: t("map.state.dead"), stable: t("map.stable") }), [projector, scenery.data, t]);
  useEffect(() => projector?.aim((camera) => camera.follow(followed)), [projector, followed]);

  const zoom = (steps: number) => projector?.aim((camera) => camera.zoom(steps));
  const pan = (dx: number, dy: number) => projector?.aim((camera) => camera.pan(dx, dy));
  const pressed = (event: KeyboardEvent) => {
    const arrow = arrows[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) pan(arrow[0] * panPx, arrow[1] * panPx);
    else if ("+=-".includes(event.key)) zoom(event.key === "-" ? -1 : 1);
    else if (event.key === " ") clock.play(!clock.moving);
    else return;
    event.preventDefault();
  };

  return (
    <div className="map-scene">
      <div
        ref={host}
        className="map-canvas"
        role="img"
        aria-label={label}
        aria-description={t("map.keys")}
        tabIndex={0}
        onKeyDown={pressed}
        onWheel={({ deltaY }) => {
          // On a narrow screen the wheel scrolls down to the panels.
          if (matchMedia("(max-width: 56rem)").matches) return;
          wheeled.current += deltaY;
          if (Math.abs(wheeled.current) < wheelPx) return;
          zoom(-Math.sign(wheeled.current));
          wheeled.current = 0;
        }}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          dragged.current = { x: event.clientX, y: event.clientY, far: 0 };
        }}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          if (!currentTarget.hasPointerCapture(pointerId)) return;
          const { x, y, far } = dragged.current;
          dragged.current = { x: clientX, y: clientY, far: far + Math.hypot(x - clientX, y - clientY) };
          if (dragged.current.far > 4) pan(x - clientX, y - clientY);
        }}
        onClick={({ clientX, clientY }) => {
          const id = dragged.current.far <= 4 && projector?.personAt(clientX, clientY);
          if (id) onFollow(id === followed ? undefined : id);
        }}
      />
      {children}
      <div className="map-lens">
        <IconButton icon={Plus} label={t("map.zoomIn")} onClick={() => zoom(1)} />
        <IconButton icon={Minus} label={t("map.zoomOut")} onClick={() => zoom(-1)} />
        <IconButton
          icon={LocateFixed}
          label={t("map.recentre")}
          onClick={() => {
            onFollow(undefined);
            projector?.aim((camera) => camera.follow());
          }}
        />
      </div>
      <Problem error={failure ?? scenery.error} />
    </div>
  );
}
