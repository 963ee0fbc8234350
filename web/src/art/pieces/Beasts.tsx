import type { FigureShape } from "../../protocol";
import { disc, star } from "../svg";

const HORN = "#fbf3df";
const DARK = "#3a2a1a";
const TAWNY = "#d9a646";

const FLEECE = [-26, -10, 6].flatMap((x) => [-10, 10].map((y) => disc([x, y], 14))).join("");

/** Parts from back to front, seen from above with the head to the right, on a base of radius 50. */
const BEASTS: Partial<Record<FigureShape, [fill: string, path: string][]>> = {
  cattle: [
    [DARK, "M-44 -2Q-56 -2 -60 12L-53 12Q-52 4 -44 3Z"],
    [HORN, "M32 -8Q30 -30 54 -32Q40 -24 41 -7ZM32 8Q30 30 54 32Q40 24 41 7Z"],
    ["#a3552b", "M-46 0Q-46 -23 -24 -22H8Q22 -20 28 -11H42L58 -7V7L42 11H28Q22 20 8 22H-24Q-46 23 -46 0Z"],
    [HORN, "M-32 -20Q-14 -22 -12 -10Q-20 4 -34 -6ZM-6 21Q-10 4 4 4Q16 8 10 21Z"],
  ],
  goat: [
    ["#8d8377", "M-44 0L-34 -5Q-32 -16 -16 -16H6Q16 -14 22 -7H34L50 -3V3L34 7H22Q16 14 6 16H-16Q-32 16 -34 5Z"],
    [DARK, "M-32 -2H16V2H-32Z"],
    [HORN, "M36 -3Q24 -6 12 -22Q30 -18 38 -6ZM36 3Q24 6 12 22Q30 18 38 6Z"],
  ],
  sheep: [
    [DARK, "M16 -9L24 -20L30 -9L46 -5V5L30 9L24 20L16 9Z"],
    [HORN, FLEECE],
  ],
  beast: [
    [TAWNY, "M-40 -3Q-58 -4 -58 16L-53 16Q-52 3 -40 3ZM-30 -24H-16V24H-30ZM22 -27L44 -25V25L22 27Z"],
    [DARK, disc([-55, 20], 6)],
    [TAWNY, "M-44 0Q-44 -17 -26 -16L10 -14V14L-26 16Q-44 17 -44 0Z"],
    ["#7a4318", star([20, 0], 11, 29, 22)],
    [TAWNY, "M18 0Q18 -14 34 -13L52 -6V6L34 13Q18 14 18 0Z"],
    [DARK, "M51 -2H53V2H51ZM37 -7H38V-6H37ZM37 6H38V7H37Z"],
  ],
};

export const isBeast = (shape: FigureShape) => shape in BEASTS;

export function BeastSymbols() {
  return (
    <>
      {Object.entries(BEASTS).map(([name, parts]) => (
        <g
          key={name}
          id={`beast-${name}`}
          stroke="#21160d"
          stroke-width={5}
          stroke-linejoin="round"
          paint-order="stroke"
        >
          {parts.map(([fill, path]) => (
            <path key={path} d={path} fill={fill} />
          ))}
        </g>
      ))}
    </>
  );
}
