import type { Silhouette } from "../../protocol";
import type { Placing } from "../posed";
import { disc, star } from "../svg";
import { BRASS } from "../terrain/palette";
import { Drawing, type Part } from "./Parts";

const STEEL = "#eef2f3";
const IRON = "#4a4f56";
const STOCK = "#94592a";

const SHOULDERED: Placing = { at: [37, 24], angle: -72 };
const AT_ARMS_LENGTH: Placing = { at: [14, 12] };

/** Pointing right, in hundredths of a base's width, with the grip at the origin. */
const WEAPONS: Record<Silhouette, Part[]> = {
  cutlass: [
    [STEEL, "M4 -4Q34 -3 54 -13L68 -20Q62 6 36 7L4 5Z"],
    [STOCK, "M-15 -3.5H4V4.5H-15Z"],
    [BRASS, "M2 -10H8V8Q6 17 -6 16Q-16 14 -17 3H-12Q-10 11 -4 11Q2 11 2 6Z"],
  ],
  axe: [
    [STOCK, "M-22 -3.5H56V3.5H-22Z"],
    [STEEL, "M40 -4L45 -16L51 -4V4Q54 12 62 18Q46 30 27 19Q38 13 40 4Z"],
  ],
  bottle: [
    ["#4c9a62", "M-6 -4H12Q16 -11 24 -11H48V11H24Q16 11 12 4H-6Z"],
    ["#f2e6c4", "M27 -11H40V11H27Z"],
  ],
  musket: [
    [STEEL, "M0 -6H82V0H0Z"],
    [STOCK, "M-42 -2L-14 -4H0V-1H58V4L-10 6L-39 14Z"],
    [BRASS, "M-8 -11L0 -7V2H-10Z"],
  ],
  pistol: [
    [STEEL, "M6 -9H48V-1H6Z"],
    [STOCK, "M-10 14Q-10 -6 6 -7V-2H34V3H10Q3 5 3 16Z"],
    [BRASS, `${disc([-3.5, 16], 6)}M2 -15L10 -11V-6H2Z`],
  ],
  swivel: [
    [STOCK, "M-34 -3H-10V3H-34Z"],
    [BRASS, "M-8 -12L50 -7L58 -11V11L50 7L-8 12Q-19 0 -8 -12Z"],
    [IRON, "M12 -14H20V14H12Z"],
  ],
  volley: [
    [STOCK, "M-34 -3L8 -7V7L-10 7L-31 14Z"],
    [STEEL, "M6 -10L56 -15V-7L6 -3ZM6 -3.5H58V3.5H6ZM6 3L56 7V15L6 10Z"],
    [BRASS, "M4 -11H12V11H4Z"],
  ],
  grenade: [
    [BRASS, "M28 -4H41V4H28Z"],
    ["#2f3238", disc([16, 0], 17)],
    ["#ffb03a", star([50, -3], 6, 11, 5)],
  ],
  stinkpot: [
    ["#bfd65a", `${disc([45, -2], 9)}${disc([58, 3], 5.5)}`],
    ["#c77f4a", "M0 -9Q14 -23 28 -8L35 -11V11L28 8Q14 23 0 9Z"],
  ],
  sword: [
    [STEEL, "M4 -4H62L74 0L62 4H4Z"],
    [STOCK, "M-14 -3.5H4V3.5H-14Z"],
    [BRASS, `M1 -14H8V14H1Z${disc([-16, 0], 5)}`],
  ],
  knife: [
    [STEEL, "M8 -5H46Q36 8 8 6Z"],
    [STOCK, "M-12 -4H9V5H-12Z"],
  ],
  pike: [
    [STOCK, "M-48 -3H64V3H-48Z"],
    [STEEL, "M60 0L68 -8L90 0L68 8Z"],
  ],
  bow: [
    [BRASS, "M14 -44Q70 0 14 44Q48 0 14 -44Z"],
    [STEEL, "M13 -43H15.5V43H13Z", "flat"],
  ],
  blunderbuss: [
    [BRASS, "M0 -7H36Q48 -7 56 -15V9Q48 1 36 1H0Z"],
    [STOCK, "M-36 -2L-12 -4H0V0H30V5L-10 6L-33 14Z"],
  ],
  mortar: [
    [STOCK, "M-34 -2L-10 -4H20V5L-8 6L-31 14Z"],
    [BRASS, "M14 -7Q18 -13 28 -13H48V13H28Q18 13 14 7Z"],
  ],
  rifle: [
    [IRON, "M0 -6H92V0H0Z"],
    [STOCK, "M-42 -2L-14 -4H0V-1H74V4L-10 6L-39 15Z"],
    [BRASS, "M-36 2L-22 0V5L-35 9Z"],
  ],
  spear: [
    [STOCK, "M-44 -2.5H44V2.5H-44Z"],
    [STEEL, "M38 0Q52 -14 80 0Q52 14 38 0Z"],
    ["#c8442c", "M28 -5H37V5H28Z"],
  ],
  club: [[STOCK, "M-18 -3.5H30A13 13 0 1 1 30 3.5H-18Z"]],
  unarmed: [],
};

export function WeaponSymbols() {
  return (
    <>
      {Object.entries(WEAPONS).map(([name, parts]) => (
        <Drawing
          key={name}
          id={`weapon-${name}`}
          parts={parts}
          outline={2.8}
          placing={name === "bow" ? AT_ARMS_LENGTH : SHOULDERED}
        />
      ))}
    </>
  );
}
