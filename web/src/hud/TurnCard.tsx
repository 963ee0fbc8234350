import type { Stage } from "../playback/stage";
import type { CardFace, HeldCards, SideLook } from "../protocol";
import { Crest } from "../ui/Crest";
import { Dice } from "../ui/Dice";
import { Pip } from "../ui/Pip";
import { sideClass } from "../ui/sides";
import { capitalised } from "../ui/words";

function UpCard({ card, side, deck }: { card: CardFace; side?: SideLook; deck: string }) {
  return (
    <div class={`card ${sideClass(side)}`} title={deck}>
      {card.suit && <Pip card={card} />}
      {side && <Crest side={side} />}
      {card.rank && !card.suit && (
        <span class="lone-rank" aria-hidden="true">
          {card.rank}
        </span>
      )}
      <span class="card-title">{card.suit ? capitalised(side?.name ?? "") : card.title}</span>
    </div>
  );
}

/** Cards that lie face up and wait their turn. */
function Queue({ cards, sides }: { cards: CardFace[]; sides: SideLook[] }) {
  return (
    <ol class="small-cards" aria-label="Cards still to be played">
      {cards.map((card) => (
        <li key={card.title} class={sideClass(sides[card.side ?? -1])} title={card.title}>
          <Pip card={card} />
          <Crest side={sides[card.side ?? -1]} named />
        </li>
      ))}
    </ol>
  );
}

/** A card face down for each side that has chosen, and a gap for each that has not. */
function Choosers({ hands, sides }: { hands: HeldCards[]; sides: SideLook[] }) {
  return (
    <ul class="small-cards" aria-label="Who has chosen a card">
      {hands.map(({ side, has_chosen }) => {
        const words = `${capitalised(sides[side]?.name ?? "")}: ${has_chosen ? "chosen" : "choosing"}`;
        return (
          <li key={side} class={`${sideClass(sides[side])} ${has_chosen ? "face-down" : "awaited"}`} title={words}>
            <Crest side={sides[side]} />
            <span class="unseen">{words}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** The card that is up, those that wait behind it, and the roll that stands for its turn. */
export function TurnCard({ stage, sides }: { stage: Stage; sides: SideLook[] }) {
  const { deck, dice, dice_meaning, turn, phase, hands, shown, card: up } = stage.scene.value;
  // A game without cards shows whose turn it is in the same place.
  const cardless = !deck && hands.length === 0 && turn !== undefined;
  const card = up ?? (cardless ? { title: phase, side: turn, rank: "" } : undefined);
  const choosers = hands.filter(({ count, has_chosen }) => count > 0 || has_chosen);
  return (
    <div class="turn-card">
      {card && (
        <UpCard key={`${stage.cardsTurned.value} ${card.side}`} card={card} side={sides[card.side ?? -1]} deck={deck} />
      )}
      {shown.length > 0 && <Queue cards={shown} sides={sides} />}
      {!card && shown.length === 0 && choosers.length > 0 && <Choosers hands={choosers} sides={sides} />}
      <div class="turn-roll">
        {dice.length > 0 && <Dice key={dice.join()} faces={dice} />}
        <span>{dice_meaning}</span>
      </div>
    </div>
  );
}
