import type { Schema } from "../../api/client";

export function Data({ view }: { view: Schema["View"] }) {
  return <main className="page">{view.title}</main>;
}
