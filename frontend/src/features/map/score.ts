// A tick's events are laid out in time once. What the map shows is then a pure function of that
// score and a moment, so pausing, seeking, speed and a refresh need no state of their own.
import type { Schema } from "../../api/client";
import type { Board, Piece, Point, Tick, TickEvent } from "./types";
import { lettersIn } from "./words";

/** A stretch of a tick, in milliseconds at 1×. */
export interface Span {
  start: number;
  end: number;
}

export type Walk = Span & { actor: string; path: Point[] };
export type Bubble = Span & { actor: string; kind: "speech" | "thought"; text: string };
export type Blow = Span & { actor?: string; effect: Schema["SimEffect"] };

export interface Score {
  length: number;
  /** The board at the start and after each change, in order. */
  boards: [{ start: number; board: Board }, ...{ start: number; board: Board }[]];
  /** Each event, from the moment when the log may tell of it. */
  cues: { start: number; event: TickEvent }[];
  walks: Walk[];
  bubbles: Bubble[];
  blows: Blow[];
  /** Who turns to whom, and whom the camera keeps in view. */
  turns: { start: number; actor: string; target?: string }[];
  fogs: (Span & { fog: string; scene: string })[];
  /** The screen is darkest in the middle of each. */
  journeys: Span[];
  camps: Span[];
}

const [stepMs, blowMs, journeyMs, campMs] = [210, 950, 1200, 3200];
/** How far into a blow it lands. */
export const impact = 0.25;

const readingMs = (text: string, most: number) => Math.min(most, 900 + 42 * lettersIn(text));

/** The words with which the DM opened a tick. A model keeps them for as long as nothing is new. */
export const situationOf = (tick?: Tick) => tick?.events.find(({ type }) => type === "scene_setup")?.payload.text;

/** A score in which nothing happens. */
export function still(board: Board): Score {
  return { length: 0, boards: [{ start: 0, board }], cues: [], walks: [], bubbles: [], blows: [], turns: [], fogs: [], journeys: [], camps: [] };
}

function changed(board: Board, { pieces = [], gone = [], effects = [], fog, actor, waypoints }: TickEvent["payload"]): Board {
  const byId = new Map(board.pieces.map((piece) => [piece.id, piece]));
  const amend = (id: string | undefined, change: Partial<Piece> | undefined) => {
    const piece = byId.get(id ?? "");
    if (piece) byId.set(piece.id, { ...piece, ...change });
  };
  amend(actor, waypoints?.at(-1));
  for (const { target, hp } of effects) amend(target, { hp });
  for (const piece of pieces) byId.set(piece.id, piece);
  for (const id of gone) byId.delete(id);
  return { ...board, fog: fog ?? board.fog, pieces: [...byId.values()] };
}

/** Lays a tick out. Walks overlap, so the party moves together; words and blows wait their turn. */
export function compose(before: Board, tick: Tick, known?: string): Score {
  // Turns at the table may have taken the party elsewhere since the last tick.
  let board = before.scene === (tick.events[0]?.payload.scene ?? before.scene) ? before : tick.board;
  const score = still(board);
  const thoughts = new Map<string, string>();
  let now = 0;
  let settled = 0;
  const settle = (at: number, next: Board) => {
    settled = Math.max(settled, at);
    board = next;
    score.boards.push({ start: settled, board });
  };
  const rested = (...who: (string | undefined)[]) => Math.max(now, ...score.walks.filter(({ actor }) => who.length === 0 || who.includes(actor)).map(({ end }) => end));
  const say = (actor: string, kind: Bubble["kind"], text: string) => {
    const end = now + readingMs(text, kind === "speech" ? 8000 : 4200);
    score.bubbles.push({ start: now, end, actor, kind, text });
    return end;
  };

  tick.events.forEach((event, index) => {
    const { type, payload } = event;
    const { actor, target, text = "", waypoints = [], lines = [], effects = [] } = payload;
    const cue = () => score.cues.push({ start: now, event });
    const seen = board.pieces.some(({ id }) => id === actor);

    if (type === "pc_decision") {
      cue();
      if (!actor || !payload.thought || !seen) return;
      // A thought is shown as its deed begins.
      if (tick.events.slice(index + 1).some((later) => later.payload.actor === actor)) thoughts.set(actor, payload.thought);
      else if (payload.side === "hero" || payload.ordered) now += (say(actor, "thought", payload.thought) - now) / 2;
      return;
    }
    if (payload.board) {
      now = Math.max(rested(), settled);
      score.journeys.push({ start: now, end: now + journeyMs });
      settle(now + journeyMs / 2, payload.board);
      now += journeyMs;
    }
    if (!actor) now = Math.max(rested(), settled);

    if (actor && seen) {
      now = rested(actor);
      score.turns.push({ start: now, actor, target });
      const thought = thoughts.get(actor);
      thoughts.delete(actor);
      const pondered = thought ? now + (say(actor, "thought", thought) - now) * 0.6 : now;
      if (waypoints.length > 1) score.walks.push({ start: now, end: now + (waypoints.length - 1) * stepMs, actor, path: waypoints });
      if (payload.fog) score.fogs.push({ start: now, end: Math.max(rested(actor), now + stepMs), fog: payload.fog, scene: board.scene });
      // The camera stays with the party, so a villager's errand holds nothing up.
      now = Math.max(payload.side === "villager" && type === "pc_explore" ? now : pondered, now + stepMs);
      if (type !== "pc_explore" || lines.length + effects.length > 0) now = rested(actor, target);
    }
    if (effects.length === 0) cue();
    for (const line of lines) if (board.pieces.some(({ id }) => id === line.speaker)) now = say(line.speaker, "speech", line.text);
    if (effects.length > 0) {
      now = Math.max(now, settled);
      for (const effect of effects) score.blows.push({ start: now, end: now + blowMs, actor, effect });
      now += blowMs * impact;
      cue();
    }
    settle(rested(actor), changed(board, payload));
    if (effects.length > 0) now += blowMs * (1 - impact);

    if (type === "party_camp") {
      score.camps.push({ start: now, end: now + campMs });
      now += campMs;
    } else if (!actor) {
      // Plain words repeat what the map has shown, and stay in the story.
      const news = tick.tick === 0 || type === "dm_create" || payload.board;
      now += readingMs(text, news ? 4000 : payload.plain || tick.no_model || text === known ? 900 : 8000);
    } else if (type === "pc_interact") now += 500;
    for (const line of payload.reflections ?? []) now = say(line.speaker, "thought", line.text);
  });

  score.length = Math.max(rested(), settled, ...score.bubbles.map(({ end }) => end));
  settle(score.length, tick.board);
  return score;
}

export const boardAt = (score: Score, ms: number) => score.boards.findLast(({ start }) => start <= ms) ?? score.boards[0];

/** The last moment, up to ms, at which the panels' text changed. */
export function markAt(score: Score, ms: number) {
  return Math.max(boardAt(score, ms).start, score.cues.findLast(({ start }) => start <= ms)?.start ?? 0);
}
