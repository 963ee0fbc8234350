import { bounds } from "../geometry/points";
import { heart } from "../geometry/polygons";
import type { AreaLook, Board } from "../protocol";
import { sideClass } from "../ui/sides";
import { capitalised } from "../ui/words";
import { EMBLEMS } from "./pieces/emblems";
import { loop, place } from "./svg";
import { MapLabel } from "./terrain/Labels";

function Area({ area, board }: { area: AreaLook; board: Board }) {
  const side = board.sides[area.side ?? -1];
  const centre = heart(area.points);
  const named = board.table.features.some(({ name }) => name && area.name.toLowerCase().endsWith(name.toLowerCase()));
  return (
    <g class={`area ${sideClass(side)}`}>
      <path class="area-ground" d={loop(area.points)} />
      <path class="area-edge" d={loop(area.points)} />
      {side && <path class="area-emblem" d={EMBLEMS[side.emblem]} transform={place(centre, 0, 0.07)} />}
      {!named && (
        <MapLabel
          text={capitalised(area.name)}
          at={[centre[0], bounds(area.points).top + 0.8]}
          table={board.table}
          kind="objective"
        />
      )}
    </g>
  );
}

/** The ground that objectives name. */
export function Areas({ board }: { board: Board }) {
  return (
    <>
      {board.areas.map((area, index) => (
        <Area key={index} area={area} board={board} />
      ))}
    </>
  );
}
