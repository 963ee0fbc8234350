import type { Offer, Order, Prompt } from "../protocol";
import type { Spot } from "../table/hand";

/** An order, with the offer that it takes up. It has none if it is sent only to hear why not. */
export interface Intent {
  offer?: Offer;
  order: Order;
}

export type Selection = ReadonlySet<number>;

export const keyOf = ({ verb, choice }: Pick<Offer, "verb" | "choice">) => `${verb}:${choice}`;

/** The offers that are carried out on the table, and not by a button. */
export const modesOf = (prompt: Prompt) => prompt.offers.filter(({ aim }) => aim !== "none");

export const actorsOf = (prompt?: Prompt) => new Set(prompt?.offers.flatMap(({ figures }) => figures));

export const meets = (offer: Offer, selection: Selection) =>
  offer.figures.length === 0 || offer.figures.some((id) => selection.has(id));

export function intend(prompt: Prompt, offer: Offer, selection: Selection): Intent {
  const able = offer.figures.filter((id) => selection.has(id));
  // A button with none of its figures selected means them all. On the table, the refusal will explain.
  const figures =
    able.length > 0 || offer.figures.length === 0 ? able : offer.aim === "none" ? offer.figures : [...selection];
  return {
    offer,
    order: {
      prompt: prompt.id,
      side: prompt.side,
      verb: offer.verb,
      choice: offer.choice,
      figures,
      text: "",
      without: [],
    },
  };
}

/** The offer that a click on the ground takes up. */
export function groundOffer(prompt: Prompt, selection: Selection, chosen?: Offer): Offer | undefined {
  if (chosen) return chosen.aim === "ground" ? chosen : undefined;
  const offers = prompt.offers.filter(({ aim }) => aim === "ground");
  return offers.find((offer) => meets(offer, selection)) ?? offers[0];
}

/** The offers that a click on a figure may take up, the natural one first. */
export function figureOffers(prompt: Prompt, selection: Selection, chosen?: Offer): Offer[] {
  if (chosen?.aim === "figure") return [chosen];
  return prompt.offers.filter((offer) => offer.aim === "figure" && meets(offer, selection));
}

const toThousandth = (length: number) => Math.round(length * 1000) / 1000;

/** What a click at a spot would order. */
export function intentAt(
  prompt: Prompt,
  selection: Selection,
  chosen: Offer | undefined,
  { at, figure }: Spot,
): Intent | undefined {
  if (modesOf(prompt).length === 0) return undefined;
  const aimed = (offer: Offer, aim: Partial<Order>) => ({
    offer,
    order: { ...intend(prompt, offer, selection).order, ...aim },
  });
  if (!figure) {
    const offer = groundOffer(prompt, selection, chosen);
    return offer && aimed(offer, { to: [toThousandth(at[0]), toThousandth(at[1])] });
  }
  const natural = figureOffers(prompt, selection, chosen).find(({ targets }) => targets.includes(figure.id));
  if (natural) return aimed(natural, { target: figure.id });
  if (figure.side === prompt.side) return undefined;
  const { verb, choice } = chosen?.aim === "figure" ? chosen : ({ verb: "shoot", choice: "" } as const);
  return {
    order: {
      prompt: prompt.id,
      side: prompt.side,
      verb,
      choice,
      figures: [...selection],
      target: figure.id,
      text: "",
      without: [],
    },
  };
}
