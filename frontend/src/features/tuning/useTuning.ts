import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, ok, queries, type Schema } from "../../api/client";

type Tuning = Schema["Tuning"];
export type Plan = Schema["MemoryPlan"];
export type Bench = NonNullable<ReturnType<typeof useTuning>["bench"]>;

interface Draft {
  /** The revision that the first edit started from. */
  revision: string;
  tuning: Tuning;
  /** A smaller copy of the tuning's model, which may not have been made yet. */
  copy?: Schema["ModelCopy"];
}

function usePlan(body: Schema["PlanRequest"] | undefined) {
  return useQuery({
    queryKey: ["plan", body],
    queryFn: () => ok(api.POST("/api/tuning/plan", { body: body ?? { tuning: { model: "" } } })),
    enabled: body !== undefined,
    placeholderData: keepPreviousData,
  });
}

const fields = ["model", "ctx", "kv", "gpu_layers", "cpu_expert_layers", "threads"] as const;

/** The saved tuning, the draft over it, and the plan of the draft. */
export function useTuning(world?: string) {
  const { data: page, error } = useQuery({ queryKey: ["tuning"], queryFn: () => ok(api.GET("/api/tuning")) });
  const [edited, setEdited] = useState<Draft>();
  const draft: Draft | undefined = edited ?? page;
  const installed = (name: string) => page?.models.some((model) => model.name === name && model.installed) ?? false;
  const copy = draft?.copy;
  const made = copy !== undefined && installed(copy.name);
  const tuning = draft && { ...draft.tuning, model: made ? copy.name : draft.tuning.model };

  const plan = usePlan(tuning && { tuning, quantization: made ? undefined : copy?.type, world });
  const original = usePlan(draft && { tuning: { model: draft.tuning.model } });
  const keep = useMutation({
    mutationFn: async () => {
      if (draft && tuning) queries.setQueryData(["tuning"], await ok(api.PUT("/api/tuning", { body: { revision: draft.revision, tuning } })));
    },
    onSuccess: () => setEdited(undefined),
  });
  if (!page || !draft || !tuning) return { error };

  const edit = (next: Omit<Draft, "revision">) => {
    if (keep.isPending) return;
    // After a refusal the player has been told of the change elsewhere, and edits over it.
    setEdited({ ...next, revision: keep.isError ? page.revision : draft.revision });
    keep.reset();
  };
  const missing = !installed(tuning.model) ? { model: tuning.model } : copy && !made ? { model: tuning.model, quantization: copy.type } : undefined;
  const changed = (copy !== undefined && !made) || fields.some((field) => tuning[field] !== page.tuning[field]);
  const usable = !missing && !plan.error && !plan.isPlaceholderData && plan.data?.fits_alone === true && !keep.isPending;
  return {
    error: error ?? plan.error,
    bench: {
      page,
      tuning: draft.tuning,
      copy,
      plan: plan.data,
      original: original.data,
      /** What must be downloaded or made before the draft can be kept. */
      missing,
      changed,
      usable,
      canKeep: changed && usable,
      keep,
      fixed: (field: keyof Tuning) => page.fixed.includes(field),
      set: (change: Partial<Tuning>) => edit({ copy, tuning: { ...draft.tuning, ...change } }),
      // What was chosen for one model means nothing for another.
      choose: (model: string) => edit({ tuning: model === page.tuning.model ? page.tuning : { model, threads: draft.tuning.threads } }),
      chooseCopy: (copy?: Schema["ModelCopy"]) => edit({ copy, tuning: draft.tuning }),
      adopt: ({ model, ...placement }: Schema["Alternative"]) =>
        edit(model === tuning.model ? { copy, tuning: { ...draft.tuning, ...placement } } : { tuning: { model, threads: draft.tuning.threads } }),
      discard: () => {
        setEdited(undefined);
        keep.reset();
      },
    },
  };
}
