import { batch, computed, signal } from "@preact/signals";
import type { Role } from "../art/pieces/Figure";
import type { Point } from "../geometry/points";
import type { Session } from "../match/session";
import type { FigureLook, HeldCard, Offer, VesselLook, View } from "../protocol";
import type { Spot } from "../table/input";
import { spotAt } from "../table/spots";
import { wasTouched } from "../ui/device";
import { Caution } from "./caution";
import {
  actorsOf,
  aimedOffers,
  buttonsOf,
  type Draft,
  groundOffer,
  groupOffer,
  hasOutcome,
  type Intent,
  intend,
  intentAt,
  keyOf,
  meets,
  modesOf,
  pickAt,
  unitOffers,
  vesselsOf,
} from "./offers";
import { Privacy } from "./privacy";
import { ordersFor, Queue } from "./queue";

const MOST_VIA = 8;

/** The order that the player is putting together: who, how and where. */
export class Command {
  readonly selection = signal<ReadonlySet<number>>(new Set());
  readonly vessel = signal<number | undefined>(undefined);
  /** Helpers who are to stay out of it. */
  readonly without = signal<number[]>([]);
  readonly pointer = signal<Spot | undefined>(undefined);
  /** An order that waits for its text. */
  readonly unspoken = signal<Intent | undefined>(undefined);
  /** The offer whose button is pointed at. */
  readonly hovered = signal<Offer | undefined>(undefined);
  /** An offer whose button a finger has pressed, and which is previewed until it is confirmed. */
  readonly proposed = signal<Offer | undefined>(undefined);
  /** The waypoints of the move that is being planned. */
  readonly via = signal<Point[]>([]);
  readonly caution = new Caution();
  readonly privacy: Privacy;
  readonly queue: Queue;
  private readonly chosenKey = signal<string | undefined>(undefined);

  readonly actors = computed(() => actorsOf(this.session.prompt.value));
  readonly fleet = computed(() => vesselsOf(this.session.prompt.value));

  readonly draft = computed((): Draft | undefined => {
    const [prompt, figures] = [this.session.prompt.value, this.selection.value];
    if (!prompt) return undefined;
    const deck = this.session.view.value.scene.figures.find(({ id }) => figures.has(id))?.aboard;
    const draft = { prompt, figures, vessel: this.vessel.value, deck, attackVerb: this.session.board.attack_verb };
    const alike = prompt.offers.filter((offer) => keyOf(offer) === this.chosenKey.value);
    const fitting = alike.find((offer) => meets(offer, draft));
    return { ...draft, chosen: fitting ?? alike.find(({ vessel }) => vessel === undefined) };
  });

  /** The mode that the player picked, if any. */
  readonly chosen = computed(() => this.draft.value?.chosen);

  /** The offers that are taken up by playing a card, in the order of the hand. */
  readonly cards = computed(() => {
    const prompt = this.session.prompt.value;
    const hand = this.session.view.value.scene.hands.find(({ side }) => side === prompt?.side);
    const playing = (card: HeldCard) =>
      prompt?.offers.find(({ verb, choice }) => verb === this.session.board.card_verb && choice === card.choice);
    return hand?.cards.flatMap((card) => playing(card) ?? []) ?? [];
  });

  /** The offers that need a button. Covered cards, and units that are not selected, keep theirs to themselves. */
  private readonly listed = computed(() => {
    const [draft, cards] = [this.draft.value, this.privacy.covered.value ? this.cards.value : []];
    if (!draft) return [];
    const others = unitOffers(draft.prompt).filter((offer) => !meets(offer, draft));
    const plain = (offer: Offer) => !offer.main && !cards.includes(offer) && !others.includes(offer);
    return buttonsOf(draft.prompt.offers.filter(plain), draft);
  });

  /** The row under the table. An offer from a menu joins it while it is the mode. */
  readonly buttons = computed(() => this.listed.value.filter((offer) => !offer.menu || offer === this.chosen.value));
  readonly rare = computed(() => this.listed.value.filter(({ menu }) => menu));

  /** What the button that is proposed or pointed at would do, if it has an outcome to show. */
  readonly pondered = computed(() => {
    const [draft, offer] = [this.draft.value, this.proposed.value ?? this.hovered.value];
    return offer && draft?.prompt.offers.includes(offer) && hasOutcome(offer) ? intend(draft, offer) : undefined;
  });

