import { useMemo } from "preact/hooks";
import { polar } from "../../geometry/points";
import type { FigureLook, SideLook } from "../../protocol";
import { place, star } from "../svg";
import { EMBLEMS } from "./emblems";

/** A figure is drawn on a base of this radius, and scaled. */
const RADIUS = 50;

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
  /** Where its weapon points, in degrees. */
  facing?: number;
  role?: Role;
}

function Token({ figure, side, facing = 0 }: FigureProps) {
  // Mirrored, so that the weapon is always carried low and never upside down.
  const mirrored = Math.abs(facing) > 90;
  const held = `rotate(${facing})${mirrored ? " scale(1 -1)" : ""} translate(-2 39) rotate(-14) scale(1.15)`;
  return (
    <>
      <circle class="shadow" cx={6} cy={9} r={RADIUS} />
      {figure.leader && <use href="#braid" />}
      <circle class="base" r={RADIUS - 2} />
      <circle r={RADIUS - 3} fill="url(#sheen)" />
      <path class="emblem" d={EMBLEMS[side.emblem]} transform={`translate(0 ${figure.leader ? 0 : -4}) scale(2.7)`} />
      {figure.leader && <use href="#hat" transform="translate(0 2) scale(1.15)" />}
      <use href={`#weapon-${figure.silhouette}`} transform={held} />
      {figure.badges.map(({ icon }, i) => (
        <use
          key={i}
          href={`#badge-${icon}`}
          transform={place(polar(figure.leader ? 172 - 38 * i : 222 + 44 * i, figure.leader ? 52 : 47), 0, 1.6)}
        />
      ))}
    </>
  );
}

export function Figure(props: FigureProps) {
  const { figure, side, facing, role = "idle" } = props;
  const look = [figure.silhouette, figure.leader, ...figure.badges.map(({ icon }) => icon)].join();
  const token = useMemo(() => <Token {...props} />, [look, side, facing]);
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
