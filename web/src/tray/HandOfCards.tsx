import type { Command } from "../orders/command";
import type { HeldCard } from "../protocol";
import { focusTable } from "../table/focus";
import { Crest } from "../ui/Crest";
import { Pip } from "../ui/Pip";
import { sideOf } from "../ui/sides";
import { capitalised } from "../ui/words";

function Card({ command, card }: { command: Command; card: HeldCard }) {
  const offer = command.cards.value.find(({ choice }) => choice === card.choice);
  const play = ({ detail }: MouseEvent) => {
    if (offer && detail < 2) command.press(offer);
    focusTable();
  };
  return (
    <button type="button" class={card.chosen ? "held-card chosen" : "held-card"} disabled={!offer} onClick={play}>
      <Pip card={card.face} />
      <span class="card-notes">
        {card.chosen && <b>Chosen</b>}
        {card.notes.map((note) => (
          <span key={note}>{note}</span>
        ))}
      </span>
    </button>
  );
}

/** The seat's cards. At a shared screen they lie face down until its player asks for them. */
export function HandOfCards({ command }: { command: Command }) {
  const { session, privacy } = command;
  const { seat, scene, outcome } = session.view.value;
  const [hand, side] = [scene.hands.find((held) => held.side === seat), sideOf(session.board, seat)];
  const choosing = session.view.value.prompt?.offers.some(({ verb }) => verb === session.board.card_verb);
  if (!hand || !side || outcome) return null;
  return (
    <section class={`hand side-${side.colour}${choosing ? " choosing" : ""}`} aria-label="Your cards">
      <h2 class="roomy">Your cards</h2>
      {privacy.covered.value && hand.count > 0 ? (
        <button type="button" class="card-back" onClick={() => privacy.takeSeat()}>
          <Crest side={side} />
          <span class="back-words">
            <b>{capitalised(side.name)}</b> Look at your {hand.count === 1 ? "card" : "cards"}
          </span>
        </button>
      ) : (
        hand.cards.map((card) => <Card key={card.choice} command={command} card={card} />)
      )}
      {hand.count === 0 && <p class="quiet roomy">No cards until the next deal.</p>}
    </section>
  );
}
