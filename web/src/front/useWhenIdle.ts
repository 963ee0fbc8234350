import { useEffect } from "preact/hooks";
import { isStarting } from "../match/start";

let lastTurn = Promise.resolve();

/**
 * Does some slow drawing once `isWanted`, in a frame of its own, so that taps and the host's answers get a turn first.
 * Whoever has pressed Play is waiting for the table, so nothing is drawn then.
 */
export function useWhenIdle(draw: () => void, isWanted = true) {
  const mayDraw = isWanted && !isStarting.value;
  useEffect(() => {
    if (!mayDraw) return;
    let isCancelled = false;
    lastTurn = lastTurn.then(async () => {
      if (!isCancelled) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (!isCancelled && !isStarting.peek()) draw();
    });
    return () => {
      isCancelled = true;
    };
  }, [mayDraw]);
}
