import { memo } from "react";
import { readBeing, type Mood } from "./beings";
import { creature } from "./creature";
import { at } from "./paint";
import { person } from "./person";
import type { Subject } from "./places";

/** A stand-in sprite, or with close set an avatar. The same entity is always drawn the same. */
export const Likeness = memo(function Likeness({ mood, close, ...subject }: Subject & { mood: Mood; close?: boolean }) {
  const being = readBeing(subject);
  const { species } = being;
  const drop = close ? 0 : species ? 10 : being.small ? 26 : 0;
  return (
    <svg viewBox={close ? "-125 62 250 250" : "-205 -10 410 630"} preserveAspectRatio="xMidYMax meet" aria-hidden data-species={species ?? "person"} data-mood={mood}>
      {at(0, drop, 1, species ? creature(species, being, mood) : person(being, mood))}
    </svg>
  );
});