  /** What a click would do now. */
  readonly intent = computed(() => {
    const [draft, spot] = [this.draft.value, this.pointer.value];
    const intent = draft && spot && !pickAt(draft, spot) ? intentAt(draft, spot) : undefined;
    const via = this.via.value;
    if (intent?.offer?.takes_via && via.length > 0) return { ...intent, order: { ...intent.order, via } };
    if (intent?.order.target === undefined) return intent;
    return { ...intent, order: { ...intent.order, without: this.without.value } };
  });

  /** Whether the place that is pointed at could be made a waypoint. */
  readonly mayGoVia = computed(() => this.intent.value?.offer?.takes_via === true && this.via.value.length < MOST_VIA);

  /** The mode that a click on the ground would use. */
  readonly ground = computed(() => this.draft.value && groundOffer(this.draft.value));

  private readonly aimed = computed(() => (this.draft.value ? aimedOffers(this.draft.value) : []));

  /** The mode in force while nothing is pointed at. */
  readonly mode = computed((): Offer | undefined => this.chosen.value ?? this.ground.value ?? this.aimed.value[0]);

  /** What a button would do with figures or the vessel, where there is nothing to point at. */
  readonly obvious = computed(() => {
    const draft = this.draft.value;
    if (!draft || modesOf(draft.prompt).length > 0) return undefined;
    const offer = draft.prompt.offers.find(({ main, verb, figures, vessel }) =>
      vessel === undefined ? main && (figures.length > 0 || verb === draft.attackVerb) : vessel === draft.vessel,
    );
    return offer && intend(draft, offer);
  });

  readonly targets = computed(() => new Set(this.aimed.value.flatMap(({ targets }) => targets)));
  readonly targetVessels = computed(() => new Set(this.aimed.value.flatMap(({ target_vessels }) => target_vessels)));

  readonly roles = computed(() => {
    const [prompt, actors, selection, targets] = [
      this.session.prompt.value,
      this.actors.value,
      this.selection.value,
      this.targets.value,
    ];
    const { acting } = this.session.stage.scene.value;
    return ({ id, group, side }: FigureLook): Role => {
      if (actors.has(id)) return selection.has(id) ? "selected" : "ready";
      if (targets.has(id)) return "target";
      if (groupOffer(prompt, group)) return "ready";
      return group === acting && side === prompt?.side ? "spent" : "idle";
    };
  });

  readonly vesselRoles = computed(() => {
    const [fleet, draft, targets] = [this.fleet.value, this.draft.value, this.targetVessels.value];
    return (vessel: VesselLook): Role => {
      const { id, pose } = vessel;
      if (fleet.has(id) && id === draft?.vessel) return "selected";
      if (draft && targets.has(id) && !pickAt(draft, { at: pose.at, vessel, by: "mouse" })) return "target";
      return fleet.has(id) ? "ready" : "idle";
    };
  });

  constructor(readonly session: Session) {
    this.queue = new Queue(session);
    this.privacy = new Privacy(session);
  }

  /** Starts afresh at each new prompt, until the returned function is called. */
  follow(): () => void {
    const asked = computed(() => {
      const { prompt, orders } = this.session.view.value;
      return [prompt?.id, prompt?.side, orders].join();
    });
    let before: View | undefined;
    return asked.subscribe(() => {
      const [view, spot] = [this.session.view.peek(), this.pointer.peek()];
      batch(() => {
        if (view.prompt) this.resume(view, before);
        this.unspoken.value = undefined;
        this.proposed.value = undefined;
        this.via.value = [];
        this.caution.doubt.value = undefined;
        // Pieces may have moved from under the pointer.
        this.pointer.value = spot && spot.by !== "touch" ? spotAt(view.scene, spot.at, spot.by) : undefined;
      });
      if (view.prompt) before = view;
    });
  }

