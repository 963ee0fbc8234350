import { useLayoutEffect, useRef } from "preact/hooks";
import type { Command } from "../orders/command";
import { Crest } from "../ui/Crest";
import { sideOf } from "../ui/sides";
import { capitalised, roundOf } from "../ui/words";

/** Hides the whole page while a shared screen is passed on. Only taking the seat lifts it. */
export function Curtain({ command: { session, privacy } }: { command: Command }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const side = sideOf(session.board, session.view.value.seat);
  const { round, rounds, phase } = session.view.value.scene;
  const draw = () => dialog.current?.showModal();
  useLayoutEffect(draw, []);
  return (
    <dialog
      ref={dialog}
      class="curtain paper"
      aria-label="Pass the screen"
      onCancel={(event) => event.preventDefault()}
      onClose={draw}
    >
      <div class="stack">
        <Crest side={side} />
        <h2>{capitalised(side?.name ?? "")}</h2>
        <p class="quiet">
          {roundOf(session.board.round_word, round, rounds)} · {phase}
        </p>
        <p>Pass the screen. What comes next is for this player alone.</p>
        <button type="button" class="button primary big" onClick={() => privacy.takeSeat()}>
          Take the seat
        </button>
      </div>
    </dialog>
  );
}
