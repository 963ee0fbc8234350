import type { Dress } from "../../protocol";
import { disc, star } from "../svg";
import { BRASS } from "../terrain/palette";
import { OUTLINE, type Part, paired } from "./Parts";

// People are drawn from the chest up, facing right, on a base of radius 50. That is about 24 pixels across in play, so
// each dress is told by the outline and the shade of its hat, and never by a hue.

const SIDE = "var(--side)";
const SKIN = "currentColor";
const HAIR = "var(--hair, #4a2f1b)";
const PLUME = "var(--plume, #fffaf0)";
const WHITE = "#fffaf0";
const BLACK = "#26211f";
const STEEL = "#d5dde2";
const STRAW = "#f6e3a1";
const BUFF = "#d8b77a";
const FELT = "#8a5a2e";
const OLIVE = "#66703c";
const RED = "#c23a26";

const PALE = ["#f6cfa6", "#eebd8f", "#e2ab7c"];
const BROWN = ["#c58a5a", "#b27547", "#a3683f"];
const ANY = [...PALE, "#cf9564", "#b27547"];

const COAT: Part = [SIDE, "M-42 24Q-42 -1 -16 -3H16Q42 -1 42 24A48.4 48.4 0 0 1 -42 24Z"];
const SLEEVES = paired("M42 24Q42 2 24 -2Q29 20 24 42Q36 35 42 24Z");
const STRIPES: Part = [BLACK, paired("M26 8L38 8L41 15L27 15ZM27 23L42 23L38 30L26 30Z"), "flat"];
const EPAULETTES = paired("M19 -5Q40 -9 47 5L46 15L28 13Q27 3 19 -5Z");
const FACE: Part = [SKIN, disc([0, -17], 20)];
const EYES: Part = [OUTLINE, disc([-5, -16], 2.8) + disc([10, -16], 2.8), "flat"];
const BEARD: Part = [BLACK, "M-20 -13Q-12 -2 2 -6Q14 -3 20 -13Q20 5 1 7Q-19 5 -20 -13Z", "flat"];
const PATCH: Part = [OUTLINE, `${disc([10, -16], 6)}M-17 -28L20 -16V-13L-18 -25Z`, "flat"];
const LOCKS: Part = [HAIR, paired("M0 -38Q28 -38 26 -12Q31 0 20 1L0 -8Z")];
const CROP = "M-21 -15Q-26 -43 0 -43Q26 -43 21 -17Q15 -29 5 -30Q-10 -23 -16 -26Z";
const FEATHER: Part = [PLUME, "M4 -44Q-6 -80 -46 -70Q-36 -66 -40 -58Q-28 -60 -27 -51Q-16 -53 -12 -42Z"];

