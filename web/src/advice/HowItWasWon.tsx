import { useState } from "preact/hooks";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import type { Board, TurningPoint } from "../protocol";
import { frameAt } from "../replay/replay";
import { Dialog } from "../ui/Dialog";
import { capitalised } from "../ui/words";
import { ChanceGraph } from "./ChanceGraph";
import { OrderPicture } from "./OrderPicture";

/** More lines than this would bury the one that mattered. */
const MOST_LINES = 8;

/** The table before the order, with any better one drawn on it, and what did happen. */
function AtTheTable({ board, point: { orders, better } }: { board: Board; point: TurningPoint }) {
  const { answer } = useAnswer(() => Promise.all([frameAt(orders), frameAt(orders + 1)]), orders);
  if (!answer) return null;
  const [{ scene }, { events }] = answer;
  return (
    <div class="stack">
      <OrderPicture board={board} scene={scene} advice={better} />
      {better && (
        <p class="advice-words">
          <strong>Better: {better.text}</strong> <span>{better.reason}</span>
        </p>
      )}
      <ul class="quiet" aria-label="What happened">
        {events.slice(0, MOST_LINES).map(({ text }, i) => (
          <li key={i}>{text}</li>
        ))}
        {events.length > MOST_LINES && <li>The replay has the rest.</li>}
      </ul>
    </div>
  );
}

export function HowItWasWon({ board, onClose }: { board: Board; onClose(): void }) {
  const { answer: review, failure } = useAnswer(() => host.ask({ type: "get_post_mortem" }, "post_mortem"), "");
  const [shown, setShown] = useState<TurningPoint>();
  return (
    <Dialog title="How it was won" class="post-mortem" onClose={onClose}>
      {review ? (
        <div class="stack">
          <ChanceGraph board={board} review={review} />
          {review.turning_points.length === 0 && <p>No one throw or choice turned this game.</p>}
          <ol class="turning-points" aria-label="Turning points">
            {review.turning_points.map((point, i) => (
              <li key={point.orders} class="stack">
                <button
                  type="button"
                  class="button"
                  aria-expanded={point === shown}
                  onClick={() => setShown(point === shown ? undefined : point)}
                >
                  <b class={`by-${point.cause}`}>{i + 1}</b> {point.text}
                </button>
                {point === shown && <AtTheTable board={board} point={point} />}
              </li>
            ))}
          </ol>
          <p class="quiet">The chances are the veteran’s estimates.</p>
        </div>
      ) : (
        <p role="status">{capitalised(failure ?? "the veteran is going over the game…")}</p>
      )}
    </Dialog>
  );
}
