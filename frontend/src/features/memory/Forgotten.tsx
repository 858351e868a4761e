import { useMutation, useQuery } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { api, inWorld, ok } from "../../api/client";
import { IconButton } from "../../ui/IconButton";
import { Problem } from "../../ui/Problem";
import { Prose } from "../../ui/Prose";

/** The deleted memories, each of which can be brought back. */
export function Forgotten({ world, readOnly }: { world: string; readOnly: boolean }) {
  const { t } = useTranslation();
  const { data: memories } = useQuery({ queryKey: ["forgotten", world], queryFn: () => ok(api.GET("/api/worlds/{world}/forgotten", inWorld(world))) });
  const restore = useMutation({
    mutationFn: (memory: number) => ok(api.POST("/api/worlds/{world}/memories/{memory}/restore", { params: { path: { world, memory } } })),
  });
  if (!memories?.length) return null;
  return (
    <details className="forgotten">
      <summary>{t("memory.forgotten", { n: memories.length })}</summary>
      <Problem error={restore.error} />
      <ul>
        {memories.map(({ id, text }) => (
          <li key={id}>
            <Prose text={text} story />
            {!readOnly && <IconButton icon={Undo2} label={t("memory.restore")} onClick={() => restore.mutate(id)} />}
          </li>
        ))}
      </ul>
    </details>
  );
}
