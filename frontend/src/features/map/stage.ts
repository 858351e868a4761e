// The only file that imports PixiJS, so that it loads with the first map and not with the page.
import "pixi.js/unsafe-eval"; // Despite its name, this is what lets PixiJS run without eval.

import { CanvasRenderer, CanvasSource, Container, Sprite, Texture, Ticker } from "pixi.js";
import { underground, type Area, type Painter } from "./art/land";
import { cell, placed, sheet, type Pen } from "./art/pen";
import { isFallen, isPerson, paintPiece, signs, type Sign } from "./art/piece";
import type { Lens } from "./camera";
import { fogScale, paintFog } from "./fog";
import type { Picture } from "./picture";
import type { Chart, Point } from "./types";

export interface Scenery {
  scene: string;
  chart: Chart;
  painter: Painter;
}

const chunkTiles = 8;
const mostChunks = 96;
/** A figure's sheet, in the pen's units, and where on it the figure stands. */
const frame = { width: 96, height: 104, x: 48, y: 80 };
/** How far down its tile a figure's feet are. */
const feet = 0.8;

const textureOf = (pen: Pen) => new Texture({ source: new CanvasSource({ resource: pen.canvas }) });

/** Sprites that are handed out afresh for each frame. */
class Layer extends Container {
  #used = 0;

  begin() {
    this.#used = 0;
    for (const child of this.children) child.visible = false;
  }

