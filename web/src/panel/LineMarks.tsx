import type { Stage } from "../playback/stage";
import { pointedLine } from "./panel";

const CLEARANCE = 0.3;

/** Rings the figures that the line pointed at in the log is about, where they now stand. */
export function LineMarks({ stage }: { stage: Stage }) {
  const line = pointedLine.value;
  if (!line) return null;
  const named = stage.figures.value.filter(({ id, group }) => line.figures.includes(id) || line.groups.includes(group));
  return (
    <>
      {named.map(({ id, at: [x, y], radius }) => (
        <circle key={id} class="named-in-log" cx={x} cy={y} r={radius + CLEARANCE} />
      ))}
    </>
  );
}
