import type { Chart } from "../types";
import { box, cell, glow, ink, line, noise, oval, pick, placed, shape, type Pen } from "./pen";
import { thingOf } from "./things";

/** Paints what stands on a tile, whose corner is the origin. */
type Standing = (pen: Pen, chance: (salt: number) => number, near: (dx: number, dy: number) => string) => void;

const shadow = "#1d2b1e38";
const deep = "#17151b";
const solid = (tile: string) => "#X ".includes(tile);

type Leaves = readonly [dark: string, middle: string, light: string];
const greens: Leaves = ["#3d6b45", "#54884c", "#79a75a"];

function crown(pen: Pen, [dark, middle, light]: Leaves, chance: (salt: number) => number) {
  const lobes = Array.from({ length: 7 }, (_, i) => [15 * Math.cos(i * 0.9 + chance(1)), 12 * Math.sin(i * 0.9 + chance(1)), 11 + 3 * chance(10 + i)] as const);
  for (const [x, y, r] of lobes) oval(pen, x, y, r + 1.2, r + 1.2, "#2a4733");
  for (const [x, y, r] of lobes) oval(pen, x, y, r, r, dark);
  for (const [x, y, r] of lobes) oval(pen, x * 0.8 - 1.5, y * 0.72 - 4, r * 0.9, r * 0.85, middle);
  for (const [x, y, r] of lobes) if (x + y < 4) oval(pen, x * 0.7 - 2, y * 0.7 - 6, r * 0.5, r * 0.42, light);
}

const thing =
  (words: string): Standing =>
  (pen) => {
    oval(pen, 26, 40, 18, 6, shadow);
    placed(pen, 24, 39, () => thingOf(words)(pen, false));
  };

/** A block with a lit rim where it meets open ground, and a face where it is seen from the south. */
function block(top: string, rim: string, face: Standing): Standing {
  return (pen, chance, near) => {
    const faced = !solid(near(0, 1));
    const foot = faced ? 16 : cell;
    box(pen, -0.4, -0.4, cell + 0.8, foot + 0.8, 0, top);
    if (chance(3) < 0.6) box(pen, 6 + 18 * chance(4), 3 + (foot - 16) * chance(5), 16, 8, 3, "#ffffff0a");
    if (faced) {
      face(pen, chance, near);
      box(pen, 0, cell, cell, 7, 0, "#0000002e");
      box(pen, -0.4, 12, cell + 0.8, 5, 0, rim);
    }
    if (!solid(near(0, -1))) box(pen, -0.4, -0.4, cell + 0.8, 5.4, 0, rim);
    for (const [dx, x] of [[-1, -0.4], [1, 43]] as const) {
      if (!solid(near(dx, 0))) box(pen, x, -0.4, 5.4, foot + 0.8, 0, rim);
      else if (!faced && !solid(near(dx, 1))) box(pen, x, 12, 5.4, 36.4, 0, rim);
    }
  };
}

function flame(pen: Pen, x: number, y: number) {
  shape(pen, `M${x} ${y + 4}q-8-3-1-15q1 5 4 6q4 7-3 9`, "#f59a38");
  oval(pen, x, y + 0.5, 2, 3, "#ffe9a0");
}

const hasTorch = (chance: (salt: number) => number) => chance(6) < 0.14;

/** Light falls on the tiles around, so it is painted after them all. */
export const shine: Standing = (pen, chance, near) => {
  if (near(0, 0) === "l") glow(pen, 24, 18, 76, "#ffb45a70");
  else if (near(0, 0) === "#" && !solid(near(0, 1)) && hasTorch(chance)) glow(pen, 24, 26, 56, "#ffb45a66");
};

