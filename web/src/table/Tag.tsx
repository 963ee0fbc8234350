import { place } from "../art/svg";
import type { Point } from "../geometry/points";
import type { Camera } from "./camera";

const LETTER_PX = 7;

/** A few words on the table, the same size at any zoom. */
export function Tag({ at, text, camera }: { at: Point; text: string; camera: Camera }) {
  const width = text.length * LETTER_PX + 14;
  return (
    <g class="tag" transform={place(at, 0, 1 / camera.drawnScale.value)}>
      <rect x={-width / 2} y={-11} width={width} height={22} rx={11} />
      <text y={4.5}>{text}</text>
    </g>
  );
}
