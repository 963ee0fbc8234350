import { tidied } from "../geometry/points";
import type { Offer, Order, Prompt } from "../protocol";
import type { Spot } from "../table/input";

/** An order, with the offer that it takes up. It has none if it is sent only to hear why not. */
export interface Intent {
  offer?: Offer;
  order: Order;
}

/** What the player has settled so far, in answer to a prompt. */
export interface Draft {
  prompt: Prompt;
  /** The game's verb for attacking a figure. */
  attackVerb?: string;
  figures: ReadonlySet<number>;
  vessel?: number;
  /** The vessel that the selected figures stand on. */
  deck?: number;
  /** The mode that the player picked. */
  chosen?: Offer;
}

export const keyOf = ({ verb, choice }: Pick<Offer, "verb" | "choice">) => `${verb}:${choice}`;

/** Orders that differ only in place or helpers are alike, so a preview stays up while the next is fetched. */
export const likeness = (order?: Order) => order && JSON.stringify({ ...order, to: undefined, without: undefined });

/** The offers that are carried out on the table, and not by a button. */
export const modesOf = (prompt: Prompt) => prompt.offers.filter(({ aim }) => aim !== "none");

export const actorsOf = (prompt?: Prompt) => new Set(prompt?.offers.flatMap(({ figures }) => figures));

export const vesselsOf = (prompt?: Prompt) => new Set(prompt?.offers.flatMap(({ vessel }) => vessel ?? []));

export const isForGroup = ({ group, aim, figures, menu }: Offer) =>
  group !== undefined && aim === "none" && figures.length === 0 && !menu;

/** Whether a button does something with figures, or has a chance, that is worth seeing before it is done. */
export const hasOutcome = (offer: Offer) =>
  offer.aim === "none" &&
  !isForGroup(offer) &&
  (offer.figures.length > 0 || offer.at !== undefined || offer.chance !== undefined);

/** The offer that a click on a group takes up, such as to activate it. */
export const groupOffer = (prompt: Prompt | undefined, group: number | undefined) =>
  prompt?.offers.find((offer) => group !== undefined && offer.group === group && isForGroup(offer));

/** The offers of groups that act as a whole, and one at a time. */
export const unitOffers = (prompt?: Prompt) =>
  prompt?.offers.filter(({ group, figures }) => group !== undefined && figures.length > 0) ?? [];

/** Whether an offer is for what is selected. */
export function meets(offer: Offer, { figures, vessel }: Draft): boolean {
  if (offer.figures.length > 0) return offer.figures.some((id) => figures.has(id));
  return offer.vessel === undefined || offer.vessel === vessel;
}

/** The buttons for some offers. Of those that read alike, it is the selection's. */
export function buttonsOf(offers: Offer[], draft: Draft): Offer[] {
  const buttons = new Map<string, Offer>();
  for (const offer of offers) {
    const key = (offer.at && !isForGroup(offer) ? offer.verb : keyOf(offer)) + offer.label;
    const rival = buttons.get(key);
    if (!rival || (meets(offer, draft) && !meets(rival, draft))) buttons.set(key, offer);
  }
  return [...buttons.values()];
}

function orderOf({ prompt, figures }: Draft, { verb, choice }: Pick<Offer, "verb" | "choice">): Order {
  return {
    prompt: prompt.id,
    side: prompt.side,
    verb,
    choice,
    figures: [...figures],
    text: "",
    without: [],
    facts: [],
  };
}

export function intend(draft: Draft, offer: Offer, aim: Partial<Order> = {}): Intent {
  const able = offer.figures.filter((id) => draft.figures.has(id));
  // A button with none of its figures selected means them all. On the table, the refusal will explain.
  const figures =
    able.length > 0 || offer.figures.length === 0 ? able : offer.aim === "none" ? offer.figures : [...draft.figures];
  return { offer, order: { ...orderOf(draft, offer), figures, vessel: offer.vessel, ...aim } };
}

