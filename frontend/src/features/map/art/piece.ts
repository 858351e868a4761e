import type { Piece } from "../types";
import { beastOf } from "./beasts";
import { box, ink, line, oval, seedOf, shape, type Pen } from "./pen";
import { person, type Pose } from "./people";
import { thingOf } from "./things";

export const isPerson = ({ kind }: Piece) => kind === "hero" || kind === "villager" || kind === "monster";
export const isFallen = ({ state }: Piece) => state === "down" || state === "dead";

/** Paints a piece that stands at the origin. An id is English in every language, so it helps where the look says little. */
export function paintPiece(pen: Pen, piece: Piece, pose: Pose) {
  const look = (piece.look ?? "").toLowerCase();
  const id = piece.id.toLowerCase().replace(/[_-]/g, " ");
  oval(pen, 0, -1, 14, 5, "#14181040");
  if (!isPerson(piece)) {
    thingOf(piece.kind === "item" ? "" : look, piece.kind === "item" ? "" : id)(pen, piece.state === "open" || piece.state === "spent");
    if (piece.state !== "locked") return;
    line(pen, "M-2.6-11v-3a2.6 2.6 0 0 1 5.2 0v3", "#d5dbe0", 1.4, ink);
    box(pen, -4.5, -11, 9, 8, 1.5, "#e6be5a", ink);
    return;
  }
  const words = piece.kind === "monster" ? `${look} ${id}` : look;
  const beast = piece.kind === "hero" ? undefined : beastOf(words);
  if (isFallen(piece)) {
    if (beast) pen.transform(0.9, 0, 0, -0.6, 0, -17);
    else pen.transform(0, -0.85, 0.85, 0, 19, -7);
  }
  if (beast) beast(pen, pose.stride);
  else person(pen, words, seedOf(piece.id), pose);
  if (beast && /\b(king|queen)\b/.test(words)) shape(pen, "M-8-41l-2-10 5 4 5-7 5 7 5-4-2 10z", "#e6be5a", ink);
}

/** Small pictures around the origin. */
export const signs = {
  slash: (pen: Pen) => shape(pen, "M-18-16Q12-12 17 17Q4-4-18-16", "#fffbe8", "#e6be5a"),
  burst: (pen: Pen) => shape(pen, "M0-17l4 10 11-5-6 10 10 5-12 2 2 12-9-8-9 8 2-12-12-2 10-5-6-10 11 5z", "#ffd75e", "#d9542f"),
  bolt: (pen: Pen) => {
    line(pen, "M-18 0H2", "#ffd98a88", 5);
    shape(pen, "M-8-2L4-4L12 0L4 4L-8 2z", "#fff3c4", "#e08a32");
  },
  sparkle: (pen: Pen) => {
    for (const [x, y] of [[-12, 4], [2, -12], [13, 2]] as const) shape(pen, `M${x} ${y - 7}q1 6 6 7q-5 1-6 7q-1-6-6-7q5-1 6-7`, "#e4ffd9", "#5fae6a");
  },
  ring: (pen: Pen) => oval(pen, 0, 0, 18, 7.5, "#ffe9a844", "#ffe9a8"),
  fire: (pen: Pen) => thingOf("fire")(pen, false),
  exit: (pen: Pen) => {
    oval(pen, 0, -10, 17, 13, "#fff3c433", "#fff3c4aa");
    line(pen, "M-4-16l7 6-7 6", "#fff8dc", 2.4, "#6f4a2999");
  },
  landmark: (pen: Pen) => {
    oval(pen, 14, -7, 6, 3, "#8b8c88", ink);
    line(pen, "M14-8V-32", "#8a6238", 1.5, ink);
    shape(pen, "M15-32l12 4.5-12 4.5z", "#e6be5a", ink);
  },
};
export type Sign = keyof typeof signs;
