import type { JSX } from "preact";
import { add } from "../../geometry/points";
import type { FigureLook, ThingLook, ThingShape } from "../../protocol";
import { place } from "../svg";

const SHAPES: Record<ThingShape, () => JSX.Element> = {
  chest: () => (
    <>
      <path d="M-46 -4H46V34H-46Z" fill="#7d4a22" />
      <path d="M-46 -4Q-46 -34 -26 -34H26Q46 -34 46 -4Z" fill="#a4672f" />
      <path d="M-33 -33h11v67h-11ZM22 -33h11v67h-11ZM-9 -12h18v24h-18Z" fill="#f0c552" stroke-width={3} />
      <path d="M0 -3v7" stroke-linecap="round" />
    </>
  ),
  barrel: () => (
    <>
      <path d="M-26 -42H26Q44 0 26 42H-26Q-44 0 -26 -42Z" fill="#a4672f" />
      <path d="M-10 -42Q-16 0 -10 42M10 -42Q16 0 10 42" fill="none" stroke-width={2} />
      <path d="M-32 -27H32L34 -17H-34ZM-34 17H34L32 27H-32Z" fill="#83878c" stroke-width={3} />
    </>
  ),
  cart: () => (
    <>
      <path d="M40 -24H92V-16H40ZM40 16H92V24H40Z" fill="#c39660" stroke-width={3} />
      <path d="M-40 -52H24V-38H-40ZM-40 38H24V52H-40Z" fill="#5c3d22" />
      <path d="M-62 -36H48V36H-62Z" fill="#a4672f" />
      <path d="M-50 -24H-8V24H-50Z" fill="#f0c552" stroke-width={3} />
      <circle cx={20} r={19} fill="#efe6d0" stroke-width={3} />
    </>
  ),
};

/** Something to be carried, on the ground or at its bearer's shoulder. */
export function Thing({ thing, bearer }: { thing: ThingLook; bearer?: FigureLook }) {
  const Shape = SHAPES[thing.shape];
  const placed = bearer ? place(add(bearer.at, [0.55, -0.5]), 12, 0.0105) : place(thing.at, -6, 0.015);
  return (
    <g transform={placed} stroke="#21160d" stroke-width={4} stroke-linejoin="round">
      <circle r={72} fill="#ffe27a" opacity={0.5} stroke="none" />
      <Shape />
    </g>
  );
}
