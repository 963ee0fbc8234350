import { useId } from "preact/hooks";
import { loop } from "../art/svg";
import { bounds } from "../geometry/points";
import { clockwise } from "../geometry/polygons";
import { footprint } from "../geometry/poses";
import type { Reach } from "../protocol";
import type { Controls } from "./controls";

/** Arcs are not drawn over a hull, nor within half of this of it, where they would hide its guns. */
const GUN_TIPS = 2;

/** Reaches of one sort are told apart by their order. */
function styleOf(reach: Reach, reaches: Reach[]): string {
  const rank = reaches.filter(({ of_fire }) => of_fire === reach.of_fire).indexOf(reach);
  return reach.of_fire ? `of-fire fire-${rank}` : `reach-${rank}`;
}

const outlineOf = ({ polygons }: Reach) => polygons.map((polygon) => loop(clockwise(polygon))).join("");

/** The union of a reach's polygons. Its rim is what shows of their strokes when their insides are masked out. */
function Region({ reach, style, hulls }: { reach: Reach; style: string; hulls: string }) {
  const mask = useId();
  if (reach.polygons.length === 0) return null;
  const outline = outlineOf(reach);
  const { left, top, right, bottom } = bounds(reach.polygons.flat(), 0.3);
  const extent = { x: left, y: top, width: right - left, height: bottom - top };
  return (
    <g class={`reach ${style}`}>
      <mask id={mask} maskUnits="userSpaceOnUse" {...extent}>
        <rect {...extent} fill="#fff" />
        <path d={outline} />
        {reach.of_fire && <path d={hulls} stroke="#000" stroke-width={GUN_TIPS} />}
      </mask>
      <path class="reach-ground" d={outline} />
      <g mask={`url(#${mask})`}>
        <path class="reach-shade" d={outline} />
        <path class="reach-rim" d={outline} />
      </g>
    </g>
  );
}

/** Dims all that the figure under the sight tool cannot see. */
function OutOfSight({ controls: { session, hand } }: { controls: Controls }) {
  const [seen, viewer] = [hand.sight.fields.value?.[0], hand.sight.viewer.value];
  const mask = useId();
  if (!seen || !viewer) return null;
  const table = { width: session.board.table.width, height: session.board.table.depth };
  return (
    <>
      <mask id={mask}>
        <rect {...table} fill="#fff" />
        <path d={outlineOf(seen)} />
      </mask>
      <rect class="out-of-sight" {...table} mask={`url(#${mask})`} />
      <circle class="viewer" cx={viewer.at[0]} cy={viewer.at[1]} r={viewer.radius + 0.25} />
    </>
  );
}

function Tethers({ controls: { session, command } }: { controls: Controls }) {
  const { figures, groups } = session.stage.scene.value;
  const [selection, actors] = [command.selection.value, command.actors.value];
  const selected = new Set(figures.filter(({ id }) => selection.has(id) && actors.has(id)).map(({ group }) => group));
  return (
    <>
      {groups.map(({ id, leader, tether }) => {
        const figure = selected.has(id) && figures.find((other) => other.id === leader);
        return (
          figure &&
          tether && <circle key={id} class="tether" cx={figure.at[0]} cy={figure.at[1]} r={tether + figure.radius} />
        );
      })}
    </>
  );
}

/** How far the selected figures can go, and how far they may stray. */
export function GroundMarks({ controls }: { controls: Controls }) {
  const hulls = controls.session.stage.scene.value.vessels.map((vessel) => loop(footprint(vessel))).join("");
  return (
    <g class={controls.aiming.value ? "set-aside" : undefined}>
      <OutOfSight controls={controls} />
      {controls.reaches.value.map((reach, _, reaches) => (
        <Region key={reach.label} reach={reach} style={styleOf(reach, reaches)} hulls={hulls} />
      ))}
      <Tethers controls={controls} />
    </g>
  );
}

export function ReachLegend({ controls }: { controls: Controls }) {
  const { session, command } = controls;
  const reaches = controls.reaches.value;
  const { acting, groups } = session.stage.scene.value;
  const tethered = command.actors.value.size > 0 && groups.some(({ id, tether }) => id === acting && tether);
  if (reaches.length === 0) return null;
  return (
    <ul class="legend" aria-label="Reach">
      {reaches.map((reach) => (
        <li key={reach.label} class={styleOf(reach, reaches)}>
          {reach.label}
        </li>
      ))}
      {tethered && <li class="tether-key roomy">Leader’s limit</li>}
    </ul>
  );
}
