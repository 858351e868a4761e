import type { Schema } from "../../api/client";

export function Pipeline({ view }: { view: Schema["View"] }) {
  return <main className="page">{view.title}</main>;
}
