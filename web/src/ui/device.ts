import { type ReadonlySignal, signal } from "@preact/signals";

/** Follows a media query. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matching = signal(list.matches);
  list.addEventListener("change", ({ matches }) => {
    matching.value = matches;
  });
  return matching;
}

export const isCoarse = mediaSignal("(pointer: coarse)");
/** Either way up. Nothing may float over the table there, since it would hide most of it. */
export const isPhone = mediaSignal("(pointer: coarse) and ((width < 600px) or (height < 500px))");

let touched = false;
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    touched = pointerType !== "mouse";
  },
  true,
);
addEventListener(
  "keydown",
  () => {
    touched = false;
  },
  true,
);

/** Whether the last press was of a finger or a stylus, which cannot point at a thing without pressing it. */
export const wasTouched = () => touched;
