import type { Chart } from "../types";
import { box, cell, glow, line, noise, oval, pick, placed, shape, type Pen } from "./pen";
import { house, shine, standing } from "./standing";

/** A rectangle of tiles. The right and bottom edges are outside it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Paints part of a map. `above` goes over the figures. */
export interface Painter {
  below: (pen: Pen, area: Area) => void;
  above?: (pen: Pen, area: Area) => void;
}

export const underground = (chart: Chart) => ["dungeon", "cave", "interior"].includes(chart.kind);

const grounds = `.*":o;s=_r-,~`;
const floors: Record<string, string> = { dungeon: "-", cave: ",", interior: "_" };

function each({ left, top, right, bottom }: Area, paint: (x: number, y: number) => void) {
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) paint(x, y);
}

/** Joins the middles of neighbouring tiles with thick round strokes, which gives roads and shores their curves. */
function flow(pen: Pen, area: Area, has: (x: number, y: number) => boolean, coats: [colour: string, width: number][]) {
  const path = new Path2D();
  const middle = (x: number, y: number) => [(x + 0.43 + 0.14 * noise(x, y, 1)) * cell, (y + 0.43 + 0.14 * noise(x, y, 2)) * cell] as const;
  each(area, (x, y) => {
    if (!has(x, y)) return;
    const [px, py] = middle(x, y);
    path.moveTo(px, py);
    path.lineTo(px + 0.1, py);
    for (const [dx, dy] of [[1, 0], [0, 1], [1, 1], [-1, 1]] as const) {
      if (!has(x + dx, y + dy)) continue;
      path.moveTo(px, py);
      path.lineTo(...middle(x + dx, y + dy));
    }
  });
  for (const [colour, width] of coats) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  }
}

type Chance = (salt: number) => number;
type Near = (dx: number, dy: number) => string;

function tuft(pen: Pen, x: number, y: number, height: number, colour: string) {
  line(pen, `M${x - 2} ${y}l-2 ${-height * 0.7}M${x} ${y}v${-height}M${x + 2} ${y}l2.5 ${-height * 0.75}`, colour, 1.3);
}

function pebbles(pen: Pen, chance: Chance, colour: string) {
  for (let i = 0; i < chance(3) * 3; i++) oval(pen, 10 + 28 * chance(10 + i), 10 + 28 * chance(20 + i), 1.4 + 1.6 * chance(30 + i), 1.3, colour);
}

