// A person from the waist up, about x = 0. The eyes are at 188 and the chin at 264.

import type { ReactNode } from "react";
import type { Being, Mood } from "./beings";
import { eyes, ink, mouth, poses } from "./face";
import { at, both, box, disc, Glow, light, line, mix, oval, shade, shape, Solid, times } from "./paint";

const linen = "#f0e6d2";
const gold = "#dcb25c";
const steel = "#97a0b0";

function hairBehind({ style, hair }: Being) {
  const under = shade(hair, 0.22);
  switch (style) {
    case "long":
      return <Solid d="M0 88C-70 88-84 150-82 200C-80 250-104 290-94 340Q-88 380-50 390H50Q88 380 94 340C104 290 80 250 82 200C84 150 70 88 0 88Z" colour={under} />;
    case "bob":
      return <Solid d="M0 88C-70 88-84 150-84 200Q-92 262-52 274H52Q92 262 84 200C84 150 70 88 0 88Z" colour={under} />;
    case "bun":
      return <Solid d="M0 48C-48 48-48 112 0 112S48 48 0 48Z" colour={hair}>{line("M-26 84Q-16 58 14 58M-12 90Q0 68 26 72", under, 2.5)}</Solid>;
    default:
      return null;
  }
}

const parted = "M-66 200C-86 130-56 86 0 86S86 130 66 200Q58 150 6 122Q-50 146-66 200Z";
const fringes = {
  long: "M-64 250C-92 150-66 86 0 86S92 150 64 250Q66 170 24 124Q0 158-54 170Q-62 206-64 250Z",
  bob: "M-62 236C-94 150-66 86 0 86S94 150 62 236Q62 190 52 156L30 154L26 138L18 154Q-20 158-52 154Q-62 190-62 236Z",
  braids: parted,
  bun: parted,
  swept: "M-62 192C-80 150-72 112-48 102C-30 72 40 74 60 106C80 122 74 160 62 192L54 156Q40 146 34 128Q-6 156-52 150Z",
  tousled: "M-62 194Q-80 160-72 134L-82 128Q-66 120-60 104Q-40 84-10 86L-4 72L10 86Q46 84 62 108L78 110L70 126Q80 160 62 194L52 150L40 156L28 136Q16 154-4 158L0 138Q-20 156-40 158L-38 144L-54 158Z",
  curly: "M-62 190Q-84 178-74 158Q-88 134-68 122Q-68 94-42 96Q-28 72-4 84Q20 70 38 92Q66 90 68 118Q88 130 75 156Q84 178 62 190L55 156Q38 160 32 142Q14 158 0 142Q-16 158-32 142Q-40 160-55 156Z",
};

function hairBefore({ style, hair }: Being) {
  if (style === "bald") return both(<Solid d="M60 196Q80 170 70 146Q64 130 50 126Q60 156 55 176Z" colour={hair} />);
  return (
    <>
      {style === "braids" && both(times(7, (i) => at(62 + i * 1.5, 216 + i * 23, 1 - i * 0.05, <Solid d="M0-18C22-14 18 14 0 18C-18 14-22-14 0-18Z" colour={hair} />)))}
      {at(0, 6, 1, shape(fringes[style], ink, 0.13))}
      <Solid d={fringes[style]} colour={hair}>
        {line("M-52 130Q-36 104-8 102M26 104Q44 110 54 128", light(hair, 0.5), 7, 0.35)}
        {line("M10 96Q-36 112-62 168M16 98Q-6 130-34 146M20 98Q56 120 68 176", shade(hair, 0.4), 1.8, 0.5)}
      </Solid>
    </>
  );
}

const hood = "M0 62C-70 74-100 150-96 220Q-100 290-30 312H30Q100 290 96 220C100 150 70 74 0 62Z";

