// Names, bubbles and numbers are elements over the canvas, so that they are set in the page's own type in any script.
import { isFallen, isPerson } from "./art/piece";
import type { Lens } from "./camera";
import type { Picture } from "./picture";
import type { Chart, Point } from "./types";
import { firstName, lettersIn } from "./words";

const [gap, letterPx, linePx] = [6, 6.5, 16];

export class Labels {
  #shown = new Map<string, HTMLElement>();

  constructor(readonly parent: HTMLElement) {}

  /** `word` says what a blow did, where a number does not. */
  show(picture: Picture, chart: Chart, lens: Lens, word: (kind: string) => string) {
    const stale = new Set(this.#shown.keys());
    const label = (key: string, className: string, text: string) => {
      const element = this.#shown.get(key) ?? this.parent.appendChild(document.createElement("span"));
      this.#shown.set(key, element);
      stale.delete(key);
      if (element.className !== className) element.className = className;
      if (element.textContent !== text) element.textContent = text;
      return element;
    };
    const onScreen = ({ x, y }: Point, down: number) => ({ x: (x + 0.5 - lens.left) * lens.tile, y: (y + down - lens.top) * lens.tile });
    const move = (element: HTMLElement, { x, y }: Point) => (element.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`);

    const taken: { x: number; y: number; width: number; height: number }[] = [];
    for (const { actor, kind, text, start } of picture.bubbles) {
      const figure = picture.figures.find(({ piece }) => piece.id === actor);
      const head = figure && onScreen(figure, -0.45);
      if (!head || head.x < 0 || head.x > lens.width || head.y < -lens.tile || head.y > lens.height) continue;
      const key = `bubble ${actor} ${start} ${text}`;
      const fresh = !this.#shown.has(key);
      const element = label(key, `bubble ${kind}`, text);
      const { offsetWidth: width, offsetHeight: height } = element;
      const x = Math.min(Math.max(head.x - width / 2, gap), lens.width - width - gap);
      const [above, below] = [head.y - height - 2 * gap, head.y + 1.9 * lens.tile];
      const hiddenBy = (top: number) =>
        picture.figures.filter((other) => {
          const middle = onScreen(other, 0.3);
          return isPerson(other.piece) && middle.x > x && middle.x < x + width && middle.y > top - gap && middle.y < top + height + gap;
        }).length;
      // A bubble opens on the side of its speaker where it hides fewer people, and stays there.
      let under = fresh ? hiddenBy(below) < hiddenBy(above) : element.hasAttribute("data-under");
      if (above < gap || below + height > lens.height - gap) under = above < gap;
      let y = under ? below : above;
      // A later bubble stacks on those that it would cover.
      const covered = () => taken.find((other) => x < other.x + other.width && other.x < x + width && y < other.y + other.height + gap && other.y < y + height + gap);
      for (let other = covered(); other; other = covered()) y = under ? other.y + other.height + gap + 1 : other.y - height - gap - 1;
      taken.push({ x, y, width, height });
      element.toggleAttribute("data-under", under);
      element.dataset.name = figure.piece.name;
      element.style.setProperty("--tail", `${Math.round(Math.min(Math.max(head.x - x, 16), width - 16))}px`);
      move(element, { x, y });
    }

    // A name is left out where it would run into an earlier one, and the heroes' come first.
    const written: (Point & { half: number })[] = [];
    const fits = (name: string, at: Point) => {
      const half = (lettersIn(name) * letterPx) / 2;
      const free = !written.some((other) => Math.abs(other.x - at.x) < other.half + half && Math.abs(other.y - at.y) < linePx);
      if (free) written.push({ ...at, half });
      return free;
    };
    const heroes = picture.figures.filter(({ piece }) => piece.kind === "hero");
    for (const figure of new Set([...heroes, ...picture.figures])) {
      const { id, name, kind, state, hp = 0, hp_max: most = 0 } = figure.piece;
      if (!isPerson(figure.piece) || (state === "dead" && kind !== "hero")) continue;
      const at = onScreen(figure, 0.86);
      const short = kind === "hero" ? firstName(name) : name;
      const onAHead = picture.figures.some(({ piece, x, y }) => isPerson(piece) && !isFallen(piece) && Math.abs(x - figure.x) < 0.6 && Math.abs(y - figure.y - 1) < 0.4);
      const element = label(`tag ${id}`, `tag ${kind}-tag${hp < most || kind === "monster" ? " hurt" : ""}`, !onAHead && fits(short, at) ? short : "");
      Object.assign(element.dataset, { id, at: `${figure.x.toFixed(2)},${figure.y.toFixed(2)}` });
      element.style.setProperty("--health", `${most ? (100 * hp) / most : 100}%`);
      move(element, at);
    }
    for (const mark of chart.marks) {
      const nearest = Math.min(...heroes.map(({ x, y }) => Math.hypot(x - mark.x, y - mark.y)));
      const at = onScreen(mark, 0.9);
      if (nearest < 5 && nearest > 1.6 && fits(mark.name, at)) move(label(`mark ${mark.x} ${mark.y}`, "mark", mark.name), at);
    }
    for (const toll of picture.tolls) {
      const text = toll.kind === "hit" ? `−${toll.amount}${toll.critical ? "!" : ""}` : toll.amount > 0 ? `+${toll.amount}` : word(toll.kind);
      const element = label(`toll ${toll.key}`, `toll ${toll.kind}`, text);
      element.style.opacity = String(toll.alpha);
      move(element, onScreen(toll, -0.7));
    }
    for (const key of stale) {
      this.#shown.get(key)?.remove();
      this.#shown.delete(key);
    }
  }
}