const SHAKO: Part[] = [
  [WHITE, "M-5 -62Q-9 -80 1 -82Q10 -80 6 -62Z"],
  [BLACK, "M-19 -27L-23 -65H23L19 -32L31 -24Z"],
  [BRASS, star([1, -46], 4, 11, 6), "flat"],
];
const BICORNE: Part[] = [
  [PLUME, "M-6 -56Q-16 -86 4 -88Q18 -82 7 -56Z"],
  [BLACK, "M-52 -22Q-32 -36 -22 -54Q0 -74 22 -54Q32 -36 52 -22Q0 -34 -52 -22Z"],
  [BRASS, `${paired("M0 -64Q13 -64 22 -54Q32 -36 50 -23Q27 -33 18 -50Q10 -58 0 -58Z")}${disc([0, -43], 7)}`, "flat"],
];
const TRICORNE: Part[] = [
  [PLUME, "M6 -52Q-2 -88 -44 -80Q-34 -75 -38 -67Q-27 -69 -24 -56Z"],
  [BLACK, "M-50 -50Q-32 -44 -22 -56Q0 -72 22 -56Q32 -44 50 -50Q46 -26 20 -27L0 -22L-20 -27Q-46 -26 -50 -50Z"],
  [WHITE, `${disc([0, -48], 8)}M-12 -39L13 -32L12 -28L-13 -35ZM12 -39L-13 -32L-12 -28L13 -35Z`, "flat"],
];
const SLOUCH: Part[] = [
  [FELT, "M-20 -32L-16 -54Q0 -61 16 -54L20 -32Z"],
  [FELT, "M-47 -20Q-34 -39 0 -38Q28 -38 42 -50Q48 -28 16 -26Q-16 -28 -47 -20Z"],
  [WHITE, "M-18 -45H18L19 -39H-19Z", "flat"],
];
const MORION: Part[] = [
  [STEEL, "M-9 -50Q-8 -68 0 -68Q8 -68 9 -50Z"],
  [STEEL, "M-22 -30Q-22 -56 0 -56Q22 -56 22 -30Z"],
  [STEEL, "M-44 -46Q-26 -30 0 -34Q26 -30 44 -46Q36 -21 0 -24Q-36 -21 -44 -46Z"],
];
const FEZ: Part[] = [
  [RED, "M-18 -28L-13 -59H13L18 -28Z"],
  [BLACK, "M0 -61Q-24 -62 -28 -36H-20Q-19 -55 0 -57Z", "flat"],
];
const SUN_HELMET: Part[] = [
  [WHITE, "M-36 -20L-24 -33Q-24 -62 0 -62Q24 -62 24 -33L38 -22Q0 -31 -36 -20Z"],
  [FELT, "M-23 -41Q0 -46 23 -41V-34Q0 -39 -23 -34Z", "flat"],
];
const TURBAN: Part[] = [
  [WHITE, "M-22 -32Q-38 -18 -33 2L-20 -4Z"],
  [WHITE, "M-22 -22Q-38 -42 -18 -54Q0 -68 18 -54Q38 -42 22 -22L2 -31Z"],
  [OUTLINE, "M2 -31Q-8 -48 -20 -52Q-4 -50 4 -33Q10 -46 24 -48Q12 -43 2 -29Z", "flat"],
];
const HEADBAND: Part[] = [
  [BLACK, CROP],
  [BRASS, "M-22 -34Q0 -40 22 -34V-26Q0 -32 -22 -26Z"],
];
const QUILLS: Part = [
  WHITE,
  "M-18 -26Q-42 -26 -52 -44Q-30 -50 -14 -34ZM-14 -34Q-36 -46 -36 -68Q-14 -60 -5 -38ZM-6 -38Q-16 -60 -4 -78Q10 -60 5 -38Z",
];
const FAN: Part = [
  PLUME,
  `${paired("M12 -26Q28 -50 54 -46Q44 -24 16 -20ZM5 -34Q12 -66 38 -72Q38 -44 15 -28Z")}M-6 -34Q-18 -62 0 -84Q18 -62 6 -34Z`,
];
const SKULLCAP: Part[] = [
  [BLACK, CROP],
  [WHITE, "M-22 -29Q-22 -50 0 -50Q22 -50 22 -29Q0 -34 -22 -29Z"],
];
const SHIELD: Part[] = [
  [WHITE, "M-39 -20Q-68 16 -39 52Q-10 16 -39 -20Z"],
  [BLACK, "M-47 -2H-31V6H-47ZM-49 13H-29V20H-49ZM-47 27H-31V35H-47Z", "flat"],
];
const CREST: Part = [BLACK, "M-14 -36L-26 -58L-12 -55L-9 -70L1 -59L11 -70L13 -55L27 -58L14 -36Z"];

interface Outfit {
  skins: string[];
  /** Over the coat, and behind the face. */
  body: Part[];
  head: Part[];
  /** What a leader has in place of `head`. */
  leader: Part[];
}

const REGIMENTALS: Part[] = [[WHITE, EPAULETTES]];
const plumed = (head: Part[]) => ({ head, leader: [FEATHER, ...head] });