function headwear({ hat, cloth, trim }: Being) {
  const felt = shade(cloth, 0.2);
  const banded = (d: string, band: string) => <Solid d={d} colour={felt}>{line(band, trim, 13)}</Solid>;
  switch (hat) {
    case "pointed":
      return <>{banded("M-62 126Q-36 60-14 16Q10-6 62 22Q30 24 28 40Q40 84 62 126Z", "M-60 108Q0 122 60 108")}<Solid d="M-124 142Q-70 110 0 122Q70 110 124 142Q60 158 0 148Q-60 158-124 142Z" colour={felt} /></>;
    case "brimmed":
      return <>{banded("M-66 130L-56 72Q-30 56 0 68Q30 56 56 72L66 130Z", "M-66 112Q0 124 66 112")}<Solid d="M-110 134Q-60 118 0 126Q60 116 112 126Q70 156 0 150Q-70 156-110 134Z" colour={felt} /></>;
    case "cloche":
      return <>{banded("M-88 176Q-76 156-76 136C-74 56 74 56 76 136Q76 156 88 172Q0 128-88 176Z", "M-80 142Q0 108 80 140")}{times(5, (i) => disc(50 + Math.cos(i * 1.26) * 9, 128 + Math.sin(i * 1.26) * 9, 7, linen))}{disc(50, 128, 5, gold)}</>;
    case "cap":
      return <><Solid d="M-68 146C-100 130-74 78 6 78S104 128 68 146Z" colour={felt} /><Solid d="M-68 140Q0 116 68 140Q60 158 0 152Q-60 158-68 140Z" colour={shade(felt)} />{disc(4, 78, 6, trim)}</>;
    case "crown":
      return <Solid d="M-54 118L-64 62L-32 88L0 50L32 88L64 62L54 118Q0 104-54 118Z" colour={gold}>{disc(0, 92, 7, "#b8403a")}</Solid>;
    case "helm":
      return <Solid d="M-72 210C-92 120-50 80 0 72C50 80 92 120 72 210L56 200V154H-56V200Z" colour={steel}>{line("M-80 146H80M0 72V146", gold, 9)}</Solid>;
    case "hood":
      return <Solid d="M0 62C-70 74-100 150-92 240Q-70 220-64 176Q-50 128 0 112Q50 128 64 176Q70 220 92 240C100 150 70 74 0 62Z" colour={cloth} />;
    case undefined:
      return null;
  }
}

function head(being: Being, mood: Mood) {
  const { skin, hair, old, woman, stout, child } = being;
  const crease = mix(skin, "#7a3838", 0.5);
  const [cheek, chin] = stout ? [72, 46] : child ? [66, 34] : woman ? [63, 22] : [63, 32];
  const face = `M-62 170C-64 82 64 82 62 170C${cheek + 2} 232 ${chin} 264 0 264S${-cheek - 2} 232-62 170Z`;
  return (
    <>
      {both(<Solid d={being.pointedEars ? "M58 182Q84 172 106 152Q96 204 58 214Z" : "M58 182C78 168 78 212 56 214Z"} colour={mix(skin, crease, 0.15)} />)}
      <Solid d={face} colour={skin}>
        {both(<Glow x={38} y={216} r={30} flat={0.7} colour="#e8605a" strength={mood === "happy" || mood === "angry" ? 0.7 : 0.42} />)}
      </Solid>
      {being.freckles && both(times(4, (i) => disc(26 + i * 6, 209 + (i % 2) * 5, 1.3, crease, 0.7)))}
      {old && both(line("M46 194l7 3M20 204q9 4 18 0M17 220q7 7 8 16M0 146q12-1 22 2", crease, 1.5, 0.5))}
      {being.beard && <Solid d="M-62 196Q-50 226-24 224Q0 216 24 224Q50 226 62 196Q70 280 0 312Q-70 280-62 196Z" colour={hair} />}
      {line(woman || child ? "M3 207q4 7-5 9" : "M3 198q2 8 5 14q-3 6-11 4", crease, 2.2)}
      {at(0, 234, 1, mouth(mood, woman ? mix(crease, "#a82c44", 0.55) : shade(crease, 0.3)))}
      {being.moustache && both(<Solid d="M0 222Q14 214 24 224Q31 229 37 221Q34 238 16 233Q4 231 0 226Z" colour={hair} />)}
      {hairBefore(being)}
      {headwear(being)}
      {at(0, 188, 1, eyes(mood, { apart: 27, iris: being.eyes, brow: shade(hair, 0.35), size: child ? 1.14 : woman ? 1.06 : 0.96, lashes: woman }))}
      {being.glasses && both(<>{disc(28, 189, 20, "#fff", 0.12)}{line("M8 189a20 20 0 1 0 0-1M0 185q4 0 8 2M48 186l14-4", "#8a6630", 2.4)}</>)}
    </>
  );
}

