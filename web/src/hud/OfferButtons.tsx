import { useState } from "preact/hooks";
import type { Command } from "../orders/command";
import { keyOf, meets } from "../orders/offers";
import type { Offer, Preview, Prompt } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { focusTable } from "../table/focus";
import { Dialog } from "../ui/Dialog";
import { isPhone, mediaSignal } from "../ui/device";
import { Icon } from "../ui/Icon";
import { percent } from "../ui/words";

interface Props {
  command: Command;
  prompt: Prompt;
}

const LAST_DIGIT = 9;
/** The most buttons that fit in the row, and how many stay when there are more. A phone has two rows. */
const ROOM = { wide: { most: 8, kept: 7 }, narrow: { most: 7, kept: 4 } };

const narrow = mediaSignal("(width < 1400px)");

/** What any button for an offer does when it is pointed at or pressed. */
export function offerEvents(command: Command, offer: Offer) {
  const hover = (over?: Offer) => () => {
    command.hovered.value = over;
  };
  return {
    onPointerEnter: hover(offer),
    onPointerLeave: hover(),
    onFocus: hover(offer),
    onBlur: hover(),
    onClick({ detail }: MouseEvent) {
      if (offer.aim !== "none" || detail < 2) command.take(offer);
      focusTable();
    },
  };
}

export const OfferChance = ({ offer: { chance } }: { offer: Offer }) =>
  chance === undefined ? null : <span class="offer-chance">{percent(chance)}</span>;

function OfferButton({ command, offer, number }: { command: Command; offer: Offer; number: number }) {
  const chosen = command.chosen.value;
  const natural = (command.intent.value?.offer ?? command.mode.value) === offer && !chosen;
  const [selection, draft] = [command.selection.value, command.draft.value];
  const able = offer.figures.filter((id) => selection.has(id)).length;
  return (
    <button
      type="button"
      class={`offer${natural ? " natural" : ""}${draft && meets(offer, draft) ? "" : " unmet"}`}
      data-verb={offer.verb}
      aria-pressed={offer.aim === "none" ? undefined : offer === chosen}
      aria-keyshortcuts={number <= LAST_DIGIT ? `${number}` : undefined}
      title={offer.warning || offer.hint}
      {...offerEvents(command, offer)}
    >
      {number <= LAST_DIGIT && <kbd class="roomy">{number}</kbd>}
      {offer.warning && <Icon name="warning" />}
      {offer.label}
      <OfferChance offer={offer} />
      {offer.figures.length > 0 && offer.group === undefined && (
        <small title="How many of the selected figures can">×{able}</small>
      )}
    </button>
  );
}

export function OfferMenu({ offers, title, take }: { offers: Offer[]; title: string; take(offer: Offer): void }) {
  return (
    <ul class="menu stack">
      {offers.map((offer, i) => (
        <li key={keyOf(offer) + offer.label}>
          {offer.menu !== title && offer.menu !== (offers[i - 1]?.menu ?? "") && <h3>{offer.menu}</h3>}
          <button type="button" class="button" data-verb={offer.verb} onClick={() => take(offer)}>
            {offer.label} <OfferChance offer={offer} />
          </button>
          <span class="quiet">{offer.hint}</span>
        </li>
      ))}
    </ul>
  );
}

/** Rare orders, put away under a title. */
function Menu({ command, offers, title }: { command: Command; offers: Offer[]; title: string }) {
  const [open, setOpen] = useState(false);
  const take = (offer: Offer) => {
    setOpen(false);
    command.take(offer);
  };
  return (
    <>
      <button type="button" class="offer" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {title}…
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <OfferMenu offers={offers} title={title} take={take} />
        </Dialog>
      )}
    </>
  );
}

/**
 * Splits the offers between the row and its menus. If the row would not fit, it keeps only what the selection can do.
 */
function arrange(command: Command): { row: Offer[]; menus: [string, Offer[]][] } {
  const [buttons, rare, draft] = [command.buttons.value, command.rare.value, command.draft.value];
  const titles = [...new Set(rare.map(({ menu }) => menu))];
  const menus = titles.map((title): [string, Offer[]] => [title, rare.filter(({ menu }) => menu === title)]);
  const { most, kept } = narrow.value && !isPhone.value ? ROOM.narrow : ROOM.wide;
  if (!draft || buttons.length + titles.length <= most) return { row: buttons, menus };
  const rank = (offer: Offer) =>
    offer === draft.chosen ? 0 : meets(offer, draft) || offer.vessel !== undefined ? 1 : 2;
  const first = [...buttons].sort((a, b) => rank(a) - rank(b)).slice(0, kept);
  const rest = buttons.filter((offer) => !first.includes(offer));
  return { row: buttons.filter((offer) => first.includes(offer)), menus: [["More", [...rest, ...rare]]] };
}

/** Every offer but the main one: modes for the table, plain answers, and menus. */
export function OfferButtons({ command }: { command: Command }) {
  const { row, menus } = arrange(command);
  return (
    <div class="offers">
      {row.map((offer) => (
        <OfferButton
          key={keyOf(offer) + offer.label}
          command={command}
          offer={offer}
          number={command.buttons.value.indexOf(offer) + 1}
        />
      ))}
      {command.cards.value.length > 0 && command.privacy.covered.value && (
        <button type="button" class="offer natural" onClick={() => command.privacy.takeSeat()}>
          Turn my cards up
        </button>
      )}
      {menus.map(([title, offers]) => (
        <Menu key={title} command={command} offers={offers} title={title} />
      ))}
    </div>
  );
}

/** Explains the chosen offer. A card gets no hint, since it explains itself and may be secret. */
export function OfferHint({ command, prompt }: Props) {
  const hovered = command.buttons.value.find((other) => other === command.hovered.value);
  const first = prompt.offers.find((other) => !other.menu && !command.cards.value.includes(other));
  const offer = hovered ?? command.intent.value?.offer ?? command.mode.value ?? first;
  return (
    <p class="hint">
      {(offer?.hint || offer?.warning) && (
        <>
          <b>{offer.label}:</b> {offer.warning && <strong class="risk">{offer.warning}</strong>} {offer.hint}{" "}
          <ClauseLink clause={offer.clause} />
        </>
      )}
    </p>
  );
}

/** A preview in a line, for a phone to show in the hint's place. */
export function Gist({ preview: { refusal, summary, warning, chances } }: { preview: Preview }) {
  const shares = chances.map(({ label, share }) => `${label} ${percent(share)}`).join(" · ");
  return (
    <p class="hint">
      {warning && <strong class="risk">{warning}</strong>} <b>{refusal?.message ?? (shares || summary)}</b>
    </p>
  );
}