export const standing: Record<string, Standing> = {
  T(pen, chance) {
    const paint = () => {
      oval(pen, 5, 0, 25, 9, shadow);
      shape(pen, "M-7 2Q-3-3-4-16H4Q3-3 7 2z", "#7a5636", ink);
      const leaves = chance(6) < 0.07 ? (["#a2672f", "#c98c3a", "#e3b455"] as const) : pick<Leaves>([greens, ["#46733f", "#64944a", "#8fb65c"], ["#356349", "#4a7f52", "#6b9e62"]], chance(7));
      placed(pen, 0, -31, () => crown(pen, leaves, chance));
    };
    placed(pen, 19 + 10 * chance(3), 37 + 7 * chance(4), paint, 0.92 + 0.22 * chance(5));
  },
  P(pen, chance) {
    const paint = () => {
      oval(pen, 5, 0, 21, 8, shadow);
      box(pen, -3, -10, 6, 12, 1, "#6b4a30", ink);
      for (const [y, w] of [[-6, 23], [-20, 18], [-33, 13]] as const) {
        shape(pen, `M0 ${y - 27}Q${w * 0.4} ${y - 10} ${w} ${y - 2}Q0 ${y + 6} ${-w} ${y - 2}Q${-w * 0.4} ${y - 10} 0 ${y - 27}`, "#31604c", "#22402f");
        shape(pen, `M0 ${y - 25}Q${-w * 0.4} ${y - 9} ${3 - w} ${y - 3}Q${-w * 0.5} ${y} -2 ${y - 1}z`, "#4a8060");
      }
    };
    placed(pen, 19 + 10 * chance(3), 38 + 7 * chance(4), paint, 0.9 + 0.25 * chance(5));
  },
  b(pen, chance) {
    oval(pen, 26, 38, 20, 7, shadow);
    placed(pen, 24, 27, () => crown(pen, greens, chance), 0.68, 0.58);
    if (chance(3) < 0.5) for (let i = 0; i < 5; i++) oval(pen, 12 + 24 * chance(20 + i), 19 + 14 * chance(30 + i), 1.8, 1.8, "#e0685a");
  },
  k(pen, chance) {
    oval(pen, 27, 38, 21, 7, shadow);
    const top = 10 + 6 * chance(3);
    shape(pen, `M5 36L9 21L20 ${top}L35 ${top + 3}L43 27L42 38Q24 44 5 36`, "#8b8c88", "#4a4b4c");
    shape(pen, `M10 22L20 ${top + 1}L34 ${top + 4}L31 26L17 30z`, "#b1b1a8");
  },
  "%"(pen, chance) {
    for (let i = 0; i < 6; i++) box(pen, 4 + 32 * chance(10 + i), 6 + i * 6, 5 + 6 * chance(20 + i), 5.5, 2, i % 2 ? "#a09a8e" : "#7b766e", "#4a4640");
  },
  f(pen, _, near) {
    if (near(1, 0) === "f") line(pen, "M24 22H72M24 31H72", "#c9a36c", 2.6, "#6f4a29");
    oval(pen, 26, 38, 7, 3, shadow);
    shape(pen, "M21 38V17l3-3 3 3V38z", "#d6b37c", "#6f4a29");
    if (near(0, 1) === "f") line(pen, "M24 24V68", "#c9a36c", 2.6, "#6f4a29");
  },
  w: thing("well"),
  c: (pen, chance, near) => thing(chance(3) < 0.5 ? "crate" : "barrel")(pen, chance, near),
  t(pen) {
    line(pen, "M9 28v12M39 28v12", "#6f4a29", 3.5, ink);
    box(pen, 3, 8, 42, 24, 3, "#b58047", ink);
    oval(pen, 18, 19, 6, 4.5, "#f1e8d4", ink);
    box(pen, 30, 12, 6, 8, 1.5, "#8fa3ad", ink);
  },
  l(pen) {
    line(pen, "M17 42l7-14 7 14", "#45434a", 2.4, ink);
    shape(pen, "M12 22H36Q34 32 24 32T12 22", "#59565f", ink);
    placed(pen, 24, 16, () => flame(pen, 0, 0), 1.5);
  },
  I(pen) {
    oval(pen, 28, 42, 19, 6, "#00000040");
    box(pen, 9, 34, 30, 10, 2, "#8b857b", ink);
    box(pen, 13, -6, 22, 42, 2, "#aaa397", ink);
    line(pen, "M19-2V32M24-2V32M29-2V32", "#8b857b", 1.4);
    box(pen, 9, -14, 30, 10, 2, "#c1baac", ink);
  },
  "#": block("#25222b", "#8d8790", (pen, chance) => {
    box(pen, 0, 16, cell, 32, 0, "#38353d");
    [[0, 24, 48], [0, 12, 36, 48], [0, 24, 48]].forEach((joints, row) =>
      joints.slice(1).forEach((right, i) => {
        const left = joints[i] ?? 0;
        box(pen, left + 0.6, 17.5 + row * 10.2, right - left - 1.2, 9, 1.5, pick(["#655f6b", "#5c5763", "#6d6772"], chance(10 + row * 4 + i)));
      }),
    );
    if (!hasTorch(chance)) return;
    line(pen, "M24 38V28", "#6f4a29", 2.4, ink);
    flame(pen, 24, 24);
  }),
  X: block("#2f2a29", "#8c8072", (pen, chance) => {
    box(pen, 0, 16, cell, 32, 0, "#5f554c");
    for (const x of [0, 16, 32]) shape(pen, `M${x + 1} 17h14l${-3 * chance(x)} ${18 + 8 * chance(x + 1)}l-5 5-6-3z`, pick(["#766a5e", "#6c6156", "#7f7366"], chance(x + 2)));
  }),
  " ": (pen) => box(pen, -0.4, -0.4, cell + 0.8, cell + 0.8, 0, deep),
};

