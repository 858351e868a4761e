import { land } from "./art/land";
import { isPerson } from "./art/piece";
import { tiled } from "./art/tiled";
import { Camera, type Lens } from "./camera";
import { prefersCalm, type Clock } from "./clock";
import { Labels } from "./labels";
import { pictureAt, type Picture } from "./picture";
import { Stage, type Scenery } from "./stage";
import type { Chart } from "./types";

/** About 30 frames a second, which leaves the processor to the model. */
const frameMs = 28;

export function scenery(scene: string, chart: Chart, pictures: HTMLImageElement[]): Scenery {
  return { scene, chart, painter: chart.tiled ? tiled(chart.tiled, pictures) : land(chart) };
}

/** Shows the clock's moment in an element. It draws only when the picture has changed. */
export class Projector {
  #camera: Camera;
  #labels: Labels;
  #scenery?: Scenery;
  #words: Record<string, string> = {};
  #frame?: number;
  #last?: { at: number; tick: number; picture: Picture; lens: Lens; drawn: string };
  #stop: () => void;

  static async open(host: HTMLElement, clock: Clock) {
    return new Projector(host, clock, await Stage.open());
  }

  private constructor(
    private host: HTMLElement,
    private clock: Clock,
    private stage: Stage,
  ) {
    this.#camera = new Camera(host.clientWidth < 560);
    this.#labels = new Labels(Object.assign(document.createElement("div"), { className: "map-labels" }));
    host.append(stage.canvas, this.#labels.parent);
    const resized = new ResizeObserver(this.#request);
    resized.observe(host);
    const unsubscribe = clock.subscribe(this.#request);
    this.#stop = () => {
      resized.disconnect();
      unsubscribe();
    };
  }

  close() {
    this.#stop();
    cancelAnimationFrame(this.#frame ?? 0);
    this.#scenery = undefined;
    this.#labels.parent.remove();
    this.stage.close();
  }

  /** `words` name the effects that have no number. */
  show(next: Scenery | undefined, words: Record<string, string>) {
    [this.#scenery, this.#words, this.#last] = [next, words, undefined];
    this.#request();
  }

  aim(change: (camera: Camera) => void) {
    change(this.#camera);
    this.#request();
  }

  personAt(clientX: number, clientY: number) {
    if (!this.#last) return;
    const { picture, lens } = this.#last;
    const corner = this.host.getBoundingClientRect();
    const [x, y] = [lens.left + (clientX - corner.x) / lens.tile - 0.5, lens.top + (clientY - corner.y) / lens.tile - 0.35];
    return picture.figures.find((figure) => isPerson(figure.piece) && Math.abs(figure.x - x) < 0.5 && Math.abs(figure.y - y) < 0.6)?.piece.id;
  }

  #request = () => {
    this.#frame ??= requestAnimationFrame((now) => {
      this.#frame = undefined;
      if (this.#last && now - this.#last.at < frameMs) this.#request();
      else this.#draw(now);
    });
  };

  #draw(now: number) {
    const { score, place, moving } = this.clock;
    const { clientWidth: width, clientHeight: height } = this.host;
    if (!score || !this.#scenery || width * height === 0) return;
    const calm = prefersCalm();
    const picture = pictureAt(score, place.ms, calm);
    if (picture.scene !== this.#scenery.scene) return;

    const last = this.#last;
    const sought = !last || ![0, moving ? 1 : 0].includes(place.tick - last.tick);
    const lens = this.#camera.look(picture, this.#scenery.chart, width, height, sought || calm ? Infinity : Math.min(now - last.at, 100) * (moving ? place.speed : 2));
    const drawn = JSON.stringify([picture, lens, this.#camera.followed]);
    this.#last = { at: now, tick: place.tick, picture, lens, drawn };
    if (this.#camera.gliding) this.#request();
    if (drawn === last?.drawn) return;
    this.stage.draw(this.#scenery, picture, lens, this.#camera.followed);
    this.#labels.show(picture, this.#scenery.chart, lens, (kind) => this.#words[kind] ?? "");
    this.host.style.opacity = String(1 - picture.veil);
  }
}
