// Everything on the map is painted in these units, whatever the zoom.
export const cell = 48;
export const ink = "#33261f";

export type Pen = CanvasRenderingContext2D;

function finish(pen: Pen, path: Path2D, fill: string, edge?: string) {
  pen.fillStyle = fill;
  pen.fill(path);
  if (!edge) return;
  pen.strokeStyle = edge;
  pen.lineWidth = 1.3;
  pen.stroke(path);
}

/** Fills an SVG path. */
export function shape(pen: Pen, d: string, fill: string, edge?: string) {
  finish(pen, new Path2D(d), fill, edge);
}

export function oval(pen: Pen, x: number, y: number, rx: number, ry: number, fill: string, edge?: string) {
  const path = new Path2D();
  path.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  finish(pen, path, fill, edge);
}

export function box(pen: Pen, x: number, y: number, width: number, height: number, radius: number, fill: string, edge?: string) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  finish(pen, path, fill, edge);
}

/** Strokes an SVG path, with an outline if `edge` is given. */
export function line(pen: Pen, d: string, colour: string, width = 1.3, edge?: string) {
  if (edge) line(pen, d, edge, width + 2.2);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(new Path2D(d));
}

export function glow(pen: Pen, x: number, y: number, radius: number, colour: string) {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, colour);
  light.addColorStop(1, `${colour.slice(0, 7)}00`);
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Paints with the origin moved, and perhaps scaled. */
export function placed(pen: Pen, x: number, y: number, paint: () => void, scaleX = 1, scaleY = Math.abs(scaleX)) {
  pen.save();
  pen.translate(x, y);
  pen.scale(scaleX, scaleY);
  paint();
  pen.restore();
}

/** A number in 0..1 that depends only on its arguments, so a cell looks the same each time it is painted. */
export function noise(x: number, y: number, salt = 0) {
  let h = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(salt + 1, 1274126177);
  h = Math.imul(h ^ (h >>> 13), 1103515245);
  return ((h ^ (h >>> 16)) >>> 0) / 2 ** 32;
}

export function seedOf(text: string) {
  return Array.from(text).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 7);
}

export function pick<T>(list: readonly [T, ...T[]], chance: number) {
  return list[Math.floor(chance * list.length)] ?? list[0];
}

/** A blank canvas, and a pen for it that draws `scale` pixels a unit. */
export function sheet(width: number, height: number, scale = 1) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  const pen = canvas.getContext("2d") as Pen;
  pen.scale(scale, scale);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}
