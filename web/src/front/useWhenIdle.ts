import { useEffect } from "preact/hooks";
import { isStarting } from "../match/start";

let lastTurn = Promise.resolve();

/**
 * Runs slow drawing once `isWanted`, in a frame of its own, so that taps and the host's answers come first. Nothing is
 * drawn after Play is pressed, since the player is then waiting for the table.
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