/** The offer that a click on the ground takes up. */
export function groundOffer(draft: Draft): Offer | undefined {
  const { prompt, chosen, deck } = draft;
  if (chosen) return chosen.aim === "ground" ? chosen : undefined;
  const offers = prompt.offers.filter(({ aim, menu }) => aim === "ground" && !menu);
  return (
    offers.find((offer) => offer.vessel !== undefined && offer.vessel === draft.vessel && meets(offer, draft)) ??
    offers.find((offer) => meets(offer, draft)) ??
    offers.find(({ vessel }) => vessel !== undefined && vessel === deck) ??
    offers.find(({ vessel }) => vessel === undefined)
  );
}

const isAimed = ({ aim }: Offer) => aim === "figure" || aim === "vessel";

/** The offers that a click on a figure or a vessel may take up, the natural one first. */
export function aimedOffers(draft: Draft): Offer[] {
  if (draft.chosen && isAimed(draft.chosen)) return [draft.chosen];
  const offers = draft.prompt.offers.filter((offer) => isAimed(offer) && !offer.menu && meets(offer, draft));
  // Vessels go for vessels, and figures for figures.
  const rank = ({ aim }: Offer) => Number(aim === (draft.vessel === undefined ? "vessel" : "figure"));
  return offers.sort((a, b) => rank(a) - rank(b));
}

const aimAt = (offer: Offer, { figure, vessel }: Spot): Partial<Order> =>
  offer.aim === "vessel" ? { target_vessel: vessel?.id } : { target: figure?.id };

const reaches = (offer: Offer, { figure, vessel }: Spot) =>
  offer.aim === "vessel" ? offer.target_vessels.includes(vessel?.id ?? -1) : offer.targets.includes(figure?.id ?? -1);

/** An attack on what is not a target, so that the host will say why not. */
function vainAttack(draft: Draft, spot: Spot): Intent | undefined {
  const { prompt, chosen, vessel } = draft;
  const enemy = spot.figure ?? spot.vessel;
  if (!enemy || enemy.side === prompt.side) return undefined;
  const [first] = aimedOffers(draft);
  if (first && (first === chosen || vessel !== undefined) && (first.aim === "vessel" ? spot.vessel : spot.figure)) {
    return { order: intend(draft, first, aimAt(first, spot)).order };
  }
  if (!spot.figure || !draft.attackVerb) return undefined;
  return { order: { ...orderOf(draft, { verb: draft.attackVerb, choice: "" }), target: spot.figure.id } };
}

/** What a click at a spot would order. */
export function intentAt(draft: Draft, spot: Spot): Intent | undefined {
  const forGroup = groupOffer(draft.prompt, spot.figure?.group);
  if (forGroup) return intend(draft, forGroup);
  if (modesOf(draft.prompt).length === 0) return undefined;
  const ground = groundOffer(draft);
  // Bare planks are ground like any other to a player who has picked a way of moving.
  const walking = draft.chosen?.aim === "ground" && !spot.figure;
  const natural = walking ? undefined : aimedOffers(draft).find((offer) => reaches(offer, spot));
  if (natural) return intend(draft, natural, aimAt(natural, spot));
  // A vessel can be steered at anything.
  if (ground && (!spot.figure || ground.vessel !== undefined)) {
    return intend(draft, ground, { to: tidied(spot.at) });
  }
  return vainAttack(draft, spot);
}

/** What a click at a spot would select, if it would not give an order. */
export function pickAt(draft: Draft, spot: Spot): "figure" | "vessel" | undefined {
  const { prompt, chosen, figures } = draft;
  const actors = actorsOf(prompt);
  const aimed = aimedOffers(draft).find((offer) => reaches(offer, spot));
  if (spot.dragged || (aimed && aimed === chosen)) return undefined;
  if (spot.figure && actors.has(spot.figure.id)) return "figure";
  // Figures that were picked out go aboard, or along their own deck, rather than give way to the vessel.
  if (aimed && aimed.figures.length > 0 && figures.size < actors.size) return undefined;
  const own = prompt.offers.filter(({ vessel }) => spot.vessel && vessel === spot.vessel.id);
  return own.some((offer) => offer.figures.length === 0 || !groundOffer(draft)) ? "vessel" : undefined;
}
