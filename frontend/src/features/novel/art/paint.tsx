import { Fragment, useId, type ReactNode } from "react";

/** Seeded chance. Each call moves it on, so it is handed to plain functions and never to a component, which may render twice. */
export type Chance = (from?: number, to?: number) => number;

export function seeded(seed: string): Chance {
  let state = Array.from(seed).reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return (from = 0, to = 1) => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return from + (((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * (to - from);
  };
}

export function oneOf<T>(chance: Chance, options: readonly [T, ...T[]]) {
  return options[Math.floor(chance(0, options.length))] ?? options[0];
}

/** Blends two colours of the form #rrggbb. */
export function mix(from: string, to: string, share: number) {
  const channel = (at: number) => parseInt(from.slice(at, at + 2), 16) * (1 - share) + parseInt(to.slice(at, at + 2), 16) * share;
  return `#${[1, 3, 5].map((at) => Math.round(channel(at)).toString(16).padStart(2, "0")).join("")}`;
}

// Shadows lean to violet and lights to candle yellow, which is what makes flat colours look lit.
export const shade = (colour: string, share = 0.25) => mix(colour, "#1d1230", share);
export const light = (colour: string, share = 0.25) => mix(colour, "#fff3d6", share);
export const flame = "#ffc56b";

export function times(count: number, draw: (i: number) => ReactNode) {
  return Array.from({ length: count }, (_, i) => <Fragment key={i}>{draw(i)}</Fragment>);
}

export function at(x: number, y: number, scale: number, drawing: ReactNode) {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{drawing}</g>;
}

/** A drawing and its mirror image about x = 0. */
export function both(drawing: ReactNode) {
  return (
    <>
      {drawing}
      <g transform="scale(-1 1)">{drawing}</g>
    </>
  );
}

export const shape = (d: string, fill: string, opacity?: number) => <path d={d} fill={fill} opacity={opacity} />;
export const oval = (x: number, y: number, rx: number, ry: number, fill: string, opacity?: number) => <ellipse cx={x} cy={y} rx={rx} ry={ry} fill={fill} opacity={opacity} />;
export const disc = (x: number, y: number, r: number, fill: string, opacity?: number) => oval(x, y, r, r, fill, opacity);
export const box = (x: number, y: number, width: number, height: number, fill: string, round = 0) => <rect x={x} y={y} width={width} height={height} rx={round} fill={fill} />;
export const line = (d: string, stroke: string, width = 2, opacity?: number) => (
  <path d={d} fill="none" stroke={stroke} strokeWidth={width} strokeLinecap="round" strokeLinejoin="round" opacity={opacity} />
);

// Light is drawn with gradients and never with filters, which a window without a GPU repaints slowly.

/** A shape whose colours run from its top to its bottom, or across it. */
export function Wash({ d, colours, across }: { d: string; colours: string[]; across?: boolean }) {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2={across ? 1 : 0} y2={across ? 0 : 1}>
        {colours.map((colour, i) => (
          <stop key={i} offset={i / (colours.length - 1)} stopColor={colour} />
        ))}
      </linearGradient>
      <path d={d} fill={`url(#${id})`} />
    </>
  );
}

export function Glow({ x, y, r, colour, strength = 0.6, flat = 1 }: { x: number; y: number; r: number; colour: string; strength?: number; flat?: number }) {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        {[1, 0.5, 0.2, 0.06, 0].map((share, i) => (
          <stop key={i} offset={i / 4} stopColor={colour} stopOpacity={share * strength} />
        ))}
      </radialGradient>
      {oval(x, y, r, r * flat, `url(#${id})`)}
    </>
  );
}

export function Inside({ d, children }: { d: string; children: ReactNode }) {
  const id = useId();
  return (
    <>
      <clipPath id={id}>
        <path d={d} />
      </clipPath>
      <g clipPath={`url(#${id})`}>{children}</g>
    </>
  );
}

/** A shape lit from the left, with its details kept inside it. */
export function Solid({ d, colour, children }: { d: string; colour: string; children?: ReactNode }) {
  return (
    <>
      {line(d, shade(colour, 0.62), 3.5)}
      {shape(d, colour)}
      {children && <Inside d={d}>{children}</Inside>}
      <Wash d={d} colours={["#fff0cf30", "#fff0cf00", "#1d123008", "#1d123050"]} across />
    </>
  );
}
