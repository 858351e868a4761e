import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, inWorld, ok, queries, reread, type Schema } from "../../api/client";
import { useKept } from "../../ui/kept";
import { merge, same, tidied, type Overrides } from "./overrides";

interface Draft {
  /** The stored overrides that the draft began from, and their revision. */
  base: Overrides;
  revision: number;
  overrides: Overrides;
}

const previewMs = 350;

/** Changes that have not been applied. They outlast a restart and a visit to another screen. */
export function useDraft(world: string, stored: Schema["Pipeline"]) {
  const key = `pipeline:${world}`;
  const [draft, setDraft] = useKept<Draft>(key);
  const [settled, setSettled] = useState(draft?.overrides);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(draft?.overrides), previewMs);
    return () => clearTimeout(timer);
  }, [draft]);

  const preview = useQuery({
    queryKey: ["pipeline", world, "preview", settled],
    queryFn: () => ok(api.POST("/api/worlds/{world}/pipeline/preview", { ...inWorld(world), body: settled ?? {} })),
    enabled: settled !== undefined,
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: true,
    gcTime: 0,
  });

  const apply = useMutation({
    mutationFn: ({ revision, overrides }: Draft) => ok(api.PUT("/api/worlds/{world}/pipeline", { ...inWorld(world), body: { revision, overrides } })),
    onSuccess: (now, sent) => {
      queries.setQueryData(["pipeline", world], now);
      // Whatever was typed while the request was under way is still to be applied.
      setDraft((last) => (last && !same(last.overrides, sent.overrides) ? { ...last, base: now.overrides, revision: now.revision } : undefined));
    },
    onError: () => reread(["pipeline", world]),
  });

  const begin = (from: Omit<Draft, "overrides">, overrides: Overrides) => {
    if (!apply.isPending) apply.reset();
    setDraft(same(from.base, overrides) ? undefined : { ...from, overrides: tidied(overrides) });
  };
  const fresh = { base: stored.overrides, revision: stored.revision };

  return {
    overrides: draft?.overrides ?? stored.overrides,
    /** The stages with the draft's costs and faults. */
    shown: (draft && settled && preview.data) ?? stored,
    dirty: draft !== undefined,
    behind: draft !== undefined && draft.revision !== stored.revision && !apply.isPending,
    applying: apply.isPending,
    applied: apply.isSuccess,
    error: apply.error ?? (draft && preview.error),
    edit: (overrides: Overrides) => begin(draft ?? fresh, overrides),
    discard: () => begin(fresh, stored.overrides),
    combine: () => draft && begin(fresh, merge(draft.base, draft.overrides, stored.overrides)),
    apply: () => draft && apply.mutate(draft),
  };
}
