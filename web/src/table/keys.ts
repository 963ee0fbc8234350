import { useLayoutEffect } from "preact/hooks";
import { type Point, scale } from "../geometry/points";
import type { Camera } from "./camera";
import { TABLE_ID } from "./focus";

export const ZOOM_STEP = 1.5;
const PAN_PX = 80;

export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What each key does, by its name in lower case. */
export type Keys = Record<string, (event: KeyboardEvent) => void>;

export function cameraKeys(camera: Camera): Keys {
  const pans = Object.entries(ARROWS).map(([key, way]) => [key.toLowerCase(), () => camera.panBy(scale(way, -PAN_PX))]);
  return {
    ...Object.fromEntries(pans),
    "+": () => camera.zoomBy(ZOOM_STEP),
    "=": () => camera.zoomBy(ZOOM_STEP),
    "-": () => camera.zoomBy(1 / ZOOM_STEP),
    "0": () => camera.fit(),
  };
}

/** Whether a key belongs to the browser, or to the control that has the focus. */
export function isTaken({ target, key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (altKey || ctrlKey || metaKey || !(target instanceof HTMLElement)) return true;
  if (target.closest("input, textarea, select, dialog[open]")) return true;
  const onControl = target !== document.body && target.id !== TABLE_ID;
  return onControl && (key in ARROWS || key === "Enter" || key === " ");
}

export function useKeys(keys: Keys) {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const act = keys[event.key.toLowerCase()];
      if (!act || isTaken(event)) return;
      event.preventDefault();
      act(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [keys]);
}