  put(texture: Texture, x: number, y: number) {
    const sprite = (this.children[this.#used++] as Sprite | undefined) ?? this.addChild(new Sprite());
    Object.assign(sprite, { texture, visible: true, alpha: 1, rotation: 0 });
    sprite.position.set(Math.round(x), Math.round(y));
    sprite.scale.set(1);
    sprite.anchor.set(0);
    return sprite;
  }
}

/**
 * Draws pictures with PixiJS's 2D renderer: the window keeps the graphics card for the model, and so has no WebGL.
 * Everything is painted once at the size at which it is shown, so a frame is mostly plain copies.
 */
export class Stage {
  #renderer = new CanvasRenderer();
  #layer = new Layer();
  #root = new Container({ children: [this.#layer] });
  #chunks = new Map<string, Texture>();
  #figures = new Map<string, Texture>();
  #fog?: { pen: Pen; texture: Texture };
  #scenery?: Scenery;
  #size = 0;

  static async open() {
    const stage = new Stage();
    // PixiJS would otherwise ask for frames all the time, for housekeeping that is not needed here.
    Ticker.system.autoStart = false;
    await stage.#renderer.init({ background: "#17151b", skipExtensionImports: true });
    return stage;
  }

  get canvas() {
    return this.#renderer.canvas;
  }

  close() {
    this.#forget();
    this.#fog?.texture.destroy(true);
    this.#root.destroy({ children: true });
    this.#renderer.destroy({ removeView: true });
  }

  draw(scenery: Scenery, picture: Picture, lens: Lens, followed?: string) {
    // From here on lengths are in the screen's own pixels.
    const size = Math.round(lens.tile * lens.density);
    const [width, height] = [Math.round(lens.width * lens.density), Math.round(lens.height * lens.density)];
    if (scenery !== this.#scenery || size !== this.#size) this.#forget();
    [this.#scenery, this.#size] = [scenery, size];
    if (width !== this.#renderer.width || height !== this.#renderer.height) this.#renderer.resize(width, height);
    const { chart, painter } = scenery;
    const area = { left: Math.floor(lens.left), top: Math.floor(lens.top), right: Math.floor(lens.left) + Math.ceil(width / size) + 1, bottom: Math.floor(lens.top) + Math.ceil(height / size) + 1 };
    this.#layer.position.set(-Math.round(lens.left * size), -Math.round(lens.top * size));
    this.#layer.begin();

    this.#lay("below", painter.below, area);
    for (const mark of chart.marks) {
      if (!mark.exit && picture.figures.some(({ x, y }) => x === mark.x && y === mark.y)) continue;
      const sprite = this.#sign(mark.exit ? "exit" : "landmark", mark, feet);
      if (mark.exit && mark.x < chart.width / 2) sprite.scale.x = -1;
    }
    const lying = ({ piece }: Picture["figures"][number]) => (isFallen(piece) || !isPerson(piece) ? 0.1 : 0);
    for (const figure of picture.figures.toSorted((a, b) => a.y - lying(a) - b.y + lying(b))) {
      const { piece, pose } = figure;
      if (piece.id === followed) this.#sign("ring", figure, feet);
      const sprite = this.#stand([piece.id, piece.look, piece.state, pose.view, pose.stride].join(), (pen) => paintPiece(pen, piece, pose), figure, feet);
      sprite.scale.x = figure.mirrored ? -1 : 1;
      sprite.alpha = figure.alpha;
    }
    if (painter.above) this.#lay("above", painter.above, area);
    this.#darken(chart, area, picture);
    for (const spark of picture.sparks) {
      const sprite = this.#sign(spark.sign, spark, 0.35);
      Object.assign(sprite, { alpha: spark.alpha, rotation: spark.angle });
      sprite.scale.set(spark.scale);
    }
    this.#renderer.render(this.#root);
  }

  #forget() {
    for (const sprite of this.#layer.removeChildren()) sprite.destroy();
    for (const cache of [this.#chunks, this.#figures]) {
      cache.forEach((texture) => texture.destroy(true));
      cache.clear();
    }
  }

  /** Lays the chunks that an area touches. Only those seen lately are kept, so a large map costs no more than a small one. */
  #lay(name: string, paint: Painter["below"], area: Area) {
    const side = chunkTiles * this.#size;
    for (let top = Math.floor(area.top / chunkTiles) * chunkTiles; top < area.bottom; top += chunkTiles) {
      for (let left = Math.floor(area.left / chunkTiles) * chunkTiles; left < area.right; left += chunkTiles) {
        const key = [name, left, top].join();
        let texture = this.#chunks.get(key);
        if (!texture) {
          const pen = sheet(side, side, this.#size / cell);
          placed(pen, -left * cell, -top * cell, () => paint(pen, { left, top, right: left + chunkTiles, bottom: top + chunkTiles }));
          texture = textureOf(pen);
        }
        this.#chunks.delete(key);
        this.#chunks.set(key, texture);
        this.#layer.put(texture, left * this.#size, top * this.#size);
      }
    }
    const inView = 2 * (Math.ceil((area.right - area.left) / chunkTiles) + 1) * (Math.ceil((area.bottom - area.top) / chunkTiles) + 1);
    for (const key of [...this.#chunks.keys()].slice(0, -Math.max(inView, mostChunks))) this.#chunks.delete(key);
  }

  #stand(key: string, paint: (pen: Pen) => void, { x, y }: Point, down: number) {
    let texture = this.#figures.get(key);
    if (!texture) {
      const scale = this.#size / cell;
      const pen = sheet(frame.width * scale, frame.height * scale, scale);
      placed(pen, frame.x, frame.y, () => paint(pen));
      this.#figures.set(key, (texture = textureOf(pen)));
    }
    const sprite = this.#layer.put(texture, (x + 0.5) * this.#size, (y + down) * this.#size);
    // A whole number of pixels keeps the copy sharp.
    sprite.anchor.set(Math.round((texture.width * frame.x) / frame.width) / texture.width, Math.round((texture.height * frame.y) / frame.height) / texture.height);
    return sprite;
  }

  #sign(sign: Sign, at: Point, down: number) {
    return this.#stand(sign, signs[sign], at, down);
  }

  #darken(chart: Chart, area: Area, picture: Picture) {
    const [width, height] = [(area.right - area.left) * fogScale, (area.bottom - area.top) * fogScale];
    if (this.#fog?.pen.canvas.width !== width || this.#fog.pen.canvas.height !== height) {
      const pen = sheet(width, height);
      this.#fog = { pen, texture: textureOf(pen) };
    }
    paintFog(this.#fog.pen, chart, area, picture, underground(chart));
    this.#layer.put(this.#fog.texture, area.left * this.#size, area.top * this.#size).scale.set(this.#size / fogScale);
  }
}
