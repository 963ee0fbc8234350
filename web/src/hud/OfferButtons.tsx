import type { Command } from "../orders/command";
import { meets } from "../orders/offers";
import type { Offer, Prompt } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { focusTable } from "../table/TableView";

interface Props {
  command: Command;
  prompt: Prompt;
}

function OfferButton({ command, offer, number }: { command: Command; offer: Offer; number: number }) {
  const isMode = offer.aim !== "none";
  const chosen = command.chosen.value;
  const natural = (command.intent.value?.offer ?? command.mode.value) === offer && !chosen;
  const [selection, draft] = [command.selection.value, command.draft.value];
  const able = offer.figures.filter((id) => selection.has(id)).length;
  const take = ({ detail }: MouseEvent) => {
    if (isMode) command.choose(offer);
    else if (detail < 2) command.press(offer);
    focusTable();
  };
  return (
    <button
      type="button"
      class={`offer${natural ? " natural" : ""}${draft && meets(offer, draft) ? "" : " unmet"}`}
      data-verb={offer.verb}
      aria-pressed={isMode ? offer === chosen : undefined}
      aria-keyshortcuts={`${number}`}
      title={offer.hint}
      onClick={take}
    >
      <kbd class="roomy">{number}</kbd>
      {offer.label}
      {offer.figures.length > 0 && <small title="How many of the selected figures can">×{able}</small>}
    </button>
  );
}

/** Every offer but the main one: modes for the table, and plain answers. */
export function OfferButtons({ command }: { command: Command }) {
  const offers = command.buttons.value;
  return (
    <div class="offers">
      {offers.map((offer, index) => (
        <OfferButton
          key={`${offer.verb} ${offer.choice} ${offer.label}`}
          command={command}
          offer={offer}
          number={index + 1}
        />
      ))}
    </div>
  );
}

/** What the offer in force means. */
export function OfferHint({ command, prompt }: Props) {
  const offer = command.intent.value?.offer ?? command.mode.value ?? prompt.offers[0];
  return (
    <p class="hint">
      {offer?.hint && (
        <>
          <b>{offer.label}:</b> {offer.hint} <ClauseLink clause={offer.clause} />
        </>
      )}
    </p>
  );
}