// What lies flat on each kind of ground, with the tile's corner as the origin.
const surfaces: Record<string, (pen: Pen, chance: Chance, near: Near) => void> = {
  "."(pen, chance) {
    if (chance(3) < 0.55) tuft(pen, 8 + 32 * chance(4), 12 + 30 * chance(5), 6, chance(6) < 0.6 ? "#6f9650" : "#b3c97c");
    if (chance(7) < 0.08) oval(pen, 8 + 32 * chance(8), 8 + 32 * chance(9), 1.8, 1.6, "#fbf6dc");
  },
  "*"(pen, chance) {
    const petals = pick(["#fbf3dc", "#f2c94c", "#e68a94", "#b9a4e6"], chance(3));
    for (let i = 0; i < 5; i++) {
      const [x, y] = [5 + 38 * chance(10 + i), 6 + 34 * chance(20 + i)];
      line(pen, `M${x} ${y}v6l3-2`, "#5c8545", 1.2);
      for (let p = 0; p < 5; p++) oval(pen, x + 2.2 * Math.sin(p * 1.26), y + 2 * Math.cos(p * 1.26), 1.6, 1.6, petals);
      oval(pen, x, y, 1.2, 1.2, "#c9822c");
    }
  },
  '"'(pen, chance) {
    glow(pen, 24, 26, 38, "#5f8f4c55");
    for (let i = 0; i < 7; i++) tuft(pen, 3 + 42 * chance(10 + i), 10 + i * 6, 9 + 5 * chance(20 + i), i % 3 ? "#628c4a" : "#b7c873");
  },
  ":": (pen, chance) => pebbles(pen, chance, "#b99c6a"),
  s: (pen, chance) => pebbles(pen, chance, "#d2bb86"),
  ",": (pen, chance) => pebbles(pen, chance, "#5f5144"),
  o(pen, chance) {
    for (let i = 0; i < 12; i++) {
      const [x, y] = [(i % 3) * 16 + (Math.floor(i / 3) % 2) * 6 - 2, Math.floor(i / 3) * 12];
      if (chance(40 + i) < 0.9) box(pen, x + chance(i), y + 1, 14, 10, 4.5, pick(["#d3c6a6", "#cbbe9f", "#d9cdae", "#c7bb9f"], chance(20 + i)));
    }
  },
  ";"(pen, chance) {
    for (const y of [12, 28, 44]) {
      line(pen, `M3 ${y}H45`, "#7d5d3b", 3);
      for (let x = 6; x < cell; x += 9) tuft(pen, x, y, 8 + 4 * chance(x + y), chance(x * y) < 0.7 ? "#e2c260" : "#c9b04e");
    }
  },
  "~"(pen, chance) {
    if (chance(3) < 0.6) line(pen, `M${12 + 12 * chance(4)} ${14 + 20 * chance(5)}q3 3 6 0q3 3 6 0`, "#c5e6e4aa", 1.4);
    else if (chance(3) > 0.92) shape(pen, "M24 24l6-3a7 5 0 1 0 0 5z", "#7fb069");
  },
  "="(pen, chance, near) {
    // Planks lie across the way, and the way runs to the nearer bank.
    const span = (dx: number, dy: number) => [1, 2, 3, 4].map((n) => near(dx * n, dy * n)).find((tile) => tile !== "=") === "~";
    const upright = span(1, 0) && span(-1, 0) && !(span(0, 1) && span(0, -1));
    if (upright) pen.transform(0, 1, 1, 0, 0, 0);
    for (let i = 0; i < 5; i++) box(pen, i * 9.6, 0, 9.6, cell, 1, pick(["#b98b55", "#ad7f4b", "#c4965e"], chance(i)), "#6f4a29");
    for (const side of [-1, 1]) {
      if ((upright ? near(side, 0) : near(0, side)) === "=") continue;
      line(pen, `M0 ${24 + side * 22}H48`, "#8a6238", 3, "#4d341f");
      for (const x of [0, 48]) oval(pen, x, 24 + side * 22, 3.4, 3.4, "#a0713f", "#4d341f");
    }
  },
  _(pen, chance) {
    for (let i = 0; i < 4; i++) {
      box(pen, 0, i * 12, cell, 12, 0, pick(["#b98b58", "#b28451", "#bf925e"], chance(i)));
      line(pen, `M0 ${i * 12}H48M${6 + 36 * chance(10 + i)} ${i * 12}v12`, "#86603a", 1);
    }
  },
  r(pen, _, near) {
    box(pen, 0, 0, cell, cell, 0, "#8f3b38");
    shape(pen, "M24 13l9 11-9 11-9-11z", "#b8704a");
    const hems = [[0, -1, "M0 3H48"], [0, 1, "M0 45H48"], [-1, 0, "M3 0V48"], [1, 0, "M45 0V48"]] as const;
    for (const [dx, dy, d] of hems) if (near(dx, dy) !== "r") line(pen, d, "#dcb45e", 2.4);
  },
  "-"(pen, chance) {
    box(pen, 0, 0, cell, cell, 0, "#5d5750");
    const split = 18 + 12 * chance(3);
    const slabs = chance(4) < 0.5 ? [[0, 0, split, 24], [split, 0, 48 - split, 24], [0, 24, 48 - split, 24], [48 - split, 24, split, 24]] : [[0, 0, split, 48], [split, 0, 48 - split, 24], [split, 24, 48 - split, 24]];
    slabs.forEach(([x = 0, y = 0, w = 0, h = 0], i) => box(pen, x + 0.7, y + 0.7, w - 1.4, h - 1.4, 2.5, pick(["#8b8375", "#847d71", "#928a7b", "#7f7a70"], chance(10 + i))));
    if (chance(5) < 0.14) line(pen, "M10 8l6 7-2 6 7 5", "#5d5750", 1);
    if (chance(6) < 0.12) glow(pen, 24, 24, 20, "#5f8a4a77");
  },
};

