import { heart } from "../geometry/polygons";
import type { AreaLook, Board } from "../protocol";
import { sideClass } from "../ui/sides";
import { EMBLEMS } from "./pieces/emblems";
import { loop, place } from "./svg";

function Area({ area, board }: { area: AreaLook; board: Board }) {
  const side = board.sides[area.side ?? -1];
  return (
    <g class={`area ${sideClass(side)}`}>
      <path class="area-ground" d={loop(area.points)} />
      <path class="area-edge" d={loop(area.points)} />
      {side && <path class="area-emblem" d={EMBLEMS[side.emblem]} transform={place(heart(area.points), 0, 0.07)} />}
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
