import type { Schema } from "../../api/client";

export function Debugger({ view }: { view: Schema["View"] }) {
  return view.archived ? null : <></>;
}
