import type { Chart } from "../types";
import type { Area, Painter } from "./land";
import { cell, type Pen } from "./pen";

type Tiled = NonNullable<Chart["tiled"]>;

const [flipX, flipY, flipDiagonal, idBits] = [0x80000000, 0x40000000, 0x20000000, 0x0fffffff];

/** Paints a Tiled map from its tile sets' pictures, which are in the order of its tile sets. */
export function tiled(map: Tiled, pictures: HTMLImageElement[]): Painter {
  const [scaleX, scaleY] = [cell / map.tile_width, cell / map.tile_height];
  // A large tile hangs up and to the right of its cell, and a layer may be shifted.
  const reach = Math.ceil(
    Math.max(0, ...map.tilesets.map((set) => Math.max(set.tile_width + Math.abs(set.offset_x), set.tile_height + Math.abs(set.offset_y)))) / Math.min(map.tile_width, map.tile_height),
  );

  function stamp(pen: Pen, gid: number, left: number, bottom: number) {
    const id = gid & idBits;
    const index = map.tilesets.findLastIndex((set) => set.first_gid <= id);
    const [set, picture] = [map.tilesets[index], pictures[index]];
    if (!set || !picture) return;
    const n = id - set.first_gid;
    const { tile_width: w, tile_height: h } = set;
    pen.save();
    pen.translate(left + (set.offset_x + w / 2) * scaleX, bottom + (set.offset_y - h / 2) * scaleY);
    pen.scale(gid & flipX ? -scaleX : scaleX, gid & flipY ? -scaleY : scaleY);
    if (gid & flipDiagonal) pen.transform(0, 1, 1, 0, 0, 0);
    pen.drawImage(picture, set.margin + (n % set.columns) * (w + set.spacing), set.margin + Math.floor(n / set.columns) * (h + set.spacing), w, h, -w / 2, -h / 2, w, h);
    pen.restore();
  }

  const painter = (above: boolean) => (pen: Pen, area: Area) => {
    pen.imageSmoothingEnabled = false;
    for (const layer of map.layers) {
      if (layer.above !== above) continue;
      pen.globalAlpha = layer.opacity;
      const [dx, dy] = [Math.round(layer.offset_x / map.tile_width), Math.round(layer.offset_y / map.tile_height)];
      for (let y = Math.max(0, area.top - dy - reach); y < Math.min(map.height, area.bottom - dy + reach); y++) {
        for (let x = Math.max(0, area.left - dx - reach); x < Math.min(map.width, area.right - dx + reach); x++) {
          const gid = layer.tiles[y * map.width + x];
          if (gid) stamp(pen, gid, x * cell + layer.offset_x * scaleX, (y + 1) * cell + layer.offset_y * scaleY);
        }
      }
    }
  };
  return { below: painter(false), above: map.layers.some((layer) => layer.above) ? painter(true) : undefined };
}
