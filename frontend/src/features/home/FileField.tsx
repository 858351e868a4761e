import { useMutation } from "@tanstack/react-query";
import { discard, upload } from "../../api/upload";
import { DropZone } from "../../ui/DropZone";
import { Problem } from "../../ui/Problem";

export interface Sent {
  id: string;
  name: string;
}

interface Props {
  label: string;
  hint: string;
  file?: Sent;
  onChange: (file: Sent) => void;
}

/** Uploads one file as soon as it is chosen. */
export function FileField({ label, hint, file, onChange }: Props) {
  const send = useMutation({
    mutationKey: ["upload"],
    mutationFn: async (chosen: File) => ({ id: await upload(chosen), name: chosen.name }),
  });
  const choose = ([chosen]: File[]) => {
    if (!chosen) return;
    send.mutate(chosen, {
      onSuccess: (sent) => {
        discard(file?.id);
        onChange(sent);
      },
    });
  };
  return (
    <div>
      <DropZone label={file?.name ?? label} hint={hint} onFiles={choose} />
      {send.isPending && <progress aria-label={send.variables.name} />}
      <Problem error={send.error} />
    </div>
  );
}
