import type { JSX } from "preact";
import { add, type Point } from "../../geometry/points";
import type { FigureLook, ThingLook, ThingShape } from "../../protocol";
import { capitalised } from "../../ui/words";
import { disc, place, xy } from "../svg";

const GOLD = "#f0c552";

function Coins({ places }: { places: Point[] }) {
  return (
    <>
      {places.map((at) => (
        <g key={xy(at)} transform={place(at)}>
          <circle r={21} fill="#ffd75e" />
          <circle r={12} fill="none" stroke="#b8862a" stroke-width={3} />
        </g>
      ))}
    </>
  );
}

const SHAPES: Record<ThingShape, () => JSX.Element> = {
  chest: () => (
    <>
      <path d="M-46 -4H46V34H-46Z" fill="#7d4a22" />
      <path d="M-46 -4Q-46 -34 -26 -34H26Q46 -34 46 -4Z" fill="#a4672f" />
      <path d="M-33 -33h11v67h-11ZM22 -33h11v67h-11ZM-9 -12h18v24h-18Z" fill={GOLD} stroke-width={3} />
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
  sack: () => (
    <>
      <path d="M-16 -46L0 -38L16 -48L12 -26Q46 -2 38 30Q34 44 0 44Q-34 44 -38 30Q-46 -2 -12 -26Z" fill="#d9bd82" />
      <path d="M-16 -26H16M-6 -16Q-16 4 -14 22" fill="none" stroke-linecap="round" />
    </>
  ),
  flag: () => (
    <>
      <path d="M-26 -46Q-4 -56 12 -44T50 -44V2Q28 12 12 2T-26 0Z" fill="#fbf3df" />
      <path d="M-26 -30Q-4 -40 12 -28T50 -28V-14Q28 -4 12 -14T-26 -16Z" fill="#c2271c" stroke-width={2} />
      <path d="M-32 -54h7V52h-7Z" fill="#7d4a22" stroke-width={3} />
    </>
  ),
  person: () => (
    <>
      <circle r={48} fill="#fbf3df" />
      <path d="M-32 34Q-30 4 0 4Q30 4 32 34Q0 58 -32 34Z" fill="#b0477f" stroke-width={3} />
      <path d="M-19 4Q-26 -38 0 -38Q26 -38 19 4Z" fill="#5c3d22" stroke-width={3} />
      <ellipse cy={-13} rx={13} ry={16} fill="#e8b98c" stroke-width={3} />
    </>
  ),
  animal: () => (
    <>
      <circle r={48} fill="#fbf3df" />
      <use href="#horse" transform="translate(-2 -3) scale(.62)" />
    </>
  ),
  cart: () => (
    <>
      <path d="M40 -24H92V-16H40ZM40 16H92V24H40Z" fill="#c39660" stroke-width={3} />
      <path d="M-40 -52H24V-38H-40ZM-40 38H24V52H-40Z" fill="#5c3d22" />
      <path d="M-62 -36H48V36H-62Z" fill="#a4672f" />
      <path d="M-50 -24H-8V24H-50Z" fill={GOLD} stroke-width={3} />
      <circle cx={20} r={19} fill="#efe6d0" stroke-width={3} />
    </>
  ),
  marker: () => (
    <>
      <path d="M-58 8Q-60 -40 -8 -48Q54 -52 58 -2Q60 44 2 48Q-52 50 -58 8Z" fill="#e3c98c" stroke-dasharray="9 9" />
      <path d="M-38 -25L-25 -38L1 -12L28 -39L39 -26L13 0L38 26L26 38L0 13L-27 39L-39 27L-12 0Z" fill="#c2271c" />
    </>
  ),
  small_pile: () => (
    <Coins
      places={[
        [-20, 14],
        [20, 14],
        [0, -16],
      ]}
    />
  ),
  large_pile: () => (
    <>
      <path d="M-44 -16Q-44 -50 -24 -50H24Q44 -50 44 -16Z" fill="#5c3d22" />
      <Coins
        places={[
          [-22, -16],
          [22, -16],
          [0, -22],
        ]}
      />
      <path d="M-48 -8H48V32H-48Z" fill="#7d4a22" />
      <path d="M-34 -8h11v40h-11ZM23 -8h11v40h-11ZM-8 -8h16v20h-16Z" fill={GOLD} stroke-width={3} />
      <Coins places={[[42, 34]]} />
    </>
  ),
  wood: () => (
    <>
      {[-22, 0, 22].map((y) => (
        <g key={y} transform={place([y ? -5 : 4, y])}>
          <path d="M48 -12H-48Q-58 0 -48 12H48Z" fill="#8a5a2e" />
          <ellipse cx={48} rx={8} ry={12} fill="#e6c58c" stroke-width={3} />
        </g>
      ))}
      <path d="M-28 -36h8v72h-8ZM14 -36h8v72h-8Z" fill="#f3dfa8" stroke-width={2.4} />
    </>
  ),
  idol: () => (
    <>
      <path d="M-32 34H32V50H-32ZM-24 34V4L-34 -2V-14H34V-2L24 4V34Z" fill="#c9992e" />
      <path d="M-24 -34L-28 -56L-12 -46L0 -60L12 -46L28 -56L24 -34V-12Q0 12 -24 -12Z" fill={GOLD} />
      <path d={disc([-10, -27], 5) + disc([10, -27], 5)} fill="#12805c" stroke-width={2.4} />
      <path d="M-9 -11H9M-14 18H14" stroke-width={3} />
    </>
  ),
  furniture: () => (
    <>
      <path d="M-30 -52H30V4H36V50H26V20H-26V50H-36V4H-30Z" fill="#7d4a22" />
      <path d="M-19 -41H19V-8H-19ZM-34 0H34V14H-34Z" fill="#a8382c" stroke-width={3} />
    </>
  ),
  artefact: () => (
    <>
      <path d="M-20 -48H20L13 -30Q46 -14 34 18Q28 36 16 46H-16Q-28 36 -34 18Q-46 -14 -13 -30Z" fill="#c77f4a" />
      <path d="M-34 2L-22 -10L-11 6L0 -10L11 6L22 -10L34 2" fill="none" stroke="#fbf3df" />
      <path d="M-30 22H30" stroke-width={3} />
    </>
  ),
  jewel: () => (
    <>
      <path d="M-20 -28H20L36 -8L0 34L-36 -8Z" fill="#2fb384" />
      <path d="M-36 -8H36M-12 -8L0 34L12 -8L0 -28Z" fill="#a6ecd0" stroke-width={2} />
    </>
  ),
};

/** These come in numbers, and so are drawn smaller than a prize. */
const PLENTIFUL: ThingShape[] = ["wood", "idol", "furniture", "artefact", "jewel"];

const LIVING: ThingShape[] = ["person", "animal"];

/** A person or an animal stands like a figure, with a name, and keeps its size beside its escort. */
function Living({ thing, bearer }: { thing: ThingLook; bearer?: FigureLook }) {
  const Shape = SHAPES[thing.shape];
  return (
    <g class="living" transform={place(bearer ? add(bearer.at, [0.75, -0.55]) : thing.at, 0, 0.0105)}>
      <g stroke="#21160d" stroke-width={4} stroke-linejoin="round">
        <circle r={66} fill="#ffe27a" opacity={0.6} stroke="none" />
        <Shape />
      </g>
      <text class="map-label figure-name" transform="translate(0 -82) scale(2.5)" font-size={20}>
        {capitalised(thing.name)}
      </text>
    </g>
  );
}

/** Something to be carried, on the ground or at its bearer's shoulder. */
export function Thing({ thing, bearer }: { thing: ThingLook; bearer?: FigureLook }) {
  if (LIVING.includes(thing.shape)) return <Living thing={thing} bearer={bearer} />;
  const Shape = SHAPES[thing.shape];
  const size = PLENTIFUL.includes(thing.shape) ? 0.0095 : 0.015;
  const placed = bearer ? place(add(bearer.at, [0.55, -0.5]), 12, 0.7 * size) : place(thing.at, -6, size);
  return (
    <g transform={placed} stroke="#21160d" stroke-width={4} stroke-linejoin="round">
      <circle r={72} fill="#ffe27a" opacity={0.5} stroke="none" />
      <Shape />
    </g>
  );
}
