import type { BadgeIcon } from "../../protocol";
import { disc, star } from "../svg";

const PALE = "#fbf3df";
const DARK = "#21160d";

/** Each differs in shape as well as colour. Paths are in a square from -10 to 10. */
const BADGES: Record<BadgeIcon, { ground: string; ink: string; path: string }> = {
  empty: {
    ground: PALE,
    ink: DARK,
    path: `${disc([0, 0], 7)}M-4.4 2.2L2.2 -4.4A4.9 4.9 0 0 0 -4.4 2.2ZM4.4 -2.2L-2.2 4.4A4.9 4.9 0 0 0 4.4 -2.2Z`,
  },
  wound: {
    ground: PALE,
    ink: "#b3221a",
    path: "M0 -8.4C3 -3.6 5.6 -.8 5.6 2.4A5.6 5.2 0 0 1 -5.6 2.4C-5.6 -.8 -3 -3.6 0 -8.4Z",
  },
  stunned: { ground: "#40397a", ink: PALE, path: "M-5 -6H5V-3.4L-1.2 3.4H5V6H-5V3.4L1.2 -3.4H-5Z" },
  fury: {
    ground: "#b3221a",
    ink: "#ffd75e",
    path: "M1 -8.6C1 -4 6 -2.4 6 2.4A6 5.6 0 0 1 -6 2.4C-6 0 -4.8 -1.8 -3.6 -3L-2.2 -.4C-2.6 -4 -1.6 -6.6 1 -8.6Z",
  },
  picked: {
    ground: DARK,
    ink: "#ffd75e",
    path: "M0 -7L6.4 -2V1.4L0 -3.4L-6.4 1.4V-2ZM0 -.6L6.4 4.2V7L0 2.8L-6.4 7V4.2Z",
  },
  panic: { ground: "#ffd75e", ink: DARK, path: `M-2.2 -7.6H2.2L1.4 2H-1.4Z${disc([0, 5.6], 2)}` },
  leaderless: { ground: "#5d5648", ink: PALE, path: "M-5 -7H-3V7.6H-5ZM-2 -7Q1 -8 3 -6.4T7 -6V1Q5 2 3 .6T-2 0Z" },
  load: {
    ground: "#e8b948",
    ink: DARK,
    path: "M-6.4 -1.4Q-6.4 -5.6 -3 -5.6H3Q6.4 -5.6 6.4 -1.4ZM-6.4 0H-1.4V2H1.4V0H6.4V5.4H-6.4Z",
  },
  stray: { ground: PALE, ink: "#1f5590", path: "M-7.6 0L-.6 -6.4V-2.2H7V2.2H-.6V6.4Z" },
  fast: { ground: "#22703f", ink: PALE, path: "M-7 -5.6L0 0L-7 5.6ZM0 -5.6L7.6 0L0 5.6Z" },
  suppressed: {
    ground: "#5d5648",
    ink: "#ffd75e",
    path: "M-2.2 -7.4H2.2V-2.4H6L0 3.4L-6 -2.4H-2.2ZM-5.4 4.2H5.4V6.4H-5.4Z",
  },
  armour: { ground: PALE, ink: "#4a4f56", path: "M0 -7.4L6 -5Q6.4 4 0 7.8Q-6.4 4 -6 -5Z" },
  swimming: {
    ground: "#1f5590",
    ink: PALE,
    path: "M-7 -4q3.5 -3.4 7 0t7 0v3q-3.5 3.4 -7 0t-7 0ZM-7 2q3.5 -3.4 7 0t7 0v3q-3.5 3.4 -7 0t-7 0Z",
  },
};

export function BadgeSymbols() {
  return (
    <>
      {Object.entries(BADGES).map(([name, { ground, ink, path }]) => (
        <g key={name} id={`badge-${name}`}>
          <circle r={10.5} fill={ground} stroke={DARK} stroke-width={1.6} />
          <path d={path} fill={ink} fill-rule="evenodd" />
        </g>
      ))}
      <path
        id="spark"
        d={star([0, 0], 8, 1, 0.42)}
        fill="#ffe27a"
        stroke="#a3290f"
        stroke-width={0.13}
        stroke-linejoin="round"
      />
    </>
  );
}
