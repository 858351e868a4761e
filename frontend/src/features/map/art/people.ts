import { box, glow, ink, line, noise, oval, pick, placed, shape, type Pen } from "./pen";

/** Figures stand at the origin and face right when seen from the side. */
export interface Pose {
  view: "front" | "side" | "back";
  /** Which foot leads: -1, 0 or 1. */
  stride: number;
}

interface Dress {
  skin: string;
  hair?: string;
  cloth: string;
  trim: string;
  cape?: string;
  robe?: boolean;
  apron?: boolean;
  long?: boolean;
  ears?: number;
  bones?: boolean;
  eyes?: string;
  hat?: keyof typeof hats;
  tool?: keyof typeof tools;
  shield?: boolean;
  size?: [number, number];
}

const [steel, wood, gold] = ["#c3ccd2", "#8a6238", "#e6be5a"];

const hats = {
  helm(pen: Pen, { trim }: Dress) {
    shape(pen, "M0-47q2-9 10-6q-5 1-5 7z", trim, ink);
    shape(pen, "M-11.5-36a11.5 11.5 0 0 1 23 0z", steel, ink);
    box(pen, -12, -38.5, 24, 3.4, 1.5, "#96a2ab", ink);
    line(pen, "M-6-42q2-3 5-3", "#fff");
  },
  point(pen: Pen, { cloth, trim }: Dress) {
    oval(pen, 0, -39.5, 16, 4, cloth, ink);
    shape(pen, "M-9-41Q-5-55 2-59Q8-59 11-54Q7-55 5-53Q7-46 9-41Q0-37-9-41", cloth, ink);
    line(pen, "M-7.6-42.3Q0-39.5 7.8-42.3", trim, 2.2);
  },
  hood(pen: Pen, { cape, cloth }: Dress) {
    shape(pen, "M-11-26Q-16-43 0-48Q16-43 11-26Q9-31 9-35Q5-40 0-40Q-5-40-9-35Q-9-31-11-26", cape ?? cloth, ink);
  },
  circlet(pen: Pen) {
    line(pen, "M-10-39Q0-41.5 10-39", gold, 2);
    oval(pen, 0, -40.5, 1.8, 1.8, "#fff3c4", ink);
  },
  straw(pen: Pen) {
    oval(pen, 0, -40, 15, 4, "#dfc27c", ink);
    shape(pen, "M-8-41Q-7-49 0-49Q7-49 8-41Q0-38-8-41", "#e9d091", ink);
  },
  cap(pen: Pen, { trim }: Dress) {
    shape(pen, "M-11-39Q-13-48 0-48Q15-48 11-39Q0-42-11-39", trim, ink);
    line(pen, "M5-46q5-7 9-6", "#fff4dc", 2.4);
  },
  crown(pen: Pen) {
    shape(pen, "M-8-41l-2-10 5 4 5-7 5 7 5-4-2 10z", gold, ink);
  },
};

// Each is held at the origin.
const tools = {
  sword(pen: Pen) {
    shape(pen, "M-1.8-3V-19L0-23L1.8-19V-3z", "#eef2f4", ink);
    line(pen, "M-4-3h8", gold, 1.8, ink);
  },
  dagger(pen: Pen) {
    shape(pen, "M-1.5-2Q-1-9 3-13Q3-7 2-2z", "#eef2f4", ink);
  },
  staff(pen: Pen) {
    line(pen, "M0 12V-22", wood, 2, ink);
    glow(pen, 0, -25, 10, "#9fe3ffaa");
    oval(pen, 0, -25, 3.3, 3.8, "#bdeeff", ink);
  },
  mace(pen: Pen) {
    line(pen, "M0 3V-12", wood, 2, ink);
    oval(pen, 0, -14, 3.8, 4.2, gold, ink);
  },
  bow(pen: Pen) {
    line(pen, "M-2-14V11", "#f1e6cc", 0.8);
    line(pen, "M-2-14Q8-1-2 11", wood, 1.8, ink);
  },
  spear(pen: Pen) {
    line(pen, "M0 12V-24", wood, 1.6, ink);
    shape(pen, "M0-33l3 8-3 2-3-2z", steel, ink);
  },
  club(pen: Pen) {
    shape(pen, "M-1 3L-2-14Q2-21 5-14L2 3z", wood, ink);
  },
  cane(pen: Pen) {
    line(pen, "M1 12V-6q0-4-4-3", wood, 1.8, ink);
  },
};

