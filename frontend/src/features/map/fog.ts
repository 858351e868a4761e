import type { Area } from "./art/land";
import type { Pen } from "./art/pen";
import type { Picture } from "./picture";
import type { Chart } from "./types";

/** Pixels a tile. The picture is stretched smoothly, which softens its edges. */
export const fogScale = 4;

/** Reads run lengths in base 36, of which the first is unseen. A house counts as seen whole, or its roof would be blotched. */
function seenTiles(fog: string, { width, height, houses }: Chart) {
  const seen = new Uint8Array(width * height);
  let at = 0;
  fog.split(".").forEach((run, i) => {
    const next = at + (parseInt(run, 36) || 0);
    seen.fill(i % 2, at, next);
    at = next;
  });
  for (const house of houses) {
    const rows = Array.from({ length: house.height }, (_, row) => seen.subarray((house.y + row) * width + house.x).subarray(0, house.width));
    if (rows.some((row) => row.includes(1))) for (const row of rows) row.fill(1);
  }
  return seen;
}

const ease = (n: number) => (n <= 0 ? 0 : n >= 1 ? 1 : n * n * (3 - 2 * n));

/** Paints the dark over an area: deep where the party has not looked, and thin, under ground or at night, away from its lights. */
export function paintFog(pen: Pen, chart: Chart, area: Area, { fogs, figures, night }: Picture, underground: boolean) {
  const layers = fogs.map(({ fog, amount }) => ({ seen: seenTiles(fog, chart), amount }));
  const [columns, rows] = [area.right - area.left + 2, area.bottom - area.top + 2];
  const within = (n: number, size: number) => Math.min(Math.max(n, 0), size - 1);
  const seen = Float32Array.from({ length: columns * rows }, (_, i) => {
    const tile = within(area.top - 1 + Math.floor(i / columns), chart.height) * chart.width + within(area.left - 1 + (i % columns), chart.width);
    return layers.reduce((most, layer) => Math.max(most, (layer.seen[tile] ?? 0) * layer.amount), 0);
  });
  // A speck of dark behind a pillar would look like dirt, so a tile between two that were seen is shown too.
  const filled = seen.map((own, i) => Math.max(own, ...[1, columns].map((step) => Math.min(seen[i - step] ?? 0, seen[i + step] ?? 0))));
  const at = (x: number, y: number) => filled[y * columns + x] ?? 0;
  const heroes = figures.filter(({ piece }) => piece.kind === "hero");
  const [unseen, gloom] = underground ? [1, 0.42] : [0.52, 0.66 * night];
  const colour = underground ? [23, 21, 27] : [24, 36, 54];

  const image = pen.createImageData(pen.canvas.width, pen.canvas.height);
  for (let row = 0, i = 0; row < image.height; row++) {
    for (let column = 0; column < image.width; column++, i += 4) {
      // In tiles from the middle of the corner tile of `seen`.
      const [x, y] = [(column + 0.5) / fogScale + 0.5, (row + 0.5) / fogScale + 0.5];
      const [left, top] = [Math.floor(x), Math.floor(y)];
      const across = (line: number) => at(left, line) + (at(left + 1, line) - at(left, line)) * (x - left);
      const known = ease(across(top) + (across(top + 1) - across(top)) * (y - top));
      let nearest = Infinity;
      if (gloom > 0) for (const hero of heroes) nearest = Math.min(nearest, (area.left - 1 + x - hero.x) ** 2 + (area.top - 1 + y - hero.y) ** 2);
      const dim = gloom * ease((Math.sqrt(nearest) - 1.5) / (6 - 3 * night));
      image.data.set(colour, i);
      image.data[i + 3] = 255 * (1 - (1 - dim) * (1 - unseen * (1 - known)));
    }
  }
  pen.putImageData(image, 0, 0);
}
