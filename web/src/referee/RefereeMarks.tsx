import { disc, line } from "../art/svg";
import type { Referee } from "./referee";

const RING = 0.2;

/** Rings the figure that a ruling would be on, and shows where it would be set down. */
export function RefereeMarks({ referee }: { referee: Referee }) {
  if (!referee.session.refereeing.value) return null;
  const [picked, spot] = [referee.picked.value, referee.pointer.value];
  const ringed = [picked, spot?.figure].flatMap((figure) => (figure ? disc(figure.at, figure.radius + RING) : []));
  const bound = picked && spot && !spot.figure && spot.by !== "touch";
  const d = ringed.join("") + (bound ? disc(spot.at, picked.radius) : "");
  return (
    <g class="ruling">
      {bound && referee.kind.value === "move" && <path class="ruling-way" d={line([picked.at, spot.at])} />}
      <path class="ruling-edge" d={d} />
      <path class="ruling-ring" d={d} />
    </g>
  );
}
