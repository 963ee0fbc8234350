import { place } from "../art/svg";
import type { Session } from "../match/session";
import type { Camera } from "../table/camera";
import { Tag } from "../table/Tag";
import { sideClass } from "../ui/sides";
import { capitalised } from "../ui/words";
import type { Pings } from "./pings";
import { nameOf } from "./seats";

const RING_PX = 26;

export function PingMarks({ session, pings, camera }: { session: Session; pings: Pings; camera: Camera }) {
  const pixel = 1 / camera.drawnScale.value;
  return (
    <>
      {pings.shown.value.map(({ key, what: { at, side } }) => (
        <g key={key} class={`ping ${sideClass(session.board.sides[side ?? -1])}`}>
          <g transform={place(at, 0, pixel)}>
            <circle class="ping-wave" r={RING_PX} />
            <circle class="ping-edge" r={RING_PX} />
            <circle class="ping-ring" r={RING_PX} />
          </g>
          <Tag
            at={[at[0], at[1] + (at[1] < 3 * RING_PX * pixel ? 1.7 : -1.7) * RING_PX * pixel]}
            text={capitalised(nameOf(session.board, session.attendance.value, side))}
            camera={camera}
          />
        </g>
      ))}
    </>
  );
}
