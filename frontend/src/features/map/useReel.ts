import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { api, inWorld, ok, Refusal, type Schema } from "../../api/client";
import { useFeed } from "../../api/feed";
import { useClock, type Clock } from "./clock";
import { compose, situationOf, still, type Score } from "./score";

export type Reel = Schema["Reel"];

function scoresOf({ from, start, ticks, last }: Reel) {
  const scores = new Map<number, Score>();
  const through = ticks.at(-1)?.tick ?? last;
  let board = start;
  for (let n = from; n <= Math.min(through, from + 100); n++) {
    const tick = ticks.find((stored) => stored.tick === n);
    scores.set(n, tick ? compose(board, tick, situationOf(ticks.find((stored) => stored.tick === n - 1))) : still(board));
    board = tick?.board ?? board;
  }
  return scores;
}

/** Keeps the clock supplied with the ticks around its place. */
export function useReel(world: string, clock: Clock) {
  const at = useClock(clock, ({ place }) => place.tick);
  const { data: reel, error } = useQuery({
    queryKey: ["reel", world, at],
    queryFn: ({ signal }) => ok(api.GET("/api/worlds/{world}/reel", { params: { path: { world }, query: { at } }, signal })),
    placeholderData: keepPreviousData,
    // A reel that was left may hold ticks that have since been taken back.
    gcTime: 0,
  });
  const scores = useMemo(() => reel && scoresOf(reel), [reel]);
  useEffect(() => {
    if (reel && scores) clock.load(scores, reel.last);
  }, [clock, reel, scores]);
  return { reel, error };
}

/** Has the engine play ahead for as long as the clock moves and the screen is shown. */
export function useRunAhead({ world, version, archived }: Schema["View"], clock: Clock, reel: Reel, noModel: boolean, held: boolean) {
  const tick = useClock(clock, ({ place }) => place.tick);
  const moving = useClock(clock, (now) => now.moving);
  const failure = useFeed(({ runs }) => (Object.hasOwn(runs, world) ? runs[world]?.error : ""));
  const { mutate, error } = useMutation({ mutationFn: (body: Schema["Watching"]) => ok(api.PUT("/api/worlds/{world}/watch", { ...inWorld(world), body })) });
  const wanted = moving && !held && !archived && tick + reel.ahead > reel.last;
  // A busy world is asked again when its version moves.
  useEffect(() => {
    if (wanted) mutate({ tick, no_model: noModel });
  }, [mutate, wanted, tick, noModel, version]);
  // A run left to finish would keep the other screens from changing the world.
  useEffect(() => () => void api.DELETE("/api/worlds/{world}/watch", inWorld(world)).catch(() => undefined), [world]);
  return {
    error: wanted ? (error instanceof Refusal && error.status === 409 ? null : error) ?? failure : null,
    retry: () => mutate({ tick, no_model: noModel }),
  };
}
