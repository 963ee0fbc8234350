import { useEffect } from "preact/hooks";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import type { Session } from "../match/session";
import { Dialog } from "../ui/Dialog";
import { capitalised } from "../ui/words";
import { OrderPicture } from "./OrderPicture";

/** What the veteran would do in the player's place, and why. */
export function Suggestion({ session, onClose }: { session: Session; onClose(): void }) {
  const { prompt, scene } = session.view.value;
  const { answer, failure } = useAnswer(
    async () => prompt && host.ask({ type: "get_advice", side: prompt.side }, "advice"),
    prompt?.id,
  );
  useEffect(() => {
    if (!prompt) onClose();
  }, [prompt]);
  const advice = answer?.order.prompt === prompt?.id ? answer : undefined;
  const follow = () => {
    if (advice) session.send({ type: "give_order", order: advice.order });
    onClose();
  };
  return (
    <Dialog title="A suggestion" class="suggestion" onClose={onClose}>
      <div class="stack">
        <OrderPicture board={session.board} scene={scene} advice={advice} />
        <p class="advice-words" role="status">
          {advice ? (
            <>
              <strong>{advice.text}</strong> <span>{advice.reason}</span>
            </>
          ) : (
            capitalised(failure ?? "the veteran is thinking…")
          )}
        </p>
        {advice?.preview.warning && <p class="refusal">{advice.preview.warning}</p>}
        <div class="actions">
          <button type="button" class="button primary" disabled={!advice} onClick={follow}>
            Do it
          </button>
          <button type="button" class="button" onClick={onClose}>
            I will choose
          </button>
        </div>
      </div>
    </Dialog>
  );
}
