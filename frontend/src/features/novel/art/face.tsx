import type { Mood } from "./beings";
import { at, disc, Inside, light, line, oval, shade, shape } from "./paint";

export const ink = "#33202a";

/** How far a brow's inner and outer ends drop, how wide the eye opens, and how the head tilts. */
export const poses: Record<Mood, { inner: number; outer: number; open: number; tilt: number }> = {
  calm: { inner: 0, outer: 1, open: 1, tilt: -2 },
  happy: { inner: -4, outer: 0, open: 0, tilt: 4 },
  sad: { inner: -8, outer: 6, open: 0.7, tilt: -5 },
  angry: { inner: 10, outer: -5, open: 0.68, tilt: 0 },
  afraid: { inner: -11, outer: 2, open: 1.25, tilt: -3 },
  surprised: { inner: -10, outer: -7, open: 1.35, tilt: 2 },
  doubtful: { inner: 4, outer: 2, open: 0.66, tilt: 5 },
};

interface Eyes {
  apart: number;
  iris: string;
  brow: string;
  size?: number;
  lashes?: boolean;
}

/** A pair of eyes and brows about the origin. People and beasts share them, and so every expression. */
export function eyes(mood: Mood, { apart, iris, brow, size = 1, lashes }: Eyes) {
  const eye = (side: number) => {
    const { inner, outer, open } = mood === "doubtful" && side < 0 ? { inner: -7, outer: -7, open: 0.9 } : poses[mood];
    const lid = `M-13 2C-10 ${-15 * open + Math.max(0, inner) * 0.5} 9 ${-15 * open + Math.max(0, outer) * 0.5} 14 0`;
    const white = `${lid}C11 12-8 13-13 2Z`;
    const r = open > 1.2 ? 6.6 : 8.8;
    const gaze = mood === "doubtful" ? 4 * side : 0;
    return (
      <g transform={`scale(${side} 1) translate(${apart}) scale(${size})`}>
        {open === 0 ? (
          line("M-12 3Q0-11 13 3", ink, 3.4)
        ) : (
          <>
            <Inside d={white}>
              {shape(white, "#fffaf2")}
              {disc(gaze, -0.5, r, shade(iris, 0.3))}
              {oval(gaze, 3.5, r * 0.7, r * 0.45, light(iris, 0.2))}
              {disc(gaze, -1, r * 0.48, ink)}
              {line(lid, ink, 8, 0.16)}
              {disc(gaze - 3 * side, -3.6, 2.4, "#fff")}
            </Inside>
            {line(lid, ink, lashes ? 3.4 : 2.6)}
          </>
        )}
        {lashes && line(open ? "M13-1l5-4" : "M12 2l5-1", ink, 2.4)}
        {line(`M-12 ${-20 + inner}Q2 ${-26 + (inner + outer) / 2} 16 ${-20 + outer}`, brow, lashes ? 3 : 4.4)}
      </g>
    );
  };
  return (
    <>
      {eye(1)}
      {eye(-1)}
      {mood === "afraid" && at(-apart - 24 * size, -22, 1.2, drop)}
    </>
  );
}

const drop = shape("M0 0Q9 14 0 15Q-9 14 0 0Z", "#cdeafa", 0.9);

export function mouth(mood: Mood, lip: string) {
  const open = (d: string, teeth: boolean) => (
    <>
      <Inside d={d}>
        {shape(d, "#5e2230")}
        {oval(0, 13, 9, 6, "#dc7a78")}
        {teeth && shape("M-20-9H20V1Q0 4-20 1Z", "#fffaf2")}
      </Inside>
      {line(d, lip, 1.6)}
    </>
  );
  switch (mood) {
    case "happy":
      return open("M-17-4Q0 0 17-4Q12 14 0 14T-17-4Z", true);
    case "angry":
      return open("M-14 6Q-11-3 0-3T14 6Q0 3-14 6Z", true);
    case "afraid":
      return open("M-12 8Q-11-3 0-3T12 8Q0 5-12 8Z", false);
    case "surprised":
      return open("M0-4C9-4 9 13 0 13S-9-4 0-4Z", false);
    case "sad":
      return line("M-11 5Q0-4 11 5", lip, 2.8);
    case "doubtful":
      return line("M-8 3Q3 2 12-2", lip, 2.8);
    case "calm":
      return line("M-13-1Q0 7 13-1", lip, 2.8);
  }
}
