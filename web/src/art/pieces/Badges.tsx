import type { Badge, BadgeIcon } from "../../protocol";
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
  fatigue: { ground: "#ea8332", ink: DARK, path: "M-5 -7H5V-5L1.2 0L5 5V7H-5V5L-1.2 0L-5 -5ZM-2.4 -5L0 -1.8L2.4 -5Z" },
  reload: {
    ground: PALE,
    ink: DARK,
    path: "M3.4 -5.8A6.7 6.7 0 1 0 6.6 1.4L3.8 .8A3.9 3.9 0 1 1 1.6 -3.5L0 -1.4H7V-8L5 -7.6Z",
  },
  treasure: {
    ground: "#5c3d22",
    ink: "#ffd75e",
    path: disc([0, -3.6], 3.5) + disc([-3.8, 2.8], 3.5) + disc([3.8, 2.8], 3.5),
  },
  shaken: { ground: "#b3221a", ink: PALE, path: "M1 -8.4L-5.4 1.4H-1L-2 8.4L5.4 -2.2H1L3.4 -8.4Z" },
  wading: {
    ground: "#8cc9be",
    ink: "#123a55",
    path: "M-3.6 -7H-1V0H-3.6ZM1 -7H3.6V0H1ZM-7 2q3.5 -3.4 7 0t7 0v3q-3.5 3.4 -7 0t-7 0Z",
  },
  crippled: { ground: "#b3221a", ink: PALE, path: "M-2.2 -7H2.2V-2.2H7V2.2H2.2V7H-2.2V2.2H-7V-2.2H-2.2Z" },
  dead: { ground: DARK, ink: PALE, path: "M-1.5 -8H1.5V-4H5V-1H1.5V8H-1.5V-1H-5V-4H-1.5Z" },
  captive: {
    ground: "#5d5648",
    ink: PALE,
    path: [-4, 4].map((x) => disc([x, x * -0.4], 4) + disc([x, x * -0.4], 2)).join(""),
  },
  shield: { ground: PALE, ink: "#7a4824", path: "M0 -8.6Q10 0 0 8.6Q-10 0 0 -8.6ZM-.7 -5.4V5.4H.7V-5.4Z" },
  star: { ground: "#1f3560", ink: "#ffd75e", path: star([0, 0.4], 5, 8.6, 3.7) },
  jewel: { ground: PALE, ink: "#12805c", path: "M-3.8 -6H3.8L7 -2H-7ZM-7 -.8H7L0 7.8Z" },
  task: { ground: "#22703f", ink: PALE, path: "M-1.4 -8L7.6 -1L5 2.4L2 0L-3.8 7.4L-6 5.6L-.2 -1.8L-4 -4.6Z" },
  running: { ground: PALE, ink: "#22703f", path: "M-7 -6H-3.4L1 0L-3.4 6H-7L-2.6 0ZM-.6 -6H3L7.4 0L3 6H-.6L3.8 0Z" },
  fleeing: { ground: "#ffd75e", ink: "#b3221a", path: "M7 -6H3.4L-1 0L3.4 6H7L2.6 0ZM.6 -6H-3L-7.4 0L-3 6H.6L-3.8 0Z" },
  hidden: {
    ground: "#40397a",
    ink: PALE,
    path: "M-8 -2.4Q0 4.4 8 -2.4Q7 .6 5.4 1.8L7 4.4L5.2 5.4L3.6 3L1 3.6V6.6H-1V3.6L-3.6 3L-5.2 5.4L-7 4.4L-5.4 1.8Q-7 .6 -8 -2.4Z",
  },
};

/** A badge about the origin, 21 across, with its count if it has one. */
export function BadgeMark({ badge: { icon, count } }: { badge: Badge }) {
  return (
    <>
      <use href={`#badge-${icon}`} />
      {count !== undefined && (
        <g class="badge-count" transform="translate(7.5 6.5)">
          <circle r={6.6} />
          <text y={3.8}>{count}</text>
        </g>
      )}
    </>
  );
}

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
