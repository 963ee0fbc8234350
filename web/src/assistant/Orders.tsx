import { useEffect, useState } from "preact/hooks";
import { OfferChance, OfferMenu } from "../hud/OfferButtons";
import { Outlook } from "../orders/Outlook";
import type { Board, Offer, Prompt } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { Dialog } from "../ui/Dialog";
import { sidesOf } from "../ui/sides";
import type { Assistant } from "./assistant";
import { BlankField } from "./Blanks";
import { type Form, gistOf } from "./form";

interface Props {
  assistant: Assistant;
  prompt: Prompt;
}

const showMissing = (block: ScrollLogicalPosition) =>
  document.querySelector(".blank.unfilled")?.scrollIntoView({ block });

function OfferButton({ assistant, offer }: { assistant: Assistant; offer: Offer }) {
  return (
    <button
      type="button"
      class="button"
      data-verb={offer.verb}
      title={offer.hint}
      aria-pressed={offer.has_blanks ? assistant.form.value?.offer === offer : undefined}
      onClick={({ detail }) => detail < 2 && assistant.take(offer)}
    >
      {offer.label} <OfferChance offer={offer} />
    </button>
  );
}

function RareOffers({ assistant, offers }: { assistant: Assistant; offers: Offer[] }) {
  const [open, setOpen] = useState(false);
  const take = (offer: Offer) => {
    setOpen(false);
    assistant.take(offer);
  };
  return (
    <>
      <button type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        More…
      </button>
      {open && (
        <Dialog title="More orders" onClose={() => setOpen(false)}>
          <OfferMenu offers={offers} title="More" take={take} />
        </Dialog>
      )}
    </>
  );
}

function Filling({ board, form }: { board: Board; form: Form }) {
  const { offer } = form;
  const [preview, touched] = [form.preview.value, form.facts.value.length > 0];
  const [isCovered, setCovered] = useState(offer.for_umpire);
  // Once the player has begun, the next thing to pick is brought into view.
  useEffect(() => {
    if (touched) showMissing("nearest");
  }, [preview]);
  if (isCovered) {
    return (
      <div class="blanks">
        <p class="quiet">These questions would give away what is to come. With no umpire, go on without them.</p>
        <button type="button" class="button" onClick={() => setCovered(false)}>
          I am the umpire: show them
        </button>
      </div>
    );
  }
  return (
    <div class="blanks" aria-busy={form.stale.value}>
      {offer.hint && <p class="quiet">{offer.hint}</p>}
      {preview?.blanks.map((blank) => (
        <BlankField
          key={blank.name}
          board={board}
          blank={blank}
          alone={preview.blanks.length === 1}
          values={form.valuesOf(blank)}
          onChange={(values) => form.fill(blank, values)}
        />
      ))}
      {preview && !form.missing.value && (
        <Outlook preview={preview} offer={offer} sides={sidesOf(board)} most={Infinity} />
      )}
    </div>
  );
}

/** What can be done, and the form of the offer that is open. */
export function Orders({ assistant, prompt }: Props) {
  const { session, command } = assistant;
  const form = assistant.form.value;
  // Cards are played from the hand, which may be covered.
  const offers = prompt.offers.filter((offer) => !offer.main && !command.cards.value.includes(offer));
  const [row, rare] = [
    offers.filter((offer) => !offer.menu || offer === form?.offer),
    offers.filter(({ menu }) => menu),
  ];
  const lone = row.length === 1 && rare.length === 0 && row[0] === form?.offer;
  const hinted = form ? undefined : (row[0] ?? prompt.offers.find(({ main }) => main));
  return (
    <>
      {offers.length > 0 && !lone && (
        <div class="order-row">
          {row.map((offer, i) => (
            <OfferButton key={i} assistant={assistant} offer={offer} />
          ))}
          {rare.length > 0 && <RareOffers assistant={assistant} offers={rare} />}
        </div>
      )}
      {hinted?.hint && (
        <p class="quiet">
          <b>{hinted.label}:</b> {hinted.hint} <ClauseLink clause={hinted.clause} />
        </p>
      )}
      {form && <Filling key={`${prompt.id} ${prompt.offers.indexOf(form.offer)}`} board={session.board} form={form} />}
    </>
  );
}

/** The buttons at the foot of the screen, in reach of a thumb. */
export function Foot({ assistant, prompt }: Props) {
  const form = assistant.form.value;
  const [preview, missing] = [form?.preview.value, form?.missing.value];
  const main = prompt.offers.find((offer) => offer.main && offer !== form?.offer);
  if (!form && !main) return null;
  return (
    <div class="foot">
      {preview && !preview.refusal && <p class="summary">{gistOf(preview)}</p>}
      {main && (
        <button
          type="button"
          class={form && !missing ? "button onward" : "button onward primary"}
          title={main.hint}
          onClick={({ detail }) => detail < 2 && assistant.take(main)}
        >
          {main.label}
        </button>
      )}
      {missing && (
        <button type="button" class="button missing" onClick={() => showMissing("start")}>
          <span>{missing.label}</span>
        </button>
      )}
      {form && !missing && (
        <button
          type="button"
          class="button primary go"
          disabled={!preview || preview.refusal !== undefined}
          onClick={({ detail }) => detail < 2 && assistant.confirm(form)}
        >
          {form.offer.label}
        </button>
      )}
    </div>
  );
}