export const OUTFITS: Record<Dress, Outfit> = {
  pirate: {
    skins: [...PALE, "#cf9564"],
    body: [[WHITE, SLEEVES], STRIPES],
    head: [
      BEARD,
      PATCH,
      [SIDE, "M-20 -30L-44 -42L-39 -27L-47 -10L-20 -22Z"],
      [SIDE, "M-22 -20Q-25 -49 1 -49Q25 -49 21 -26Q0 -30 -22 -20Z"],
      ["var(--on-side)", disc([-10, -34], 3.6) + disc([1, -41], 3.6) + disc([11, -34], 3.6), "flat"],
    ],
    leader: TRICORNE,
  },
  sailor: {
    skins: ANY,
    body: [[WHITE, SLEEVES]],
    head: [
      [STRAW, "M-36 -25V-33H-20V-50H20V-33H36V-25Z"],
      [BLACK, "M-20 -40H20V-32H-20Z", "flat"],
    ],
    leader: BICORNE,
  },
  soldier: { skins: PALE, body: REGIMENTALS, head: SHAKO, leader: BICORNE },
  grenadier: {
    skins: PALE,
    body: REGIMENTALS,
    head: [
      [BRASS, "M-21 -25Q-22 -58 0 -80Q22 -58 21 -25Z"],
      [BLACK, `M-21 -33H21V-25H-21Z${disc([0, -48], 7)}`, "flat"],
    ],
    leader: BICORNE,
  },
  militia: { skins: PALE, body: [[BUFF, SLEEVES]], ...plumed(SLOUCH) },
  civilian: {
    skins: ANY,
    body: [["#b9b4a8", SLEEVES]],
    head: [[HAIR, CROP]],
    leader: [
      ["#8d8a86", "M-33 -25V-32H-18L-21 -70H21L18 -32H33V-25Z"],
      [PLUME, "M-17 -43H17V-34H-17Z", "flat"],
    ],
  },
  lady: {
    skins: PALE,
    body: [[WHITE, disc([0, -25], 35)], LOCKS],
    head: [
      [HAIR, CROP],
      ["#e0709a", star([-22, -46], 5, 13, 8)],
    ],
    leader: [
      [HAIR, CROP],
      [PLUME, star([-22, -46], 5, 15, 9)],
    ],
  },
  armoured: { skins: PALE, body: [[STEEL, SLEEVES + EPAULETTES]], ...plumed(MORION) },
  modern: {
    skins: PALE,
    body: [[OLIVE, SLEEVES]],
    head: [
      [OLIVE, "M-30 -16L-26 -26Q-27 -53 0 -53Q26 -53 26 -30L32 -23Q-2 -28 -14 -21Z"],
      ["#c9cf9a", "M-17 -36Q-14 -47 0 -47Q-9 -43 -11 -35Z", "flat"],
    ],
    leader: [
      [OLIVE, "M-20 -32L-33 -46Q0 -66 35 -52L20 -32Z"],
      [BLACK, "M-20 -34H20L33 -22L-20 -25Z"],
      [BRASS, disc([3, -46], 6), "flat"],
    ],
  },
  askari: { skins: BROWN, body: [], ...plumed(FEZ) },
  explorer: { skins: PALE, body: [], ...plumed(SUN_HELMET) },
  robed: { skins: BROWN, body: [], head: [BEARD, ...TURBAN], leader: [FEATHER, BEARD, ...TURBAN] },
  local: { skins: BROWN, body: [[SKIN, SLEEVES]], head: [QUILLS, ...HEADBAND], leader: [FAN, ...HEADBAND] },
  warrior: {
    skins: BROWN,
    body: [[SKIN, SLEEVES]],
    head: [CREST, ...HEADBAND, ...SHIELD],
    leader: [FAN, ...HEADBAND, ...SHIELD],
  },
  villager: { skins: BROWN, body: [[SKIN, SLEEVES]], ...plumed(SKULLCAP) },
};

export function partsOf({ body, head, leader }: Outfit, leads: boolean): Part[] {
  const hasLocks = leads && (leader === TRICORNE || leader === BICORNE);
  return [COAT, ...body, ...(hasLocks ? [LOCKS] : []), FACE, EYES, ...(leads ? leader : head)];
}

/** What sets one named character's face apart from the next. */
export const FEATURES: Record<string, Part[]> = {
  patch: [PATCH],
  scar: [["#8f2a1c", "M-13 -22L-3 -4L-6 -2L-16 -20Z", "flat"]],
  earring: [[BRASS, disc([-20, -5], 6)]],
  collar: [[WHITE, paired("M0 3L17 -5L21 4L8 9Z")]],
};

const HAIRS = [BLACK, "#f1ede4", "#b5541f", "#5b3a1e", "#e0b654"];
const PLUMES = [WHITE, "#e5482d", "#ffd24d", "#58b7d8", "#7fc46a", "#ee8fc0", "#f59a3c"];

/** A character's looks follow from the name alone, so they are the same in every battle of a campaign. */
export function likenessOf(name: string) {
  const number = [...name].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003, 7);
  const pick = (choices: string[]) => choices[number % choices.length];
  return { number, hair: pick(HAIRS), plume: pick(PLUMES), feature: pick(Object.keys(FEATURES)) };
}
