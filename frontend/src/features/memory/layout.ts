import type { Schema } from "../../api/client";

type Relation = Schema["Relation"];
interface Point {
  x: number;
  y: number;
}

export const nodeRadius = 17;
const ringRadius = 150;
// More names than this overlap on the ring. The list under the drawing has every tie.
const maxNodes = 14;

/** The point just outside a node, on the way to another point. */
function rim(node: Point, towards: Point) {
  const part = (nodeRadius + 4) / Math.hypot(towards.x - node.x, towards.y - node.y);
  return `${node.x + (towards.x - node.x) * part} ${node.y + (towards.y - node.y) * part}`;
}

/**
 * Seats the people with the most ties on a ring. Each tie bows to its own left, and further for
 * each earlier tie of the same pair, so that no two lines coincide.
 */
export function layOut(relations: Relation[]) {
  const ties = new Map<string, number>();
  for (const name of relations.flatMap(({ from, to }) => [from, to])) ties.set(name, (ties.get(name) ?? 0) + 1);
  const nodes = [...ties]
    .sort(([, a], [, b]) => b - a)
    .slice(0, maxNodes)
    .map(([name], i, all) => {
      const angle = (2 * Math.PI * i) / all.length;
      return { name, x: 0.9 * ringRadius * Math.sin(angle), y: -ringRadius * Math.cos(angle) };
    });

  const drawn = new Map<string, number>();
  const edges = relations.flatMap((relation) => {
    const from = nodes.find(({ name }) => name === relation.from);
    const to = nodes.find(({ name }) => name === relation.to);
    if (!from || !to || from === to) return [];
    const pair = JSON.stringify([from.name, to.name]);
    const earlier = drawn.get(pair) ?? 0;
    drawn.set(pair, earlier + 1);
    const bow = 0.1 + 0.13 * earlier;
    const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * bow, y: (from.y + to.y) / 2 - (to.x - from.x) * bow };
    return [{ relation, path: `M${rim(from, bend)} Q${bend.x} ${bend.y} ${rim(to, bend)}` }];
  });
  return { nodes, edges };
}

/** Two letters tell Mrs Dunmore from Mr Voss. */
export const initials = (name: string) => name.split(/\s+/, 2).map((word) => Array.from(word)[0]).join("");

/** Sets a name on two short lines at most, on the outer side of its node, where no tie runs. */
export function label(name: string, node: Point) {
  const [lineHeight, longest] = [15, 14];
  const [first = "", ...rest] = name.length > 10 ? name.split(/\s+/) : [name];
  const lines = [first, rest.join(" ")].filter(Boolean).map((line) => Array.from(line));
  const top = node.y < -ringRadius / 2 ? -nodeRadius - 12 - lineHeight * (lines.length - 1) : nodeRadius + 12;
  return lines.map((letters, i) => ({
    line: letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : letters.join(""),
    x: node.x / 5,
    y: top + lineHeight * i,
  }));
}
