import { between, distance } from "../../geometry/points";
import type { FigureLook, Scene, SideLook, ThingLook } from "../../protocol";
import { teamClass } from "../../ui/sides";
import { place } from "../svg";
import { Bearings } from "./Bearings";
import { Figure, type Role } from "./Figure";
import type { Facing } from "./facings";
import { GroupMarkers } from "./GroupMarkers";
import { Halos } from "./Halos";
import { Names } from "./Names";
import { Thing } from "./Thing";

/** Figures that have slid farther apart than this are no longer shown in contact. */
const CONTACT_GAP = 0.25;

interface PiecesProps {
  sides: SideLook[];
  scene: Scene;
  figures: FigureLook[];
  things: ThingLook[];
  facings: Map<number, Facing>;
  roleOf?: (figure: FigureLook) => Role;
}

const rank = ({ fallen, leader }: FigureLook) => (fallen ? 0 : leader ? 2 : 1);

interface FiguresProps extends Omit<PiecesProps, "scene" | "things"> {
  /** Moving figures keep their order, since a browser builds a figure afresh when it changes places. */
  moving?: boolean;
}

/** The fallen, then the rest, then leaders. Each lot is drawn from the top down, so that no hat is hidden. */
export function Figures({ sides, figures, facings, roleOf, moving }: FiguresProps) {
  const teams = sides.map((side) => teamClass(sides, side));
  const draw = (figure: FigureLook) => {
    const side = sides[figure.side];
    return (
      side && (
        <Figure
          key={figure.id}
          figure={figure}
          side={side}
          commander={sides[figure.commander ?? -1]}
          team={teams[figure.side]}
          facing={facings.get(figure.id)}
          role={roleOf?.(figure)}
        />
      )
    );
  };
  return <g>{[...figures].sort((a, b) => rank(a) - rank(b) || (moving ? 0 : a.at[1] - b.at[1])).map(draw)}</g>;
}

export function BeneathFigures({ figures, things, roleOf }: Pick<PiecesProps, "figures" | "things" | "roleOf">) {
  return (
    <>
      <g>{things.map((thing, i) => thing.shape === "marker" && <Thing key={i} thing={thing} />)}</g>
      <Bearings figures={figures} />
      {roleOf && <Halos figures={figures} roleOf={roleOf} />}
    </>
  );
}

/** What figures carry, their names, and who is locked with whom. */
export function AboveFigures({ sides, scene, figures, things }: Omit<PiecesProps, "facings">) {
  const byId = new Map(figures.map((figure) => [figure.id, figure]));
  const drawThing = (thing: ThingLook, key: number) =>
    thing.shape !== "marker" && <Thing key={key} thing={thing} bearer={byId.get(thing.bearer ?? -1)} />;
  const contact = (pair: [number, number]) => {
    const [a, b] = pair.map((id) => byId.get(id));
    if (!a || !b || distance(a.at, b.at) > a.radius + b.radius + CONTACT_GAP) return null;
    return <use key={pair.join()} href="#spark" transform={place(between(a.at, b.at, 0.5), 0, 0.2)} />;
  };
  return (
    <>
      <g>{scene.contacts.map(contact)}</g>
      <g>{things.map(drawThing)}</g>
      <Names figures={figures} />
      <GroupMarkers sides={sides} groups={scene.groups} figures={figures} />
    </>
  );
}

export function Pieces(props: PiecesProps) {
  return (
    <>
      <BeneathFigures {...props} />
      <Figures {...props} />
      <AboveFigures {...props} />
    </>
  );
}