// Later rows win, so a people's skin goes over a calling's clothes.
const wardrobe: [RegExp, Partial<Dress>][] = [
  [/merchant|trader|pedd?l[ae]r|shop|vendor/, { cloth: "#c08a3e", trim: "#7a3d63", hat: "cap", apron: true }],
  [/inn|cook|baker|miller|bartender/, { apron: true }],
  [/smith/, { apron: true, cloth: "#6b5a50", tool: "mace" }],
  [/farm|shepherd|herb|garden|fisher/, { hat: "straw" }],
  [/elder|mayor|reeve|hermit|sage/, { hair: "#e4e0d6", robe: true, tool: "cane" }],
  [/guard|soldier|watch/, { cloth: "#5d7490", trim: "#d9c47a", hat: "helm", tool: "spear" }],
  [/fighter|warrior|knight|paladin|barbarian/, { cloth: "#9aa6b0", trim: "#b8433a", cape: "#a83a33", hat: "helm", tool: "sword", shield: true }],
  [/rogue|thief|assassin/, { cloth: "#5b4a3e", trim: "#c9a55c", cape: "#35695c", hat: "hood", tool: "dagger" }],
  [/ranger|hunter|archer|scout/, { cloth: "#6f7f45", trim: "#4f6436", hat: "cap", tool: "bow" }],
  [/cleric|priest|healer|monk|druid/, { cloth: "#f2e8d0", trim: "#d6a53f", cape: "#d6a53f", robe: true, hat: "circlet", tool: "mace" }],
  [/wizard|mage|sorcer|warlock|witch/, { cloth: "#4c55a3", trim: gold, robe: true, hat: "point", tool: "staff" }],
  [/bard/, { cloth: "#9a4a7c", trim: "#3f7f8c", hat: "cap" }],
  [/bandit|brigand|robber|cultist/, { cloth: "#55463f", trim: "#8d2f2b", cape: "#6d2b2b", hat: "hood", tool: "dagger" }],
  [/\belf|elven/, { ears: 5, long: true }],
  [/dwar[fv]/, { size: [1.08, 0.86], long: true }],
  [/halfling|gnome|child/, { size: [0.86, 0.82] }],
  [/goblin|kobold|\bimp\b/, { skin: "#8fb35a", hair: undefined, cloth: "#7a5a3a", trim: "#4d3a28", ears: 9, eyes: "#7a1f14", tool: "dagger", size: [0.9, 0.84] }],
  [/\borc|ogre|troll|giant|bugbear/, { skin: "#93a06c", hair: undefined, cloth: "#6e4c34", trim: "#3f2d20", ears: 4, tool: "club", size: [1.35, 1.2] }],
  [/golem|construct|armou?r|statue|sentinel/, { skin: "#9aa09f", hair: undefined, cloth: "#80888a", trim: "#5fc4d0", eyes: "#5fe4f0", size: [1.35, 1.2] }],
  [/zombie|ghoul/, { skin: "#a3b39a", cloth: "#5b5f55", trim: "#40433c", eyes: "#e8e27a" }],
  [/skelet|lich|wight/, { skin: "#ece6d3", hair: undefined, cloth: "#4a4550", trim: "#6b6470", bones: true, tool: "sword" }],
  [/\b(king|queen|chief|chieftain|boss|lord)\b/, { hat: "crown", cape: "#6a2f6e" }],
];

/** What the words do not say, the seed decides. */
function dressOf(words: string, seed: number): Dress {
  const plain: Dress = {
    skin: pick(["#f3cfae", "#e8b88f", "#c99468", "#9c6b48", "#f6dcc0"], noise(seed, 1)),
    hair: pick(["#4a3123", "#8a4b26", "#c8893c", "#2c2630", "#b5532f"], noise(seed, 2)),
    cloth: pick(["#b0654a", "#5f8796", "#869457", "#a5788f", "#c2a15d"], noise(seed, 3)),
    trim: "#6a4a32",
    long: noise(seed, 4) < 0.45,
  };
  return wardrobe.reduce((dress, [pattern, change]) => (pattern.test(words) ? { ...dress, ...change } : dress), plain);
}