  /** A vessel with more to do stays selected, and so do figures that act singly or have come to a task. */
  private resume({ prompt, scene }: View, before?: View) {
    const [vessel, actors] = [this.vessel.peek(), actorsOf(prompt)];
    const figures = [...this.selection.peek()].filter((id) => actors.has(id));
    const pickedOut = this.selection.peek().size < actorsOf(before?.prompt).size;
    this.reset();
    const singly = prompt?.offers.some((offer) => offer.singly);
    const tasked = prompt?.offers.some((offer) => offer.at && offer.figures.some((id) => figures.includes(id)));
    if (prompt?.side !== before?.prompt?.side || !(singly || scene.phase === before?.scene.phase)) return;
    if (vessel !== undefined) this.selectVessel(vessel);
    else if ((singly || tasked) && pickedOut) this.select(figures);
  }

  /** Selects the vessel or the unit that the prompt has first in mind, or else everybody. */
  reset() {
    const { prompt } = this.session.view.peek();
    const [offers, units] = [prompt?.offers ?? [], unitOffers(prompt)];
    const vessel = offers[0]?.vessel ?? offers.find(({ aim }) => aim === "ground")?.vessel;
    batch(() => {
      this.hold((units.find(({ at }) => at) ?? units[0])?.figures ?? [...actorsOf(prompt)], undefined);
      if (vessel !== undefined) this.selectVessel(vessel);
      this.chosenKey.value = undefined;
      this.without.value = [];
    });
  }

  selectAll() {
    this.select([...actorsOf(this.session.view.peek().prompt)]);
  }

  /** Selects those of the figures that can act, if any can. A unit that acts as a whole is selected whole, and alone. */
  select(figures: number[]) {
    const { prompt } = this.session.view.peek();
    const actors = actorsOf(prompt);
    const able = figures.filter((id) => actors.has(id));
    const unit = unitOffers(prompt).find((offer) => offer.figures.includes(able.at(-1) ?? -1));
    if (able.length > 0) this.hold(unit?.figures ?? able, undefined);
  }

  /** Selects a vessel, if it can act, with those aboard who can. */
  selectVessel(vessel: number) {
    const { prompt, scene } = this.session.view.peek();
    const actors = actorsOf(prompt);
    const crew = scene.figures.filter(({ id, aboard }) => aboard === vessel && actors.has(id)).map(({ id }) => id);
    if (vesselsOf(prompt).has(vessel)) this.hold(crew, vessel);
  }

  private hold(figures: number[], vessel: number | undefined) {
    batch(() => {
      this.selection.value = new Set(figures);
      this.vessel.value = vessel;
      this.via.value = [];
      this.proposed.value = undefined;
    });
  }

  /** Picks a mode, with its vessel if need be, or drops it if it was picked already. */
  choose(offer: Offer) {
    const [draft, picked] = [this.draft.peek(), this.chosen.peek() === offer];
    batch(() => {
      if (draft && offer.vessel !== undefined && !meets(offer, draft)) this.selectVessel(offer.vessel);
      this.proposed.value = undefined;
      this.chosenKey.value = picked ? undefined : keyOf(offer);
    });
  }

  /** Leaves a helper out, or lets it back in. */
  excuse(helper: number) {
    const without = this.without.peek();
    this.without.value = without.includes(helper) ? without.filter((id) => id !== helper) : [...without, helper];
  }

  /** Takes up an offer that aims at nothing. */
  press(offer: Offer) {
    const draft = this.draft.peek();
    if (draft) this.give(intend(draft, offer));
  }

  /** Takes up an offer by its button: as the mode, or at once. A finger's first press only previews. */
  take(offer: Offer) {
    if (offer.aim !== "none") this.choose(offer);
    else if (wasTouched() && hasOutcome(offer) && this.proposed.peek() !== offer) this.propose(offer);
    else this.press(offer);
  }

  private propose(offer: Offer) {
    batch(() => {
      this.pointer.value = undefined;
      this.proposed.value = offer;
    });
  }

  addWaypoint() {
    const to = this.intent.peek()?.order.to;
    if (to && this.mayGoVia.peek()) this.via.value = [...this.via.peek(), to];
  }

  async give(intent: Intent) {
    if (await this.caution.passes(intent, ordersFor(intent, this.session))) this.carryOut(intent);
  }

  carryOut(intent: Intent) {
    if (intent.offer?.asks_text === undefined) this.queue.start(ordersFor(intent, this.session));
    else this.unspoken.value = intent;
  }
}
