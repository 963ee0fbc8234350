import { between, distance } from "../../geometry/points";
import type { FigureLook, Scene, SideLook, ThingLook } from "../../protocol";
import { teamClass } from "../../ui/sides";
import { place } from "../svg";
import { Bearings } from "./Bearings";
import { Figure, type Role } from "./Figure";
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
  facings: Map<number, number>;
  roleOf?: (figure: FigureLook) => Role;
}

/** Figures, what they carry, and who is locked with whom. */
export function Pieces({ sides, scene, figures, things, facings, roleOf }: PiecesProps) {
  const byId = new Map(figures.map((figure) => [figure.id, figure]));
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
  const drawThing = (thing: ThingLook, key: number) => (
    <Thing key={key} thing={thing} bearer={byId.get(thing.bearer ?? -1)} />
  );
  const contact = (pair: [number, number]) => {
    const [a, b] = pair.map((id) => byId.get(id));
    if (!a || !b || distance(a.at, b.at) > a.radius + b.radius + CONTACT_GAP) return null;
    return <use key={pair.join()} href="#spark" transform={place(between(a.at, b.at, 0.5), 0, 0.2)} />;
  };
  return (
    <>
      <g>{things.map((thing, i) => thing.shape === "marker" && drawThing(thing, i))}</g>
      <Bearings figures={figures} />
      {roleOf && <Halos figures={figures} roleOf={roleOf} />}
      <g>{figures.filter(({ fallen }) => fallen).map(draw)}</g>
      <g>{figures.filter(({ leader, fallen }) => !fallen && !leader).map(draw)}</g>
      <g>{figures.filter(({ leader, fallen }) => !fallen && leader).map(draw)}</g>
      <g>{scene.contacts.map(contact)}</g>
      <g>{things.map((thing, i) => thing.shape !== "marker" && drawThing(thing, i))}</g>
      <Names figures={figures} />
      <GroupMarkers sides={sides} groups={scene.groups} figures={figures} />
    </>
  );
}
