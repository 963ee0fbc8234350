import type { FigureShape } from "../../protocol";
import { disc, star } from "../svg";
import { Drawing, OUTLINE, type Part } from "./Parts";

const HORN = "#fffaf0";
const DARK = "#33261b";
const TAWNY = "#e3b25a";
const HIDE = "#a3552b";
const BAY = "#8a5129";

const eye = (x: number, y: number, fill = OUTLINE): Part => [fill, disc([x, y], 2.8), "flat"];

/** Seen from the side and facing right, on a base of radius 50. */
const BEASTS: Partial<Record<FigureShape, Part[]>> = {
  cattle: [
    [DARK, "M-42 -16Q-58 -10 -55 18L-48 16Q-50 -4 -42 -8Z"],
    [HIDE, "M-45 -8Q-45 -24 -28 -23H2Q12 -32 26 -22L32 2L24 16V40H12L9 19H-22L-28 40H-41Z"],
    [HORN, "M-34 -22H-12Q-6 -4 -20 2Q-36 0 -34 -22ZM-6 17Q-8 0 4 0Q14 4 9 17Z", "flat"],
    [HORN, "M28 -22Q8 -30 16 -54Q20 -36 34 -32H42Q56 -36 60 -54Q68 -30 48 -22Z"],
    [HIDE, "M23 -30H53L48 4Q38 12 28 4Z"],
    ["#eec3a6", "M28 -4H48V4Q38 12 28 4Z"],
    eye(31, -18),
    eye(45, -18),
  ],
  goat: [
    [HORN, "M36 -32Q30 -62 2 -48Q22 -50 26 -28Z"],
    ["#8d8377", "M-34 -6L-44 -24L-26 -12H10L22 -32H36L52 -16L48 -9L32 -11L22 12L20 40H12L8 16H-18L-24 40H-33Z"],
    [HORN, "M38 -10L47 -9L41 10Z"],
    eye(35, -23),
  ],
  sheep: [
    [DARK, "M-26 14H-17V40H-26ZM8 14H17V40H8Z"],
    [
      HORN,
      "M-36 -12a13 13 0 0 1 20 -12a14 14 0 0 1 24 0a13 13 0 0 1 19 14a14 14 0 0 1 -3 24a13 13 0 0 1 -22 7a13 13 0 0 1 -23 -1a13 13 0 0 1 -18 -12a12 12 0 0 1 3 -20Z",
    ],
    [DARK, "M14 -18L28 -25Q44 -26 52 -4Q46 6 34 0L26 -12Z"],
    eye(38, -14, HORN),
  ],
  beast: [
    [TAWNY, "M-40 0Q-62 -6 -54 -34L-48 -32Q-54 -12 -38 -8Z"],
    [DARK, disc([-50, -37], 7)],
    [TAWNY, "M-43 0Q-42 -14 -24 -13H20L26 18L38 32V39H24L8 19H-16L-28 28L-22 39H-38L-44 24Z"],
    ["#6b3812", star([24, -14], 11, 34, 26)],
    [TAWNY, "M11 -24Q27 -36 43 -24Q46 -2 27 6Q8 -2 11 -24Z"],
    [OUTLINE, `${disc([20, -18], 2.8)}${disc([35, -18], 2.8)}M21 -9H34L27.5 -1Z`, "flat"],
  ],
};

const HORSE: Part[] = [
  [DARK, "M-42 0Q-66 -4 -64 34Q-50 26 -44 10Z"],
  [DARK, "M14 -4Q20 -38 46 -42L40 -20Z"],
  [
    BAY,
    "M-47 12Q-47 -4 -28 -4H16Q26 -28 42 -34L45 -46L52 -33L72 -10L65 -1L47 -11L38 18L48 32L42 50L34 47L37 34L24 29L20 54H10L9 31H-22L-30 40L-27 54H-38L-43 36Z",
  ],
  [HORN, "M54 -28L70 -10L66 -6Z", "flat"],
  eye(50, -23),
];

export const isBeast = (shape: FigureShape) => shape in BEASTS;

export function BeastSymbols() {
  return (
    <>
      {Object.entries(BEASTS).map(([name, parts]) => (
        <Drawing key={name} id={`beast-${name}`} parts={parts} />
      ))}
      <Drawing id="horse" parts={HORSE} />
    </>
  );
}