function head(pen: Pen, dress: Dress, view: Pose["view"]) {
  const { skin, hair, ears, hat } = dress;
  const turn = view === "side" ? 3.5 : 0;
  if (hair && dress.long && hat !== "hood") box(pen, -11.5 - turn / 2, -40, 23 - turn, 19, 6, hair, ink);
  if (ears) for (const side of [-1, 1]) shape(pen, `M${9 * side}-36l${(ears + 2) * side}-3L${9 * side}-29z`, skin, ink);
  oval(pen, 0, -34, 10.5, 10, view === "back" ? ((hat === "hood" ? dress.cape : hair) ?? skin) : skin, ink);
  if (view !== "back") {
    for (const x of [turn - 4, turn + 4]) {
      if (dress.bones) oval(pen, x, -33.5, 2.7, 3, ink);
      else {
        oval(pen, x + Math.sign(x - turn) * 2, -29.3, 2, 1.3, "#d9604a40");
        oval(pen, x, -32.6, 1.35, 1.9, dress.eyes ?? ink);
      }
    }
    line(pen, dress.bones ? `M${turn - 3}-27.5v2m3-2v2m3-2v2` : `M${turn - 1.3}-28.2q1.3 1 2.6 0`, ink, 0.9);
    if (hair) shape(pen, `M-11-32Q-13-45 0-45Q13-45 11-33Q${6 + turn}-36 ${3 + turn}-40Q${turn - 3}-35-8-36z`, hair, ink);
  }
  if (hat) hats[hat](pen, dress);
}

function body(pen: Pen, dress: Dress, { view, stride }: Pose) {
  const { cloth, trim, cape, skin, tool } = dress;
  const half = view === "side" ? 6.5 : 8;
  const swing = stride * (view === "side" ? 3 : 1.5);
  const hem = dress.robe ? -4 : -9;
  const cloak = `M-7-26Q-13-14 ${-12 - Math.abs(swing)}-5Q0-2 ${view === "side" ? 2 : 12}-5Q${view === "side" ? 6 : 13}-14 7-26z`;
  if (cape) shape(pen, cloak, cape, ink);
  shape(pen, `M${1 - half}-25Q${-half - 1}-16 ${-half - 1.5} ${hem}Q0 ${hem + 2.5} ${half + 1.5} ${hem}Q${half + 1}-16 ${half - 1}-25z`, cloth, ink);
  line(pen, `M${1 - half}-14H${half - 1}`, trim, 2.4);
  if (view === "back") {
    if (cape) shape(pen, cloak, cape, ink);
  } else if (dress.bones) line(pen, "M0-23v7M-4-21.5h8M-4-18.5h8", skin, 1.4);
  else if (dress.apron) box(pen, -4.5, -20, 9, 12, 2, "#f1e8d4");
  else box(pen, view === "side" ? 1 : -1.6, -15.6, 3.2, 3.2, 0.6, gold);

  const [right, left] = view === "side" ? [9 + swing, -2 - swing] : [11.5, -11.5];
  placed(pen, right, -15 + (view === "side" ? 0 : swing), () => {
    if (tool) tools[tool](pen);
    oval(pen, 0, 0, 2.7, 2.7, skin, ink);
  });
  placed(pen, left, -15 - (view === "side" ? 0 : swing), () => {
    oval(pen, 0, 0, 2.7, 2.7, skin, ink);
    if (!dress.shield) return;
    shape(pen, "M-6-6Q0-8 6-6Q7 4 0 8Q-7 4-6-6", trim, ink);
    line(pen, "M0-4v8M-3.4-1h6.8", gold, 1.5);
  });
}

/** Paints anyone on two legs. */
export function person(pen: Pen, words: string, seed: number, pose: Pose) {
  const dress = dressOf(words, seed);
  const [wide, tall] = dress.size ?? [1, 1];
  const paint = () => {
    for (const side of [-1, 1]) {
      const lead = side * pose.stride;
      const [x, y] = pose.view === "side" ? [side * 2 + lead * 4.5, 0] : [side * 3.8, Math.min(0, lead * 3)];
      line(pen, `M${side * 3}-10L${x} ${y - 3}`, dress.bones ? dress.skin : "#54463c", 3.4, ink);
      oval(pen, x + (pose.view === "side" ? 1 : 0), y - 2, 3.4, 2.3, "#5d4029", ink);
    }
    pen.translate(0, -Math.abs(pose.stride) * 1.3);
    body(pen, dress, pose);
    head(pen, dress, pose.view);
  };
  placed(pen, 0, 0, paint, wide, tall);
}
