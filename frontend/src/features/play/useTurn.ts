import { useMutation } from "@tanstack/react-query";
import { api, inWorld, ok, queries, type Schema } from "../../api/client";
import { useFeed, usePlay } from "../../api/feed";

type Command = { kind: "play"; text: string } | { kind: "begin" | "regenerate" | "undo" };

async function send({ world, version }: Schema["View"], command: Command) {
  const request = { ...inWorld(world), body: { version } };
  switch (command.kind) {
    case "play":
      return ok(api.POST("/api/worlds/{world}/play", { ...request, body: { version, text: command.text } }));
    case "begin":
      return ok(api.POST("/api/worlds/{world}/begin", request));
    case "regenerate":
      return ok(api.POST("/api/worlds/{world}/regenerate", request));
    case "undo":
      await ok(api.POST("/api/worlds/{world}/undo", request));
      // The next command needs the new version.
      await queries.invalidateQueries({ queryKey: ["view", world] });
  }
}

/** The table's commands, and the play that the feed reports for this world. */
export function useTurn(view: Schema["View"]) {
  const play = usePlay(view.world);
  const cursor = useFeed((feed) => feed.cursor);
  const command = useMutation({ mutationFn: (next: Command) => send(view, next) });
  const stop = useMutation({ mutationFn: () => ok(api.POST("/api/worlds/{world}/stop", inWorld(view.world))) });

  const running = play?.phase === "running";
  // A play's id is the cursor at which it enters the feed.
  const awaited = (command.data?.id ?? 0) > cursor;
  return {
    play,
    running,
    busy: running || awaited || command.isPending,
    error: command.error ?? play?.error,
    run: command.mutate,
    stop: () => stop.mutate(),
  };
}

export type Turn = ReturnType<typeof useTurn>;
