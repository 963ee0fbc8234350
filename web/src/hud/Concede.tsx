import { useState } from "preact/hooks";
import type { Session } from "../match/session";
import { Confirm } from "../ui/Confirm";
import { request } from "../ui/notice";

/** For the seat in view, while it is a person's and still in the game. */
export function Concede({ session, onDone }: { session: Session; onDone(): void }) {
  const [asking, setAsking] = useState(false);
  const { seat: side, outcome, scene } = session.view.value;
  if (side === undefined || outcome || scene.scores[side]?.beaten || session.players.value[side] !== "person") {
    return null;
  }
  const others = scene.scores.filter(({ beaten }) => !beaten).length - 1;
  const concede = () => {
    onDone();
    request({ type: "overrule", ruling: { kind: "concede", side, points: 0 } });
  };
  return (
    <div class="actions">
      <button type="button" class="button" onClick={() => setAsking(true)}>
        Concede…
      </button>
      {asking && (
        <Confirm title="Concede the game?" yes="Concede" no="Play on" onYes={concede} onClose={() => setAsking(false)}>
          This is a loss for {session.board.sides[side]?.name}. {others > 1 ? "The others play on." : "The game ends."}
        </Confirm>
      )}
    </div>
  );
}
