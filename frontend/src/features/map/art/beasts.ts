import { glow, ink, line, oval, placed, shape, type Pen } from "./pen";

/** Beasts are seen from the side, facing right. */
type Beast = (pen: Pen, stride: number) => void;

function legs(pen: Pen, stride: number, colour: string, top: number, width: number) {
  [-11, -6, 5, 10].forEach((x, i) => line(pen, `M${x} ${top}L${x + (i % 2 ? stride : -stride) * 3.5}-2`, colour, width, ink));
}

const hound =
  (fur: string, pale: string): Beast =>
  (pen, stride) => {
    shape(pen, `M-13-20Q-24 ${-27 + stride * 2}-26-14Q-18-11-12-15z`, fur, ink);
    legs(pen, stride, fur, -13, 3);
    oval(pen, 0, -17, 15, 8, fur, ink);
    shape(pen, "M7-27l1-10 6 6 4-5 1 8q4 3 8 5q0 5-8 6l-4 6-3-4-4 1q-4-6-1-13", fur, ink);
    shape(pen, "M14-20q6 1 11-1q-2 3-7 3l-3 5z", pale);
    oval(pen, 26.5, -23, 1.6, 1.4, ink);
    oval(pen, 17, -26, 1.5, 1.3, "#ffd75e", ink);
  };

const rat: Beast = (pen, stride) => {
  line(pen, `M-12-7Q-22 ${-3 + stride * 2}-23-14`, "#d9a19a", 1.5, ink);
  legs(pen, stride, "#d9a19a", -6, 1.4);
  shape(pen, "M-14-6Q-14-20 0-19Q10-18 21-7Q6-2-14-6", "#857266", ink);
  oval(pen, 8, -17, 3.8, 4.4, "#d9a19a", ink);
  oval(pen, 13.5, -10.5, 1.2, 1.2, "#b3261e");
  oval(pen, 21, -7.3, 1.5, 1.3, "#d9a19a", ink);
};

const spider: Beast = (pen, stride) => {
  for (const side of [-1, 1]) {
    [10, 16, 22].forEach((x, i) => line(pen, `M0-11L${side * x * 0.8} ${-17 - i * 2 + (i % 2 ? stride : -stride) * 2}L${side * x} ${-i * 2}`, "#5b4a66", 1.6, ink));
  }
  oval(pen, -4, -19, 11, 10, "#4d3e59", ink);
  shape(pen, "M-4-26l3 5-3 5-3-5z", "#d9a441");
  oval(pen, 5, -10, 7, 6, "#5b4a66", ink);
  for (const x of [3, 6.5, 9.5]) oval(pen, x, -11, 1.2, 1.4, "#ff8a6a");
};

const bat: Beast = (pen, stride) => {
  for (const side of [-1, 1]) placed(pen, 0, -26, () => shape(pen, `M3-2Q12 ${-12 + stride * 6} 22 ${-5 + stride * 7}q-4 2-4 7q-4-3-7 1q-4-3-8 1z`, "#65526f", ink), side);
  shape(pen, "M-5-29l-1-8 5 4h2l5-4-1 8q2 10-5 11t-5-11", "#4d3e59", ink);
  for (const x of [-2.2, 2.2]) oval(pen, x, -28, 1.1, 1.2, "#ffd75e");
};

const goose: Beast = (pen, stride) => {
  for (const side of [-1, 1]) line(pen, `M${side * 2}-8L${side * (2 + stride * 3)}-1h3`, "#e8963a", 1.6, ink);
  shape(pen, "M-16-21Q-6-17 3-19Q1-35 8-35Q14-34 11-27Q9-23 12-16Q12-6 0-6Q-13-6-16-21", "#fbf7ec", ink);
  shape(pen, "M12-33l7 3-7 2z", "#e8963a", ink);
  oval(pen, 8.5, -31.5, 1, 1, ink);
};

const slime: Beast = (pen, stride) => {
  const top = -26 + stride * 3;
  shape(pen, `M-16-3Q-17 ${top} 0 ${top}T16-3Q0 3-16-3`, "#6fc49ae6", ink);
  oval(pen, -6, top + 8, 3.5, 2.2, "#ffffff99");
  for (const x of [2, 9]) oval(pen, x, -11, 1.5, 2.2, ink);
};

const ghost: Beast = (pen, stride) => {
  glow(pen, 0, -26, 28, "#aee6ff66");
  shape(pen, `M-13-7Q-15-44 0-44T13-7l-4-4-4 ${5 + stride}-5-5-5 ${5 - stride}-4-5z`, "#e3f3fadd", "#6f93a8");
  for (const x of [-2, 6]) oval(pen, x, -31, 2, 3, "#2f4858");
};

const serpent: Beast = (pen, stride) => {
  line(pen, `M-20-4Q-12 ${-14 + stride * 3}-5-5T9-7Q4-20 11-23`, "#6c9a4e", 5.5, ink);
  oval(pen, 14, -24, 6, 4.2, "#7fae5c", ink);
  oval(pen, 15, -25.5, 1.1, 1.1, ink);
};

const dragon: Beast = (pen, stride) => {
  shape(pen, "M-14-22Q-26-16-33-27Q-32-7-12-11z", "#a8463a", ink);
  legs(pen, stride, "#8f382f", -12, 5);
  oval(pen, 0, -19, 17, 11, "#b24c3e", ink);
  shape(pen, `M2-26Q-2 ${-50 + stride * 3}-22-50q4 6 0 12q7 1 6 8q9-2 18 4`, "#d98a56", ink);
  line(pen, "M16-45l-6-8", "#f1e2bd", 2, ink);
  shape(pen, "M7-25Q8-48 20-46Q25-42 32-40Q33-33 21-33Q19-22 15-14z", "#b24c3e", ink);
  oval(pen, 21, -41, 1.7, 1.5, "#ffd75e", ink);
};

const beasts: [RegExp, Beast][] = [
  [/wol[fv]|worg/, hound("#7f858c", "#d6d8d6")],
  [/\b(dog|hound|fox|bear|boar|cat|goat|beast|badger)/, hound("#9a6a3f", "#e6cfa8")],
  [/\b(rat|mouse|mice)s?\b/, rat],
  [/spider|beetle|crab|scorpion/, spider],
  [/\b(bat|stirge|crow|raven)s?\b/, bat],
  [/goose|geese|duck|\bhen\b|chicken|swan/, goose],
  [/slime|ooze|jelly|toad|frog/, slime],
  [/ghost|spirit|wraith|spect(re|er)|wisp|shad(e|ow)\b/, ghost],
  [/snake|serpent|worm/, serpent],
  [/dragon\b|drake|wyrm|wyvern/, dragon],
];

export function beastOf(words: string) {
  return beasts.find(([pattern]) => pattern.test(words))?.[1];
}
