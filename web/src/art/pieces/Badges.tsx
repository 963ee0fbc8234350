import { badges } from "../../../../data/symbols.json";
import type { Badge, BadgeIcon } from "../../protocol";
import { star } from "../svg";

const PALE = "#fbf3df";
const DARK = "#21160d";

/** Each differs in shape as well as colour. Paths are in a square from -10 to 10. */
const PATHS: Record<BadgeIcon, string> = badges;

const COLOURS: Record<BadgeIcon, { ground: string; ink: string }> = {
  empty: { ground: PALE, ink: DARK },
  wound: { ground: PALE, ink: "#b3221a" },
  stunned: { ground: "#40397a", ink: PALE },
  fury: { ground: "#b3221a", ink: "#ffd75e" },
  picked: { ground: DARK, ink: "#ffd75e" },
  panic: { ground: "#ffd75e", ink: DARK },
  leaderless: { ground: "#5d5648", ink: PALE },
  load: { ground: "#e8b948", ink: DARK },
  stray: { ground: PALE, ink: "#1f5590" },
  fast: { ground: "#22703f", ink: PALE },
  suppressed: { ground: "#5d5648", ink: "#ffd75e" },
  armour: { ground: PALE, ink: "#4a4f56" },
  swimming: { ground: "#1f5590", ink: PALE },
  fatigue: { ground: "#ea8332", ink: DARK },
  reload: { ground: PALE, ink: DARK },
  treasure: { ground: "#5c3d22", ink: "#ffd75e" },
  shaken: { ground: "#b3221a", ink: PALE },
  wading: { ground: "#8cc9be", ink: "#123a55" },
  crippled: { ground: "#b3221a", ink: PALE },
  dead: { ground: DARK, ink: PALE },
  captive: { ground: "#5d5648", ink: PALE },
  shield: { ground: PALE, ink: "#7a4824" },
  star: { ground: "#1f3560", ink: "#ffd75e" },
  jewel: { ground: PALE, ink: "#12805c" },
  task: { ground: "#22703f", ink: PALE },
  running: { ground: PALE, ink: "#22703f" },
  fleeing: { ground: "#ffd75e", ink: "#b3221a" },
  hidden: { ground: "#40397a", ink: PALE },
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
      {Object.entries(COLOURS).map(([name, { ground, ink }]) => (
        <g key={name} id={`badge-${name}`}>
          <circle r={10.5} fill={ground} stroke={DARK} stroke-width={1.6} />
          <path d={PATHS[name as BadgeIcon]} fill={ink} fill-rule="evenodd" />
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
