import { disc, line, place } from "../art/svg";
import { sheer } from "../art/vessels/sheer";
import { add, pathLength } from "../geometry/points";
import { deckOf, footprint, stretches, swing } from "../geometry/poses";
import type { HullGhost } from "../protocol";
import { Tag } from "../table/Tag";
import { sideClass, sideOf } from "../ui/sides";
import { inches } from "../ui/words";
import type { Controls } from "./controls";

/** The way that a vessel would go: its track, each turn, the hull at the end, and whatever it would run into. */
export function Course({ ghost, controls: { session, camera } }: { ghost: HullGhost; controls: Controls }) {
  const { course, collision } = ghost;
  const [vessel, end] = [session.stage.vessels.value.find(({ id }) => id === ghost.vessel), course.at(-1)];
  if (!vessel || !end) return null;
  const track = course.map(({ at }) => at);
  const turns = stretches(course).filter(([from, to]) => swing(from, to) !== 0);
  const labelled = vessel.shape === "ship" ? turns : [];
  return (
    <g class={`course ${sideClass(sideOf(session.board, vessel.side))}`}>
      {labelled.map(([, to], i) => (
        <path key={i} class="course-hull" d={sheer(footprint(vessel, to))} />
      ))}
      <g class="ghost-hull" transform={place(end.at, end.heading)}>
        <path d={sheer(deckOf(vessel))} />
        {vessel.guns.map(({ at, facing, lost }, i) =>
          lost ? null : <path key={i} class="ghost-gun" d="M0 0H.9" transform={place(at, facing)} />,
        )}
      </g>
      <path class="track-edge" d={line(track)} />
      <path class="track" d={line(track)} />
      <path class="track-turns" d={[...turns.map(([{ at }]) => at), end.at].map((at) => disc(at, 0.2)).join("")} />
      {labelled.map(([from, to], i) => (
        <Tag
          key={i}
          at={add(from.at, [0, (i % 2 ? 20 : -20) / camera.drawnScale.value])}
          text={`${Math.abs(swing(from, to))}°`}
          camera={camera}
        />
      ))}
      {pathLength(track) > 0 && (
        <Tag at={add(end.at, [0, 30 / camera.drawnScale.value])} text={inches(pathLength(track))} camera={camera} />
      )}
      {collision && <use class="collision" href="#spark" transform={place(collision, 0, 0.8)} />}
    </g>
  );
}
