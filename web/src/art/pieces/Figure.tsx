import { useMemo } from "preact/hooks";
import { polar } from "../../geometry/points";
import type { FigureLook, SideLook } from "../../protocol";
import { place, star } from "../svg";
import { BadgeMark } from "./Badges";
import { isBeast } from "./Beasts";
import { EMBLEMS } from "./emblems";

/** A figure is drawn on a base of this radius, and scaled. */
const RADIUS = 50;
/** A rider is drawn smaller, to leave room for the horse. */
const RIDER = 0.58;
const CHILD = "scale(0.72)";
const LYING = "rotate(-18) scale(1 0.62) rotate(80)";

/** What a figure is to the order being given. */
export type Role = "idle" | "ready" | "selected" | "spent" | "target";

export function FigureSymbols() {
  return (
    <>
      <radialGradient id="sheen" cx={0.36} cy={0.3} r={0.8}>
        <stop offset={0} stop-color="#fff" stop-opacity={0.3} />
        <stop offset={0.5} stop-color="#fff" stop-opacity={0} />
        <stop offset={1} stop-color="#000" stop-opacity={0.3} />
      </radialGradient>
      <path
        id="braid"
        d={star([0, 0], 16, 67, 57)}
        fill="#ffd24d"
        stroke="#21160d"
        stroke-width={2.6}
        stroke-linejoin="round"
      />
      <g id="horse" stroke="#21160d" stroke-width={2.4} stroke-linejoin="round">
        <path d="M-40 -3Q-56 -10 -66 3Q-54 10 -40 4Z" fill="#3a2a1a" />
        <path
          d="M-44 0Q-44 -19 -22 -18L12 -16Q26 -15 34 -8L46 -8L68 -4V4L46 8H34Q26 15 12 16L-22 18Q-44 19 -44 0Z"
          fill="#7a4824"
        />
        <path d="M20 -3H48V3H20ZM43 -6L39 -14L50 -7ZM43 6L39 14L50 7Z" fill="#3a2a1a" />
      </g>
      <g id="hat" stroke="#21160d" stroke-width={2.6} stroke-linejoin="round">
        <path d="M8 -62Q20 -90 48 -82Q40 -78 42 -72Q32 -72 32 -64Q24 -66 20 -56Z" fill="#fbf3df" />
        <path d="M-52 -36Q-34 -44 -26 -60Q0 -82 26 -60Q34 -44 52 -36Q28 -24 0 -33Q-28 -24 -52 -36Z" fill="#27211d" />
        <path d="M-44 -37Q-30 -45 -23 -58Q0 -77 23 -58Q30 -45 44 -37" fill="none" stroke="#f0c552" stroke-width={4} />
        <circle cy={-50} r={5.5} fill="#f0c552" stroke="none" />
      </g>
    </>
  );
}

interface FigureProps {
  figure: FigureLook;
  side: SideLook;
  /** The side that gives its orders, if that is another. */
  commander?: SideLook;
  /** The class that gives its team's colour. */
  team?: string;
  /** Where its weapon points, in degrees. */
  facing?: number;
  role?: Role;
}

function Person({ figure, side, team, facing = 0 }: FigureProps) {
  // Mirrored, so that the weapon is always carried low and never upside down.
  const mirrored = Math.abs(facing) > 90;
  const held = `rotate(${facing})${mirrored ? " scale(1 -1)" : ""} translate(-2 39) rotate(-14) scale(1.15)`;
  return (
    <>
      <circle class="shadow" cx={6} cy={9} r={RADIUS} />
      {figure.leader && <use href="#braid" />}
      <circle class="base" r={RADIUS - 2} />
      <circle r={RADIUS - 3} fill="url(#sheen)" />
      {team && <circle class={`team-ring ${team}`} r={RADIUS - 8} />}
      {figure.mounted && <use href="#horse" transform={`rotate(${facing}) scale(1.12)`} />}
      <g transform={figure.mounted ? `scale(${RIDER})` : undefined}>
        {figure.mounted && <circle class="base" r={RADIUS - 10} />}
        <path class="emblem" d={EMBLEMS[side.emblem]} transform={`translate(0 ${figure.leader ? 0 : -4}) scale(2.7)`} />
        {figure.leader && <use href="#hat" transform="translate(0 2) scale(1.15)" />}
        {figure.silhouette !== "unarmed" && <use href={`#weapon-${figure.silhouette}`} transform={held} />}
      </g>
    </>
  );
}

/** A herd grazes every way, so each beast is turned by its number. */
function Beast({ figure }: FigureProps) {
  return (
    <>
      <circle class="pasture" r={RADIUS - 4} />
      <use href={`#beast-${figure.shape}`} transform={`rotate(${(figure.id * 137) % 360})`} />
    </>
  );
}

function Token(props: FigureProps) {
  const { figure, commander } = props;
  const { shape, fallen, leader, badges } = figure;
  return (
    <>
      <g class={fallen ? "fallen" : undefined} transform={fallen ? LYING : shape === "child" ? CHILD : undefined}>
        {isBeast(shape) ? <Beast {...props} /> : <Person {...props} />}
      </g>
      {commander && (
        <g class={`commanded side-${commander.colour}`}>
          <circle class="commanded-ring" r={RADIUS - 2} />
          <circle class="base" cx={36} cy={30} r={19} />
          <path class="emblem" d={EMBLEMS[commander.emblem]} transform="translate(36 30) scale(1.3)" />
        </g>
      )}
      {badges.map((badge, i) => (
        <g key={i} transform={place(polar(leader ? 172 - 38 * i : 222 + 44 * i, leader ? 52 : 47), 0, 1.6)}>
          <BadgeMark badge={badge} />
        </g>
      ))}
    </>
  );
}

export function Figure(props: FigureProps) {
  const { figure, side, commander, facing, role = "idle" } = props;
  const { silhouette, shape, leader, mounted, fallen, badges } = figure;
  const look = [
    silhouette,
    shape,
    leader,
    mounted,
    fallen,
    ...badges.flatMap(({ icon, count }) => [icon, count]),
  ].join();
  const token = useMemo(() => <Token {...props} />, [look, side, commander, facing, props.team]);
  return (
    <g
      class={`figure side-${side.colour} ${role}`}
      data-figure={figure.id}
      transform={place(figure.at, 0, figure.radius / RADIUS)}
    >
      {token}
    </g>
  );
}
