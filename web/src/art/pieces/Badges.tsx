import { badge_colours, badges } from "../../../../data/symbols.json";
import type { Badge } from "../../protocol";
import { star } from "../svg";

const DARK = "#21160d";

/** Each differs in shape as well as colour. Paths are in a square from -10 to 10. */
const PATHS: Record<string, string> = badges;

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
      {Object.entries(badge_colours).map(([name, { ground, ink }]) => (
        <g key={name} id={`badge-${name}`}>
          <circle r={10.5} fill={ground} stroke={DARK} stroke-width={1.6} />
          <path d={PATHS[name]} fill={ink} fill-rule="evenodd" />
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
