import { add, between, distance } from "../../geometry/points";
import type { FigureLook, Scene, SideLook, ThingLook } from "../../protocol";
import { place } from "../svg";
import { Figure, type Role } from "./Figure";
import { Halos } from "./Halos";

/** Figures that have slid farther apart than this are no longer shown in contact. */
const CONTACT_GAP = 0.25;

function Chest({ thing, bearer }: { thing: ThingLook; bearer?: FigureLook }) {
  const placed = bearer ? place(add(bearer.at, [0.55, -0.5]), 12, 0.0105) : place(thing.at, -6, 0.015);
  return (
    <g transform={placed} stroke="#21160d" stroke-width={4} stroke-linejoin="round">
      <circle r={72} fill="#ffe27a" opacity={0.5} stroke="none" />
      <path d="M-46 -4H46V34H-46Z" fill="#7d4a22" />
      <path d="M-46 -4Q-46 -34 -26 -34H26Q46 -34 46 -4Z" fill="#a4672f" />
      <path d="M-33 -33h11v67h-11ZM22 -33h11v67h-11ZM-9 -12h18v24h-18Z" fill="#f0c552" stroke-width={3} />
      <path d="M0 -3v7" stroke-linecap="round" />
    </g>
  );
}

interface PiecesProps {
  sides: SideLook[];
  scene: Scene;
  figures: FigureLook[];
  facings: Map<number, number>;
  roleOf?: (figure: FigureLook) => Role;
}

/** Figures, what they carry, and who is locked with whom. */
export function Pieces({ sides, scene, figures, facings, roleOf }: PiecesProps) {
  const byId = new Map(figures.map((figure) => [figure.id, figure]));
  const draw = (figure: FigureLook) => {
    const side = sides[figure.side];
    return (
      side && (
        <Figure key={figure.id} figure={figure} side={side} facing={facings.get(figure.id)} role={roleOf?.(figure)} />
      )
    );
  };
  const contact = (pair: [number, number]) => {
    const [a, b] = pair.map((id) => byId.get(id));
    if (!a || !b || distance(a.at, b.at) > a.radius + b.radius + CONTACT_GAP) return null;
    return <use key={pair.join()} href="#spark" transform={place(between(a.at, b.at, 0.5), 0, 0.2)} />;
  };
  return (
    <>
      {roleOf && <Halos figures={figures} roleOf={roleOf} />}
      <g>{figures.filter(({ leader }) => !leader).map(draw)}</g>
      <g>{figures.filter(({ leader }) => leader).map(draw)}</g>
      <g>{scene.contacts.map(contact)}</g>
      {scene.things.map((thing) => (
        <Chest key={thing.name} thing={thing} bearer={byId.get(thing.bearer ?? -1)} />
      ))}
    </>
  );
}