function clothes({ outfit, cloth, trim, skin, woman }: Being, torso: string): ReactNode {
  const seam = shade(cloth, 0.5);
  const arms = (colour: string) => both(line("M80 392Q88 480 82 640M82 420q12 14 26 16", shade(colour, 0.5), 2.6, 0.7));
  const collar = both(<Solid d="M0 312L24 280L38 294L22 328Z" colour={linen} />);
  const buttons = (top: number) => times(5, (i) => disc(0, top + i * 38, 4.5, gold));
  switch (outfit) {
    case "waistcoat":
      return (
        <>
          <Solid d={torso} colour={linen}>
            {both(<Solid d="M0 384L34 290L80 306Q66 380 84 430V640H0Z" colour={cloth} />)}
            {buttons(398)}
            {both(line("M92 420q8 30 6 70M100 520q12 8 28 6", shade(linen), 2.4, 0.6))}
            {line("M0 436Q26 470 52 440M38 438h28", gold, 2.5)}
          </Solid>
          {collar}
          {both(<Solid d="M0 316L24 305V331Z" colour={trim} />)}
          {disc(0, 317, 5.5, shade(trim))}
        </>
      );
    case "coat":
      return (
        <>
          <Solid d={torso} colour={cloth}>
            {shape("M-34 280H34L0 430Z", linen)}
            {woman ? times(3, (i) => disc(0, 326 + i * 22, 6 - i, trim)) : shape("M-8 312H8L5 328L12 400L0 430L-12 400L-5 328Z", trim)}
            {line("M0 430V640", seam, 2.5)}
            {at(14, 0, 1, buttons(452))}
            {arms(cloth)}
          </Solid>
          {collar}
          {both(<Solid d="M0 432L32 284L66 318L48 338L64 352Z" colour={light(cloth, 0.1)} />)}
        </>
      );
    case "mail":
      return (
        <>
          <Solid d={torso} colour={steel}>
            {times(24, (row) => line(`M${-150 + (row % 2) * 7} ${300 + row * 13}${"q7 11 14 0".repeat(22)}`, shade(steel, 0.45), 1.4))}
            <Solid d="M-62 300Q0 350 62 300L70 640H-70Z" colour={cloth}>{line("M0 372L26 410L0 448L-26 410Z", gold, 4)}</Solid>
          </Solid>
          {both(<Solid d="M58 300Q122 300 130 378Q84 372 58 300Z" colour={steel} />)}
        </>
      );
    case "cloak":
      return (
        <>
          <Solid d={torso} colour={mix(linen, trim, 0.35)}>{line("M0 330V640", shade(trim), 2)}{box(-80, 500, 160, 22, "#5b3a2e")}</Solid>
          {both(
            <Solid d="M0 322L28 282Q100 300 118 340Q142 440 152 640H52Q48 420 0 322Z" colour={cloth}>
              {line("M4 322Q54 420 58 640", trim, 6)}
              {line("M66 350Q96 460 98 640M30 306Q64 330 104 328", seam, 2.6, 0.6)}
            </Solid>,
          )}
          {disc(0, 322, 13, gold)}
          {disc(0, 322, 7, shade(trim, 0.3))}
        </>
      );
    case "apron":
      return (
        <>
          <Solid d={torso} colour={cloth}>
            {arms(cloth)}
            {both(line("M46 390L58 296", linen, 13))}
            <Solid d="M-54 380H54L62 490L84 640H-84L-62 490Z" colour={linen}>{line("M-54 394H54M-64 492H64", trim, 4)}</Solid>
            {times(2, (i) => disc(0, 334 + i * 24, 4, gold))}
          </Solid>
          {both(<Solid d="M0 310L24 282L46 298Q36 340 0 310Z" colour={linen} />)}
          {oval(0, 312, 7, 9, trim)}
        </>
      );
    case "tunic":
      return (
        <Solid d={torso} colour={cloth}>
          {line("M-32 286Q-26 330 0 346Q26 330 32 286", trim, 20)}
          {shape("M-30 280Q-26 326 0 342Q26 326 30 280Z", shade(skin, 0.12))}
          {line("M0 356V412M-9 364l18 12h-18l18 12h-18l18 12", light(trim, 0.4), 2.4)}
          {arms(cloth)}
          {box(-82, 520, 164, 22, "#5b3a2e")}
        </Solid>
      );
  }
}

export function person(being: Being, mood: Mood) {
  const { skin, trim, stout, thin, woman, child } = being;
  const torso = "M-24 284C-40 302-88 304-104 332C-122 364-126 480-132 640H132C126 480 122 364 104 332C88 304 40 302 24 284Q0 330-24 284Z";
  const posed = (drawing: ReactNode) => <g transform={`translate(0 270) rotate(${poses[mood].tilt}) scale(${child ? 1.16 : 1.08}) translate(0 -264)`}>{drawing}</g>;
  return (
    <>
      {posed(being.hat === "hood" ? <Solid d={hood} colour={shade(being.cloth, 0.4)} /> : hairBehind(being))}
      <g transform={`scale(${stout ? 1.18 : child ? 0.84 : woman || thin ? 0.92 : 1.04} 1)`}>
        <Solid d="M-22 240V290L-34 330H34L22 290V240Z" colour={shade(skin, 0.1)}>{oval(0, 262, 34, 24, "#7a3838", 0.25)}</Solid>
        {clothes(being, torso)}
        {being.scarf && (
          <>
            <Solid d="M14 310H50L58 440H20Z" colour={trim}>{line("M10 400H60M10 418H60", linen, 6)}</Solid>
            <Solid d="M-36 272Q0 292 36 272Q58 290 52 314Q0 350-52 314Q-58 290-36 272Z" colour={trim}>{line("M-48 296Q0 326 48 296", shade(trim), 3)}</Solid>
          </>
        )}
      </g>
      {posed(head(being, mood))}
    </>
  );
}