const roofs = [["#b5583f", "#93422f", "#cf7555"], ["#5f7486", "#495b6c", "#7c91a1"], ["#c9a558", "#a5813c", "#e0c277"], ["#8c5a48", "#6f4436", "#a8735c"]] as const;

/** Paints a whole house. `front` is the map's row of its facade, which says where the door is. */
export function house(pen: Pen, { x, y, width, height }: Chart["houses"][number], front: string) {
  const [w, h] = [width * cell, height * cell];
  const eaves = h - 50;
  const [tiles, dark, light] = pick<(typeof roofs)[number]>(roofs, noise(x, y, 9));
  placed(pen, x * cell, y * cell, () => {
    box(pen, 8, 14, w + 4, h - 7, 8, shadow);
    box(pen, 3, eaves - 4, w - 6, 53, 1, "#efe2c2", ink);
    box(pen, 3, h - 9, w - 6, 8, 1, "#a39c8e", ink);
    for (let i = 0; i < width; i++) {
      placed(pen, i * cell + 24, h, () => {
        if (i > 0) line(pen, "M-24-50V-10", "#7a5636", 3);
        if (front[x + i] === "D") {
          shape(pen, "M-11-1V-27Q-11-38 0-38T11-27V-1z", "#8a5a33", ink);
          line(pen, "M-4-36V-2M4-36V-2", "#6f4a29", 1);
          oval(pen, 7, -17, 1.6, 1.6, "#e6be5a");
          box(pen, -14, -2, 28, 5, 2, "#c4bdad", ink);
          return;
        }
        box(pen, -13, -36, 26, 17, 1, dark, ink);
        box(pen, -7.5, -36, 15, 17, 1, "#f7dc92", ink);
        line(pen, "M0-36v17M-7-28H7", "#7a5636", 1.4);
        if (noise(x + i, y, 3) < 0.6) for (const dx of [-7, -2.5, 2.5, 7]) oval(pen, dx, -17, 2.6, 2.4, Math.abs(dx) < 5 ? "#e0685a" : "#64944a");
      });
    }
    box(pen, 3, eaves, w - 6, 9, 0, "#00000030");

    const outline = `M8-6H${w - 8}L${w + 4} ${eaves + 2}H-4z`;
    shape(pen, outline, tiles);
    pen.save();
    pen.clip(new Path2D(outline));
    for (let row = 0; row * 12 < eaves + 12; row++) {
      for (let left = (row % 2) * 8 - 16; left < w + 8; left += 16) {
        const d = `M${left} ${eaves - row * 12 - 12}v8q8 8 16 0v-8`;
        const chance = noise(x * 40 + left, y + row, 4);
        shape(pen, d, chance < 0.12 ? light : tiles, dark);
      }
    }
    pen.restore();
    line(pen, outline, ink, 1.4);
    line(pen, `M8-5H${w - 8}`, light, 4, ink);
    const chimney = 20 + (w - 56) * noise(x, y, 5);
    box(pen, chimney, -14, 15, 28, 1, "#a39c8e", ink);
    box(pen, chimney - 2, -17, 19, 6, 1.5, "#c4bdad", ink);
    for (let i = 0; i < 3; i++) oval(pen, chimney + 9 + i * 6, -25 - i * 9, 5 + i * 1.6, 4 + i, "#ffffff55");
  });
}
