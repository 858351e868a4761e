import type { Pose } from "./art/people";
import { isFallen, isPerson, type Sign } from "./art/piece";
import { boardAt, impact, type Bubble, type Score, type Span } from "./score";
import type { Piece, Point } from "./types";

/** A piece as it looks at one moment. Places are in tiles, and may lie between them. */
export interface Figure extends Point {
  piece: Piece;
  pose: Pose;
  mirrored: boolean;
  alpha: number;
}

export interface Spark extends Point {
  sign: Sign;
  alpha: number;
  scale: number;
  angle: number;
}

/** All that the map shows at one moment. */
export interface Picture {
  scene: string;
  figures: Figure[];
  sparks: Spark[];
  /** The numbers that rise from a blow. */
  tolls: (Point & { key: string; kind: string; amount: number; critical: boolean; alpha: number })[];
  bubbles: Bubble[];
  /** What has been seen, and what is coming into sight. */
  fogs: { fog: string; amount: number }[];
  /** The hero or monster who acts, or to whom a villager has turned. */
  actor?: string;
  /** Both run from 0 to 1. */
  night: number;
  veil: number;
}

const clamp = (n: number) => Math.min(1, Math.max(0, n));
const between = (a: Point, b: Point, part: number) => ({ x: a.x + (b.x - a.x) * part, y: a.y + (b.y - a.y) * part });

export function middleOf(points: Point[]) {
  const sum = points.reduce((total, { x, y }) => ({ x: total.x + x, y: total.y + y }), { x: 0, y: 0 });
  return between({ x: 0, y: 0 }, sum, 1 / Math.max(1, points.length));
}

function face(figure: Figure, from: Point, to: Point) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  figure.pose.view = Math.abs(dx) >= Math.abs(dy) * 0.7 ? "side" : dy < 0 ? "back" : "front";
  figure.mirrored = dx < 0;
}

/** With `calm` nothing glides, shakes or fades: a walker is at one end of its walk or the other. */
export function pictureAt(score: Score, ms: number, calm: boolean): Picture {
  const { board } = boardAt(score, ms);
  const part = ({ start, end }: Span) => clamp((ms - start) / (end - start));
  const during = <T extends Span>(spans: T[]) => spans.filter(({ start, end }) => start <= ms && ms < end);
  // What happened in the scene before a journey is not shown in the one after it.
  const arrived = score.journeys.findLast((journey) => part(journey) >= 0.5)?.start ?? -1;
  const begun = <T extends { start: number }>(list: T[]) => (ms >= score.length ? [] : list.filter(({ start }) => arrived < start && start <= ms));

  const figures = new Map<string | undefined, Figure>(
    board.pieces.map((piece) => [piece.id, { piece, x: piece.x, y: piece.y, pose: { view: "front", stride: 0 }, mirrored: false, alpha: piece.state === "dead" ? 0.55 : 1 }]),
  );
  const walking = new Set<string>();
  for (const walk of begun(score.walks)) {
    const figure = figures.get(walk.actor);
    const steps = (calm ? Math.floor(part(walk)) : part(walk)) * (walk.path.length - 1);
    const step = Math.min(Math.floor(steps), walk.path.length - 2);
    const [from, to] = [walk.path[step], walk.path[step + 1]];
    if (!figure || !from || !to) continue;
    Object.assign(figure, between(from, to, steps - step));
    if (part(walk) === 1 || calm) continue;
    walking.add(walk.actor);
    face(figure, from, to);
    figure.pose.stride = [1, 0, -1, 0][Math.floor(steps * 2.5) % 4] ?? 0;
  }
  const turns = begun(score.turns);
  for (const { actor, target } of turns) {
    const [one, other] = [figures.get(actor), figures.get(target)];
    if (!one || !other || one === other || walking.has(actor)) continue;
    face(one, one, other);
    if (isPerson(other.piece) && !walking.has(other.piece.id)) face(other, other, one);
  }

  const picture: Picture = {
    scene: board.scene,
    figures: [...figures.values()],
    sparks: [],
    tolls: [],
    // A newer bubble takes the place of its speaker's last.
    bubbles: [...new Map(during(begun(score.bubbles)).map((bubble) => [bubble.actor, bubble])).values()],
    fogs: [{ fog: board.fog, amount: 1 }, ...begun(score.fogs).flatMap((span) => (span.scene === board.scene && !calm ? { fog: span.fog, amount: part(span) } : []))],
    actor: turns.flatMap(({ actor, target }) => [target, actor]).findLast((id) => ["hero", "monster"].includes(figures.get(id)?.piece.kind ?? "")),
    night: Math.max(0, ...during(score.camps).map((camp) => (calm ? 1 : clamp(2 * Math.sin(Math.PI * part(camp)))))),
    veil: calm ? 0 : Math.max(0, ...during(score.journeys).map((journey) => clamp(1.3 * Math.sin(Math.PI * part(journey))))),
  };
  for (const figure of picture.figures) if (isFallen(figure.piece)) figure.pose = { view: "front", stride: 0 };
  if (picture.night > 0) {
    const { x, y } = middleOf(picture.figures.filter(({ piece }) => piece.kind === "hero"));
    picture.sparks.push({ sign: "fire", x, y: y + 1, alpha: picture.night, scale: 1, angle: 0 });
  }

  const rows = new Map<string, number>();
  during(score.blows).forEach((blow, i) => {
    const { kind, target, amount = 0, critical = false, ranged } = blow.effect;
    const [actor, victim] = [figures.get(blow.actor), figures.get(target)];
    if (!victim) return;
    const after = (part(blow) - impact) / (1 - impact);
    const spot = { x: victim.x, y: victim.y };
    const spark = (sign: Sign, at: Point, scale = 1, angle = 0) => picture.sparks.push({ sign, ...at, scale, angle, alpha: clamp(2 - 3 * after) });
    if (after >= 0) {
      const row = rows.get(target) ?? 0;
      rows.set(target, row + 1);
      picture.tolls.push({ key: `${blow.start}.${i}`, kind, amount, critical, x: spot.x, y: spot.y - 0.45 * row - (calm ? 0 : after / 2), alpha: calm ? 1 : clamp(4 - 4 * after) });
    }
    if (calm) return;
    if (actor && actor !== victim && (kind === "hit" || kind === "miss")) {
      const far = Math.hypot(spot.x - actor.x, spot.y - actor.y) || 1;
      if (ranged && after < 0) spark("bolt", between(actor, spot, part(blow) / impact), 1, Math.atan2(spot.y - actor.y, spot.x - actor.x));
      if (!ranged) Object.assign(actor, between(actor, spot, (0.45 / far) * clamp(1 - Math.abs(part(blow) / impact - 1))));
    }
    if (after < 0) return;
    if (kind === "healed" || kind === "shielded" || kind === "stable") spark("sparkle", { x: spot.x, y: spot.y - after / 2 });
    if (kind === "miss") victim.x += 0.25 * Math.sin(Math.PI * clamp(2 * after));
    if (kind !== "hit") return;
    spark("burst", spot, (critical ? 1.1 : 0.6) + after / 2);
    if (!ranged) spark("slash", spot, 1 + after / 2, after);
    victim.x += 0.1 * Math.sin(after * 30) * (1 - after);
  });
  return picture;
}
