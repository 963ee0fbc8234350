import {
  type Box,
  bearing,
  bounds,
  centreOf,
  clamp,
  distance,
  inBox,
  middle,
  overlap,
  type Point,
} from "../geometry/points";
import type { Spot } from "../table/input";
import { Crest } from "../ui/Crest";
import { wasTouched } from "../ui/device";
import { sideOf } from "../ui/sides";
import type { Controls } from "./controls";

/** In pixels from the window's edges to a pointer's middle. The tools are at the left, and the chips at the foot. */
const MARGIN = { left: 92, top: 30, right: 30, bottom: 84 };
const APART_PX = 52;

/** All that the selection could attack, the nearest first. */
function targetsOf({ session, command }: Controls): Spot[] {
  const { figures, vessels } = session.stage.scene.value;
  const home = middle(figures.filter(({ id }) => command.selection.value.has(id)).map(({ at }) => at));
  const spots: Spot[] = [
    ...vessels
      .filter(({ id }) => command.targetVessels.value.has(id))
      .map((vessel): Spot => ({ at: vessel.pose.at, vessel, by: "touch" })),
    ...figures
      .filter(({ id }) => command.targets.value.has(id))
      .map((figure): Spot => ({ at: figure.at, figure, by: "touch" })),
  ];
  const isForeign = ({ figure, vessel }: Spot) => (figure ?? vessel)?.side !== session.view.value.seat;
  return spots.filter(isForeign).sort((a, b) => distance(a.at, home) - distance(b.at, home));
}

/** A pointer that would lie on the card goes just below it, or above it where there is no room below. */
function clearOf(card: Box | undefined, [x, y]: Point, lowest: number): Point {
  const reach = APART_PX / 2;
  if (!card || !overlap(card, bounds([[x, y]], reach))) return [x, y];
  return [x, card.bottom + reach <= lowest ? card.bottom + reach : Math.max(card.top - reach, MARGIN.top)];
}

/** An arrow at the window's edge for the targets that lie beyond it. A press brings them into view. */
export function TargetPointers({ controls }: { controls: Controls }) {
  const { session, camera, hand } = controls;
  if (!session.prompt.value || hand.tool.value !== "orders") return null;
  const [view, [width, height]] = [camera.view.value, camera.size.value];
  const screen = bounds([
    [0, 0],
    [width, height],
  ]);
  const lowest = height - MARGIN.bottom;
  const placed: [Spot, Point][] = [];
  for (const spot of targetsOf(controls)) {
    const [x, y] = view.apply(spot.at);
    const edge: Point = [clamp(x, MARGIN.left, width - MARGIN.right), clamp(y, MARGIN.top, lowest)];
    const place = clearOf(camera.announcement.value, edge, lowest);
    if (!inBox(screen, [x, y]) && placed.every(([, other]) => distance(other, place) >= APART_PX)) {
      placed.push([spot, place]);
    }
  }
  const visit = (spot: Spot) => {
    camera.show([spot.at]);
    if (wasTouched()) hand.point(spot);
  };
  return (
    <>
      {placed.map(([spot, [left, top]]) => {
        const piece = spot.figure ?? spot.vessel;
        const turn = `${bearing(centreOf(screen), view.apply(spot.at))}deg`;
        return (
          <button
            key={piece?.name}
            type="button"
            class="target-pointer"
            style={{ left: `${left}px`, top: `${top}px`, "--turn": turn }}
            aria-label={`Show ${piece?.name}`}
            title={`Show ${piece?.name}`}
            onClick={() => visit(spot)}
          >
            <Crest side={sideOf(session.board, piece?.side)} />
          </button>
        );
      })}
    </>
  );
}