/** Paints a generated map. Its edge tiles go on for ever, so that a small map still fills the screen. */
export function land(chart: Chart): Painter {
  const within = (n: number, size: number) => Math.min(Math.max(n, 0), size - 1);
  const tile = (x: number, y: number) => chart.rows[within(y, chart.height)]?.[within(x, chart.width)] ?? " ";
  const usual = floors[chart.kind] ?? ".";
  /** A barrel or a well stands on whatever most of its neighbours are. */
  const ground = (x: number, y: number) => {
    const here = tile(x, y);
    if (grounds.includes(here)) return here;
    if (!"wtclI%".includes(here)) return usual;
    const around = [tile(x - 1, y), tile(x + 1, y), tile(x, y - 1), tile(x, y + 1)];
    return around.find((kind, i) => "o:s_r-,".includes(kind) && around.indexOf(kind) < i) ?? usual;
  };
  const [base, light, dark] = underground(chart) ? ["#756555", "#8a786244", "#54473c44"] : ["#8fb062", "#b9cc7466", "#5f935666"];

  return {
    below(pen, { left, top, right, bottom }) {
      // Crowns, shadows and glows reach in from the tiles around.
      const area = { left: left - 2, top: top - 2, right: right + 2, bottom: bottom + 2 };
      const onTile = (paint: (here: Chance, x: number, y: number) => void) =>
        each(area, (x, y) => placed(pen, x * cell, y * cell, () => paint((salt) => noise(x, y, salt), x, y)));
      const of = (kinds: string) => (x: number, y: number) => kinds.includes(ground(x, y));

      box(pen, area.left * cell, area.top * cell, (right - left + 4) * cell, (bottom - top + 4) * cell, 0, base);
      onTile((chance) => {
        if (chance(50) < 0.22) glow(pen, 24, 24, 60 + 50 * chance(51), chance(52) < 0.5 ? light : dark);
      });
      flow(pen, area, of(";"), [["#7f9a54", 60], ["#9a7649", 53]]);
      if (!underground(chart)) flow(pen, area, of(","), [["#8a8a58", 56], ["#8b7558", 49]]);
      flow(pen, area, of("s"), [["#b9bd7c", 60], ["#e6d4a2", 52]]);
      flow(pen, area, of(":o="), [["#a6ad69", 54], ["#c4a972", 46], ["#d6bd88", 40]]);
      flow(pen, area, of("o"), [["#a9a472", 58], ["#bbad8c", 53]]);
      flow(pen, area, of("~="), [[underground(chart) ? "#4a4540" : "#cfc48e", 62], ["#b7dcd2", 53], ["#6fb0b8", 48], ["#5c9fb0", 36]]);
      onTile((chance, x, y) => surfaces[ground(x, y)]?.(pen, chance, (dx, dy) => ground(x + dx, y + dy)));

      const plots = chart.houses.filter(({ x, width }) => x < area.right && x + width > area.left);
      for (let y = area.top; y < area.bottom; y++) {
        for (let x = area.left; x < area.right; x++) {
          placed(pen, x * cell, y * cell, () => standing[tile(x, y)]?.(pen, (salt) => noise(x, y, salt), (dx, dy) => tile(x + dx, y + dy)));
        }
        for (const plot of plots) {
          // One that ends below the area still has its roof in it.
          if (plot.y <= y && Math.min(plot.y + plot.height, area.bottom) === y + 1) house(pen, plot, chart.rows[plot.y + plot.height - 1] ?? "");
        }
      }
      onTile((chance, x, y) => shine(pen, chance, (dx, dy) => tile(x + dx, y + dy)));
    },
  };
}
