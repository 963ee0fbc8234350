import { distance, type Point, within } from "../geometry/points";
import type { Stage } from "../playback/stage";
import type { Layout } from "../protocol";
import { type Camera, CLICK_SLOP_PX } from "./camera";
import type { Drag, Spot, TableInput } from "./input";
import { spotAt } from "./spots";

/** How far outside a base, in pixels, still counts as on it. */
const GRACE_PX = { mouse: 3, touch: 9 };
const TAP_SLOP_PX = 12;

/** A stylus taps as a finger does, with no click to follow. */
const deviceOf = ({ pointerType }: PointerEvent) => (pointerType === "mouse" ? "mouse" : "touch");

/** Turns mouse and touch events into calls to a `TableInput`. */
export function gestures(table: Layout, camera: Camera, stage: Stage, input: TableInput) {
  let press: { from: Point; drag?: Drag; moved: boolean; by: "mouse" | "touch" } | undefined;
  let down = false;

  const screen = (event: MouseEvent): Point => {
    const { left, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };
  const spotOf = (event: MouseEvent, by: "mouse" | "touch"): Spot => {
    const at = within(table, camera.toTable(screen(event)));
    return spotAt(stage.pieces, at, by, GRACE_PX[by] / camera.view.peek().k);
  };
  const isOffTable = (event: MouseEvent) => {
    const at = camera.toTable(screen(event));
    return distance(at, within(table, at)) > 0.5;
  };
  const release = () => {
    down = false;
    camera.held = false;
  };
  const breakOff = () => {
    if (down) press?.drag?.cancel?.();
    press = undefined;
    release();
  };

  return {
    onPointerDown(event: PointerEvent) {
      breakOff();
      const by = deviceOf(event);
      const first = event.isPrimary && event.button === 0;
      const drag = first ? input.grab?.(spotOf(event, by), { adding: event.shiftKey }) : undefined;
      press = first ? { from: screen(event), drag, moved: false, by } : undefined;
      down = true;
      camera.held = drag !== undefined;
      if (drag) (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!down) {
        if (deviceOf(event) === "mouse") input.point(isOffTable(event) ? undefined : spotOf(event, "mouse"));
      } else if (press) {
        press.moved ||= distance(press.from, screen(event)) > (press.by === "touch" ? TAP_SLOP_PX : CLICK_SLOP_PX);
        if (press.moved && press.drag) press.drag.move(spotOf(event, press.by));
        else if (press.moved && press.by === "mouse") input.point(undefined);
      }
    },
    onPointerUp(event: PointerEvent) {
      release();
      if (press?.moved) press.drag?.drop(spotOf(event, press.by));
      else if (press?.by === "touch" && isOffTable(event)) input.point(undefined);
      else if (press?.by === "touch") input.tap(spotOf(event, "touch"), { adding: false, double: false });
    },
    // Only a click knows whether it is the second of two.
    onClick(event: MouseEvent) {
      if (press?.by !== "mouse" || press.moved || isOffTable(event)) return;
      input.tap(spotOf(event, "mouse"), { adding: event.shiftKey, double: event.detail > 1 });
    },
    // Otherwise a tap would end in a click on whatever it has just brought up under the finger.
    onTouchEnd(event: TouchEvent) {
      if (event.cancelable) event.preventDefault();
    },
    onPointerCancel: breakOff,
    onPointerLeave(event: PointerEvent) {
      if (deviceOf(event) === "touch") return;
      release();
      input.point(undefined);
    },
  };
}
