import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bounds, clamp, type Point } from "../geometry/points";
import type { Camera } from "./camera";

const GAP_PX = 16;
const EDGE_PX = 8;
/** Keeps clear of the bases at the places, in inches. */
const BASE_ROOM = 0.7;

interface BesideProps {
  camera: Camera;
  /** What the card must not cover. */
  places: Point[];
  /** It keeps to the far side from this, if it can. */
  awayFrom?: Point;
  children: ComponentChildren;
}

/** A card that floats beside some places on the table, or at its top or bottom where there is no room. */
export function Beside({ camera, places, awayFrom, children }: BesideProps) {
  const card = useRef<HTMLDivElement>(null);
  const [view, [width, height]] = [camera.view.value, camera.size.value];
  useLayoutEffect(() => {
    if (!card.current) return;
    const { offsetWidth, offsetHeight, style } = card.current;
    const box = bounds(
      places.map((place) => view.apply(place)),
      BASE_ROOM * view.k + GAP_PX,
    );
    const [midX, midY] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    const sides = [box.right, box.left - offsetWidth].filter((x) => x >= EDGE_PX && x + offsetWidth <= width - EDGE_PX);
    const x = awayFrom && view.applyX(awayFrom[0]) > midX ? sides.at(-1) : sides[0];
    const lowest = height - offsetHeight - EDGE_PX;
    const y =
      x === undefined ? (midY > height / 2 ? EDGE_PX : lowest) : clamp(midY - offsetHeight / 2, EDGE_PX, lowest);
    style.transform = `translate(${Math.round(x ?? (width - offsetWidth) / 2)}px, ${Math.round(y)}px)`;
  });
  return (
    <div ref={card} class="beside paper">
      {children}
    </div>
  );
}
