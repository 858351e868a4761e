import { FileUp } from "lucide-react";
import { useState } from "react";

interface Props {
  label: string;
  hint?: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** Takes files that are dropped on it or picked through it. */
export function DropZone({ label, hint, multiple, onFiles }: Props) {
  const [over, setOver] = useState(false);
  return (
    <label
      className={over ? "drop over" : "drop"}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        onFiles(Array.from(event.dataTransfer.files));
      }}
    >
      <FileUp />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <input
        type="file"
        multiple={multiple}
        onChange={(event) => {
          onFiles(Array.from(event.target.files ?? []));
          event.target.value = ""; // So that the same file can be picked again.
        }}
      />
    </label>
  );
}
