import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Box, bounds, clamp, inBox, nearest, type Point } from "../geometry/points";
import type { Camera } from "./camera";

const GAP_PX = 16;
const EDGE_PX = 8;
/** Keeps clear of the bases at the places, in inches. */
const BASE_ROOM = 0.7;
/** Covering one of the places is as bad as covering this many lesser ones. */
const WEIGHT = 100;

/** Where a card's corner might go, the best first: at a box's sides, at its corners, and in the window's. */
function slots(box: Box, [width, height]: Point, [room, headroom]: Point): Point[] {
  const [x, y] = [(box.left + box.right - width) / 2, (box.top + box.bottom - height) / 2];
  const [left, above] = [box.left - width, box.top - height];
  const corners: Point[] = [
    [box.right, y],
    [left, y],
    [x, above],
    [x, box.bottom],
    [left, above],
    [left, box.bottom],
    [box.right, above],
    [box.right, box.bottom],
    [0, 0],
    [room, 0],
    [0, headroom],
    [room, headroom],
  ];
  return corners.map(([across, down]) => [
    clamp(across, EDGE_PX, room - width - EDGE_PX),
    clamp(down, EDGE_PX, headroom - height - EDGE_PX),
  ]);
}

interface FloatingCardProps {
  camera: Camera;
  /** What the card is about. */
  places: Point[];
  /** What else it had better not cover. */
  avoiding?: Point[];
  children: ComponentChildren;
}

/** A card that floats beside some places on the table, wherever it hides least. */
export function FloatingCard({ camera, places, avoiding = [], children }: FloatingCardProps) {
  const card = useRef<HTMLDivElement>(null);
  const [view, room] = [camera.view.value, camera.size.value];
  useLayoutEffect(() => {
    if (!card.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = card.current;
    const hidden = ([x, y]: Point, points: Point[]) => {
      const covered = bounds([view.invert([x, y]), view.invert([x + width, y + height])], BASE_ROOM);
      return points.filter((point) => inBox(covered, point)).length;
    };
    const box = bounds(
      places.map((place) => view.apply(place)),
      BASE_ROOM * view.k + GAP_PX,
    );
    const best = nearest(
      slots(box, [width, height], room),
      (corner) => WEIGHT * hidden(corner, places) + hidden(corner, avoiding),
    );
    if (best) style.transform = `translate(${Math.round(best[0])}px, ${Math.round(best[1])}px)`;
  });
  return (
    <div ref={card} class="beside paper">
      {children}
    </div>
  );
}
