import { EMBLEMS } from "../art/pieces/emblems";
import { line, place, xy } from "../art/svg";
import { add, between, nearest } from "../geometry/points";
import type { Ghost, SightLine } from "../protocol";
import { Tag } from "../table/Tag";
import { sideOf } from "../ui/sides";
import { inches } from "../ui/words";
import { Course } from "./Course";
import type { Controls } from "./controls";
import { SupportMarks } from "./Support";

type Props = { controls: Controls };

const NEWCOMER = { radius: 0.5, leader: false };

function Ghosts({ ghosts, controls: { session, camera } }: Props & { ghosts: Ghost[] }) {
  const figures = session.stage.figures.value;
  const paths = ghosts.map(({ path }) => line(path)).join("");
  const dearest = nearest(ghosts, ({ cost }) => -cost);
  const topmost = nearest(
    ghosts.flatMap(({ path }) => path.slice(-1)),
    ([, y]) => y,
  );
  return (
    <>
      <path class="path-edge" d={paths} />
      <path class="path" d={paths} />
      {ghosts.map(({ figure: id, path }) => {
        // A figure that is yet to arrive is of the side that is asked.
        const figure = figures.find((other) => other.id === id) ?? { ...NEWCOMER, side: session.view.value.seat };
        const [side, end] = [sideOf(session.board, figure.side), path.at(-1)];
        if (!side || !end) return null;
        return (
          <g key={id} class={`ghost side-${side.colour}`} transform={place(end, 0, figure.radius / 18)}>
            {figure.leader && <use href="#braid" transform="scale(0.36)" opacity={0.5} />}
            <circle r={17} />
            <path d={EMBLEMS[side.emblem]} />
          </g>
        );
      })}
      {dearest && dearest.cost > 0 && topmost && (
        <Tag at={add(topmost, [0, -0.5 - 15 / camera.drawnScale.value])} text={inches(dearest.cost)} camera={camera} />
      )}
    </>
  );
}

/** More labels than this would hide the lines, so then only the shortest has one. */
const MOST_RANGES = 2;

function Sights({ sights, controls: { camera } }: Props & { sights: SightLine[] }) {
  const shortest = nearest(sights, ({ range, clear }) => range + (clear ? 0 : 1000));
  const labelled = sights.filter((sight) => sights.length <= MOST_RANGES || sight === shortest);
  return (
    <>
      {sights.map(({ from, to, clear }) => (
        <g key={xy(from) + xy(to)} class={clear ? "sight" : "sight blocked"}>
          <path class="sight-edge" d={line([from, to])} />
          <path d={line([from, to])} />
        </g>
      ))}
      {labelled.map(({ from, to, range, clear }, i) => (
        <Tag
          key={i}
          at={between(from, to, 0.5 - 0.1 * (i % 3))}
          text={clear ? inches(range) : "no sight"}
          camera={camera}
        />
      ))}
    </>
  );
}

function RulerLine({ controls: { hand, camera } }: Props) {
  const [span, reading] = [hand.ruler.span.value, hand.ruler.reading.value];
  if (!span) return null;
  const { from, to } = span;
  return (
    <g class="ruler">
      <path class="ruler-edge" d={line([from, to])} />
      <path class="ruler-tape" d={line([from, to])} />
      <path class="ruler-inches" d={line([from, to])} />
      {reading && (
        <Tag at={add(between(from, to, 0.5), [0, -20 / camera.drawnScale.value])} text={reading.text} camera={camera} />
      )}
    </g>
  );
}

function Waypoints({ controls: { command, camera } }: Props) {
  return (
    <>
      {command.via.value.map((at, i) => (
        <Tag key={i} at={at} text={`${i + 1}`} camera={camera} />
      ))}
    </>
  );
}

function Cursor({ controls: { command, camera } }: Props) {
  const spot = command.pointer.value;
  if (!spot || (spot.by === "mouse" && (!spot.figure || command.intent.value?.order.target_vessel !== undefined)))
    return null;
  const size = spot.figure ? spot.figure.radius / 12 : 1 / camera.drawnScale.value;
  const corners = "M-17 -9V-17H-9M9 -17H17V-9M17 9V17H9M-9 17H-17V9";
  const shape = spot.figure ? corners : "M-15 0H-5M5 0H15M0 -15V-5M0 5V15";
  return (
    <g class="cursor" transform={place(spot.figure?.at ?? spot.at, 0, size)}>
      <path class="cursor-edge" d={shape} />
      <path d={shape} />
    </g>
  );
}

/** What is drawn over the figures while an order is put together. */
export function PreviewMarks({ controls }: Props) {
  const [preview, box] = [controls.preview.value, controls.hand.box.value];
  return (
    <>
      {preview && <Sights sights={preview.sights} controls={controls} />}
      {preview && <Ghosts ghosts={preview.ghosts} controls={controls} />}
      {preview?.hulls.map((ghost) => (
        <Course key={ghost.vessel} ghost={ghost} controls={controls} />
      ))}
      <SupportMarks controls={controls} />
      {box && (
        <rect class="drag-box" x={box.left} y={box.top} width={box.right - box.left} height={box.bottom - box.top} />
      )}
      <Waypoints controls={controls} />
      <RulerLine controls={controls} />
      <Cursor controls={controls} />
    </>
  );
}
