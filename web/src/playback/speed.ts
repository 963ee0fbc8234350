import { signal } from "@preact/signals";

/** How long things take, against normal. */
const STRETCH = { slow: 1.8, normal: 1, fast: 0.45, instant: 0 };
const KEY = "grapeshot.speed";

export type Speed = keyof typeof STRETCH;
export const SPEEDS = Object.keys(STRETCH) as Speed[];

/** A browser may forbid storage, and then the choice lasts only as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const stored = withStorage((storage) => storage.getItem(KEY));
export const speed = signal<Speed>(SPEEDS.find((name) => name === stored) ?? "normal");

export function setSpeed(value: Speed) {
  speed.value = value;
  withStorage((storage) => storage.setItem(KEY, value));
}

export const stretch = () => STRETCH[speed.peek()];

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const mayMove = () => !reducedMotion.matches && stretch() > 0;

export const nextFrame = () => new Promise<number>(requestAnimationFrame);

export const ease = (share: number) => share * share * (3 - 2 * share);
