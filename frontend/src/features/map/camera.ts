import { middleOf, type Picture } from "./picture";
import type { Chart, Point } from "./types";

/** What is in view: its size and a tile's in CSS pixels, and its corner in tiles. */
export interface Lens {
  width: number;
  height: number;
  tile: number;
  density: number;
  left: number;
  top: number;
}

const zooms = [24, 32, 40, 48, 64, 80];
const easeMs = 380;
/** The tiles that are kept clear around whoever acts, and beyond the map's edge for bubbles and the caption. */
const [room, margin] = [4.5, 1.5];

const within = (n: number, least: number, most: number) => (least > most ? (least + most) / 2 : Math.min(most, Math.max(least, n)));

/** Follows the party, or one character, until the viewer drags it elsewhere. */
export class Camera {
  followed?: string;
  /** It has not yet come to where it is going. */
  gliding = false;
  #zoom: number;
  #at?: Point;
  #held = false;
  #scene?: string;
  #actor?: string;

  constructor(narrow: boolean) {
    this.#zoom = zooms.indexOf(narrow ? 32 : 48);
  }

  follow(id?: string) {
    this.followed = id;
    this.#held = false;
  }

  zoom(steps: number) {
    this.#zoom = within(this.#zoom + steps, 0, zooms.length - 1);
  }

  pan(dx: number, dy: number) {
    if (!this.#at) return;
    this.#held = true;
    this.#at = { x: this.#at.x + dx / this.#tile, y: this.#at.y + dy / this.#tile };
  }

  get #tile() {
    return zooms[this.#zoom] ?? 48;
  }

  /** Moves on by `ms`; Infinity arrives at once. */
  look(picture: Picture, chart: Chart, width: number, height: number, ms: number): Lens {
    const density = Math.min(devicePixelRatio, 2);
    const tile = Math.round(this.#tile * density) / density;
    const half = { x: width / tile / 2, y: height / tile / 2 };
    if (picture.scene !== this.#scene) [this.#scene, this.#at, this.#held] = [picture.scene, undefined, false];

    const find = (id?: string) => picture.figures.find(({ piece }) => piece.id === id);
    const party = middleOf(picture.figures.filter(({ piece }) => piece.kind === "hero" && piece.state !== "dead"));
    // Between ticks nobody acts, and the camera stays where it was.
    this.#actor = picture.actor ?? (ms < Infinity ? this.#actor : undefined);
    const actor = find(this.#actor) ?? picture.figures.find(({ piece }) => piece.kind === "hero") ?? party;
    const edge = chart.tiled ? 0 : margin;
    const aim = (axis: "x" | "y", size: number) => {
      const reach = Math.max(0, half[axis] - room);
      const wanted = this.#held && this.#at ? this.#at[axis] : (find(this.followed)?.[axis] ?? within((party[axis] + actor[axis]) / 2, actor[axis] - reach, actor[axis] + reach)) + 0.5;
      return within(wanted, half[axis] - edge, size - half[axis] + edge);
    };
    const goal = { x: aim("x", chart.width), y: aim("y", chart.height) };
    const from = this.#at ?? goal;
    this.gliding = !this.#held && ms < Infinity && Math.hypot(goal.x - from.x, goal.y - from.y) * tile > 1;
    const part = this.gliding ? 1 - Math.exp(-ms / easeMs) : 1;
    this.#at = { x: from.x + (goal.x - from.x) * part, y: from.y + (goal.y - from.y) * part };
    return { width, height, tile, density, left: this.#at.x - half.x, top: this.#at.y - half.y };
  }
}
