import type { Stage } from "../playback/stage";
import type { SideLook } from "../protocol";
import { Crest } from "../ui/Crest";
import { Dice } from "../ui/Dice";

/** The card that is up, and the roll that stands for its turn. */
export function TurnCard({ stage, sides }: { stage: Stage; sides: SideLook[] }) {
  const { deck, dice, dice_meaning, turn, phase } = stage.scene.value;
  // A game without a deck shows whose turn it is in the same place.
  const card = stage.scene.value.card ?? (deck || turn === undefined ? undefined : { title: phase, side: turn });
  const side = sides[card?.side ?? -1];
  return (
    <div class="turn-card">
      {card && (
        <div key={`${stage.cardsTurned.value} ${card.side}`} class={`card side-${side?.colour ?? "none"}`} title={deck}>
          {side ? (
            <Crest side={side} />
          ) : (
            <span class="joker" aria-hidden="true">
              J
            </span>
          )}
          <span class="card-title">{card.title}</span>
        </div>
      )}
      <div class="turn-roll">
        {dice.length > 0 && <Dice key={dice.join()} faces={dice} />}
        <span>{dice_meaning}</span>
      </div>
    </div>
  );
}
