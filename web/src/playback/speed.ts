import { signal } from "@preact/signals";
import { keep, recall } from "../ui/memory";

/** How long things take, against normal. */
const STRETCH = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };

export type Speed = keyof typeof STRETCH;
export const SPEEDS = Object.keys(STRETCH) as Speed[];

const stored = recall("speed");
export const speed = signal<Speed>(SPEEDS.find((name) => name === stored) ?? "normal");

export function setSpeed(value: Speed) {
  speed.value = value;
  keep("speed", value);
}

export const stretch = () => STRETCH[speed.peek()];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const mayMove = () => !reducedMotion.matches && stretch() > 0;

export const nextFrame = () => new Promise<number>(requestAnimationFrame);

export const ease = (share: number) => share * share * (3 - 2 * share);
