import { add, type Point, polar } from "../geometry/points";
import { posed } from "./posed";
import { seeded, times } from "./scatter";
import { disc, loop, place, star } from "./svg";
import { FOAM, WOOD } from "./terrain/palette";

// Each of these is about 1 in radius.

const PUFFS: [at: Point, radius: number][] = [
  [[0, 0], 0.55],
  ...times(7, (i): [Point, number] => [polar(51 * i, 0.58), 0.3 + ((i * 3) % 4) * 0.05]),
];

function Cloud({ id, shade, light }: { id: string; shade: string; light: string }) {
  return (
    <g id={id}>
      <path d={PUFFS.map(([at, radius]) => disc(at, radius)).join("")} fill={shade} />
      <path d={PUFFS.map(([at, radius]) => disc(add(at, [-0.04, -0.07]), radius * 0.8)).join("")} fill={light} />
    </g>
  );
}

/** A board with one end snapped off. */
export function plank(at: Point, angle: number, length: number, width: number): string {
  const corners: Point[] = [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0.36, 0],
    [0.44, 0.5],
    [-0.5, 0.5],
  ];
  return loop(corners.map(([x, y]) => add(at, add(polar(angle, x * length), polar(angle + 90, y * width)))));
}

export function SmokeSymbols() {
  const random = seeded(3);
  const splinters = times(9, (i) => plank(polar(40 * i, random(0.5, 1)), 40 * i + random(-30, 30), 0.4, 0.1));
  const spray = times(8, (i) =>
    posed("M.2 0L.85 -.14A.15 .15 0 1 1 .85 .14Z", { angle: 45 * i, size: random(0.7, 1.05) }),
  );
  const drops = times(9, (i) => disc(polar(40 * i + 20, random(0.95, 1.2)), random(0.05, 0.1)));
  return (
    <>
      <Cloud id="powder-smoke" shade="#b9b6b0" light="#fbf9f3" />
      <Cloud id="black-smoke" shade="#2e2a28" light="#5c5652" />
      <Cloud id="dust" shade="#8f7650" light="#cdb58a" />
      <g id="fireball">
        <path d={star([0, 0], 11, 1, 0.62)} fill="#e8541c" stroke="#6d1710" stroke-width={0.04} />
        <path d={star([0, 0], 9, 0.68, 0.42)} fill="#ffc93c" />
        <circle r={0.28} fill="#fffbe8" />
      </g>
      <g id="splash" fill={FOAM} stroke="#1f5b6b" stroke-width={0.04}>
        <path d={spray.join("") + drops.join("")} />
        <use href="#powder-smoke" transform="scale(0.55)" stroke="none" />
      </g>
      <circle id="ripple" r={1} fill="none" stroke={FOAM} stroke-width={0.08} />
      <path id="splinters" d={splinters.join("")} fill={WOOD.light} stroke={WOOD.dark} stroke-width={0.03} />
    </>
  );
}

/** Smoke that keeps rising from a place, and leans with the wind. */
export function Plume({ at, size }: { at: Point; size: number }) {
  return (
    <g class="plume" transform={place(at, 0, size)}>
      {times(3, (i) => (
        <g key={i} transform={place([0.55 * i + 0.3, -0.75 * i - 0.7], 70 * i, 0.5 + 0.2 * i)}>
          <use href="#black-smoke" opacity={0.6 - 0.16 * i} style={{ animationDelay: `${-0.6 * i}s` }} />
        </g>
      ))}
    </g>
  );
}
