import { useEffect } from "preact/hooks";
import { RollPad } from "../dice/RollPad";
import type { Session } from "../match/session";
import { peopleElsewhere, rollCall } from "../multiplayer/seats";
import type { Controls } from "../orders/controls";
import { focusTable } from "../table/focus";
import { Crest } from "../ui/Crest";
import { isPhone } from "../ui/device";
import { sideClass, sidesOf } from "../ui/sides";
import { capitalised } from "../ui/words";
import { Gist, OfferButtons, OfferHint } from "./OfferButtons";
import { TurnCard } from "./TurnCard";

/** Who the game is waiting for, and the words that say so. */
function standing(session: Session): { side?: number; who: string; text: string } {
  const sides = sidesOf(session.board);
  const { outcome, waiting_for, seat } = session.view.value;
  const { turn, phase } = session.stage.scene.value;
  const prompt = session.prompt.value;
  if (prompt) {
    const what = turn === prompt.side ? "turn" : "decision";
    return {
      side: prompt.side,
      who: session.shared ? `${sides[prompt.side]?.name}: your ${what}` : `Your ${what}`,
      text: prompt.text,
    };
  }
  if (outcome && !session.playing.value) return { side: outcome.winners[0], who: "Game over", text: outcome.reason };
  const attendance = session.attendance.value;
  const awaited = peopleElsewhere(attendance).filter((side) => waiting_for.includes(side));
  if (awaited.length > 0 && !session.playing.value) {
    return {
      side: awaited.length === 1 ? awaited[0] : undefined,
      who: "Waiting for",
      text: rollCall(session.board, attendance, awaited),
    };
  }
  const side = session.playing.value ? turn : (turn ?? waiting_for[0]);
  if (side === undefined) return { who: phase, text: "" };
  return { side, who: side === seat && !session.shared ? "Your turn" : `${sides[side]?.name} to play`, text: "" };
}

/** Says what is wanted, beside the means to do it. */
export function CommandBar({ controls, onResult }: { controls: Controls; onResult(): void }) {
  const { session, command } = controls;
  const sides = sidesOf(session.board);
  const prompt = session.prompt.value;
  const main = prompt?.offers.find((offer) => offer.main);
  const { side, who, text } = standing(session);
  const look = sides[side ?? -1];
  const gist = isPhone.value && controls.preview.value;

  // The button that had the focus may have gone with the last prompt.
  useEffect(() => {
    if (prompt && document.activeElement === document.body) focusTable();
  }, [prompt]);

  const { rolling } = session.view.value;
  if (rolling && !session.playing.value) {
    return (
      <div class="command-bar">
        <RollPad session={session} rolling={rolling} />
      </div>
    );
  }
  return (
    <section
      class={`command-bar ${sideClass(look)}`}
      aria-label="Orders"
      aria-busy={session.busy.value}
      data-prompt={prompt?.id}
    >
      <TurnCard stage={session.stage} sides={sides} />
      <p class="asking" role="status">
        <strong class="who">
          <Crest side={look} /> {capitalised(who)}
        </strong>{" "}
        <span>{text}</span>
      </p>
      {prompt && <OfferButtons command={command} />}
      {prompt && (gist ? <Gist preview={gist} /> : <OfferHint command={command} prompt={prompt} />)}
      {main && (
        <button
          type="button"
          class="button primary main"
          title={main.hint}
          aria-keyshortcuts="E"
          onClick={({ detail }) => detail < 2 && command.press(main)}
        >
          {main.label} <kbd class="roomy">E</kbd>
        </button>
      )}
      {session.over.value && (
        <button type="button" class="button primary main" onClick={onResult}>
          Result
        </button>
      )}
    </section>
  );
}
