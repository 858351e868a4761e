import type { Schema } from "../../api/client";

export function Novel({ view }: { view: Schema["View"] }) {
  return <main className="page">{view.title}</main>;
}
