import { batch, computed, type Signal, signal } from "@preact/signals";
import { facings } from "../art/pieces/facings";
import { along, middle, type Point, pathLength } from "../geometry/points";
import { poseAlong } from "../geometry/poses";
import type { BurstCue, Cue, Event, FigureLook, Pose, Scene, ShotCue, ThingLook, VesselLook } from "../protocol";
import { soundEvents } from "../sound/events";
import { vesselAt } from "../table/spots";
import { arrivals } from "./arrivals";
import { ease, mayMove, nextFrame, stretch } from "./speed";
import { stirredBy } from "./stirred";
import { hasCue, isUpset, type Step, timeline } from "./timeline";
import { ferried } from "./voyage";

export type Effect =
  | ({ type: "shot_cue" } & ShotCue)
  | ({ type: "burst_cue" } & BurstCue)
  | { type: "clash"; at: Point[] }
  | { type: "sink"; vessel: VesselLook }
  | { type: "exit"; figure: FigureLook; hurt: boolean };

/** Something on show, with a key that restarts its animation. */
export type Shown<T> = { key: number; what: T };

/** As long as the longest animation in effects.css, which is the smoke's. */
const EFFECT_MS = 2600;
/** In a great volley the oldest smoke clears early, so that drawing it never slows the table. */
const MOST_EFFECTS = 24;
/** A hidden tab gets no frames, and should not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 100;

const progress = ({ start, length }: Step, now: number) => (mayMove() ? ease(Math.min(1, (now - start) / length)) : 1);

/** What is on show, which lags behind the game while its events are played. */
export class Stage {
  readonly scene: Signal<Scene>;
  readonly figures: Signal<FigureLook[]>;
  readonly vessels: Signal<VesselLook[]>;
  readonly things: Signal<ThingLook[]>;
  readonly effects = signal<Shown<Effect>[]>([]);
  readonly caption = signal<Shown<Event> | undefined>(undefined);
  readonly banner = signal<Shown<Event> | undefined>(undefined);
  /** The event that passed the turn unexpectedly to the side now in play. */
  readonly upset = signal<Shown<Event> | undefined>(undefined);
  /** Counts the cards played, so that one like the last is still seen to turn. */
  readonly cardsTurned = signal(0);
  /** Where the action is, for the camera to follow. */
  readonly action = signal<Point[]>([]);
  /** While this is set, events pass without being played. */
  skipping = false;
  /** Set where several people share the screen, so that one seat's secrets are not played to them all. */
  discreet = false;

  /** Those that the events being played will move or take off. They are drawn apart, so the rest need no repainting. */
  private readonly stirred = signal<ReadonlySet<number>>(new Set());
  readonly stirring = computed(() => this.figures.value.filter(({ id }) => this.stirred.value.has(id)));
  readonly still = computed(() => {
    const still = this.figures.value.filter(({ id }) => !this.stirred.value.has(id));
    const isSame = still.length === this.lastStill.length && still.every((figure, i) => figure === this.lastStill[i]);
    if (!isSame) this.lastStill = still;
    return this.lastStill;
  });
  private readonly settled = computed(() => this.scene.value.figures);
  readonly facings = computed(() => facings(this.settled.value));

  private lastStill: FigureLook[] = [];
  private slides = new Map<number, { path: Point[]; step: Step }>();
  private voyages = new Map<number, { course: Pose[]; step: Step }>();
  private lastKey = 0;

  constructor(scene: Scene) {
    this.scene = signal(scene);
    this.figures = signal(scene.figures);
    this.vessels = signal(scene.vessels);
    this.things = signal(scene.things);
  }

  get pieces() {
    return { figures: this.figures.peek(), vessels: this.vessels.peek() };
  }

  settle(scene: Scene) {
    this.slides.clear();
    this.voyages.clear();
    batch(() => {
      this.scene.value = scene;
      this.stirred.value = new Set();
      this.figures.value = scene.figures;
      this.vessels.value = scene.vessels;
      this.things.value = scene.things;
    });
  }

  /** Plays events in turn, which lead to the scene `ahead`. `onShown` hears of each once, played or not. */
  async play(events: Event[], ahead: Scene, onShown: (events: Event[]) => void) {
    const steps = timeline(events);
    const end = events.some(({ cues }) => cues.length > 0)
      ? steps.reduce((last, { start, length }) => Math.max(last, start + length), 0)
      : 0;
    if (end > 0 && !this.skipping && stretch() > 0) this.stirred.value = stirredBy(events, this.figures.peek());
    let [now, shown, clock] = [0, 0, performance.now()];
    while (now < end && !this.skipping && stretch() > 0) {
      const due = steps.slice(shown).filter(({ start }) => start <= now);
      shown += due.length;
      batch(() => {
        for (const step of due.filter(({ event }) => this.mayShow(event))) {
          this.reveal(step.event, ahead, events.slice(steps.indexOf(step)));
          this.begin(step, ahead);
        }
        if (due.length > 0) onShown(due.map(({ event }) => event));
        this.sail(now);
        this.slide(now);
      });
      const frame = await nextFrame();
      now += Math.max(0, Math.min(frame - clock, LONGEST_FRAME_MS)) / stretch();
      clock = frame;
    }
    const rest = events.slice(shown);
    const last = rest.findLast((event) => this.mayShow(event));
    if (last) this.caption.value = this.keyed(last);
    for (const event of rest) this.noteTurn(event);
    if (!this.skipping) soundEvents(rest.filter((event) => this.mayShow(event)));
    onShown(rest);
  }

  /** What a scenario's event brings onto the table is drawn at once, and not only when the scene settles. */
  private reveal({ kind, side }: Event, ahead: Scene, rest: Event[]) {
    if (kind === "terrain_changed") this.scene.value = { ...this.scene.value, terrain: ahead.terrain };
    if (kind === "thing_placed") this.things.value = ahead.things;
    if (kind !== "reserve_arrived") return;
    const { figures, vessels } = arrivals(this.pieces, ahead, side, rest);
    this.figures.value = [...this.figures.value, ...figures];
    this.vessels.value = [...this.vessels.value, ...vessels];
    if (figures.length > 0) this.action.value = figures.map(({ at }) => at);
  }

  private mayShow({ only_for }: Event) {
    return !this.discreet || only_for === undefined;
  }

  private keyed<T>(what: T): Shown<T> {
    return { key: ++this.lastKey, what };
  }

  private noteTurn(event: Event) {
    if (hasCue(event, "turn_cue")) this.upset.value = isUpset(event) ? this.keyed(event) : undefined;
  }

  private begin(step: Step, ahead: Scene) {
    const { event } = step;
    const announced = hasCue(event, "banner_cue") && !isUpset(event);
    this.noteTurn(event);
    // The throw that lost the turn stays on show above the news.
    if (!isUpset(event)) this.caption.value = announced ? undefined : this.keyed(event);
    if (announced) this.banner.value = this.keyed(event);
    const places = event.cues.flatMap((cue) => this.cue(cue, step));
    if (places.length > 0) this.action.value = places;
    if (hasCue(event, "sink_cue")) this.showWrecks(ahead);
    soundEvents([event]);
  }

  /** Shows the wrecks of those vessels that have gone down so far. */
  private showWrecks(ahead: Scene) {
    const wrecks = ahead.wrecks.filter((wreck) => this.vessels.value.every(({ name }) => name !== wreck.name));
    this.scene.value = { ...this.scene.value, wrecks };
  }

  /** Starts a cue, and says where it happens. */
  private cue(cue: Cue, step: Step): Point[] {
    switch (cue.type) {
      case "slide_cue":
        this.slides.set(cue.figure, { path: cue.path, step });
        return cue.path;
      case "sail_cue":
        this.voyages.set(cue.vessel, { course: cue.course, step });
        return cue.course.map(({ at }) => at);
      case "sink_cue": {
        const vessel = this.vessels.value.find(({ id }) => id === cue.vessel);
        if (vessel) this.flash({ type: "sink", vessel });
        this.vessels.value = this.vessels.value.filter((other) => other !== vessel);
        return vessel ? [vessel.pose.at] : [];
      }
      case "shot_cue":
        this.flash(cue);
        return [cue.from, cue.to];
      case "burst_cue":
        this.flash(cue);
        return [cue.at];
      case "clash_cue": {
        const at = this.figures.value.filter(({ id }) => cue.figures.includes(id)).map((figure) => figure.at);
        this.flash({ type: "clash", at });
        return at.length > 0 ? [middle(at)] : [];
      }
      case "exit_cue": {
        const figure = this.figures.value.find(({ id }) => id === cue.figure);
        if (figure) this.flash({ type: "exit", figure, hurt: cue.hurt });
        this.figures.value = this.figures.value.filter((other) => other !== figure);
        return [];
      }
      case "card_cue":
        this.cardsTurned.value++;
        this.scene.value = {
          ...this.scene.value,
          card: cue.card,
          turn: cue.card.side,
          shown: this.scene.value.shown.filter(({ title }) => title !== cue.card.title),
          acting: undefined,
          dice: [],
          dice_meaning: "",
        };
        return [];
      case "turn_cue":
        this.scene.value = { ...this.scene.value, turn: cue.side };
        return [];
      default:
        return [];
    }
  }

  private flash(effect: Effect) {
    const shown = this.keyed(effect);
    this.effects.value = [...this.effects.value, shown].slice(-MOST_EFFECTS);
    setTimeout(() => {
      this.effects.value = this.effects.value.filter((other) => other !== shown);
    }, EFFECT_MS);
  }

  private sail(now: number) {
    for (const [id, { course, step }] of this.voyages) {
      const [vessel, pose] = [
        this.vessels.value.find((other) => other.id === id),
        poseAlong(course, progress(step, now)),
      ];
      if (now >= step.start + step.length) this.voyages.delete(id);
      if (!vessel || !pose) continue;
      this.figures.value = ferried(this.figures.value, vessel, pose);
      this.things.value = ferried(this.things.value, vessel, pose);
      this.vessels.value = this.vessels.value.map((other) => (other === vessel ? { ...vessel, pose } : other));
    }
  }

  private slide(now: number) {
    if (this.slides.size === 0) return;
    this.figures.value = this.figures.value.map((figure) => {
      const slide = this.slides.get(figure.id);
      if (!slide) return figure;
      const at = along(slide.path, progress(slide.step, now) * pathLength(slide.path));
      return { ...figure, at, aboard: vesselAt(this.vessels.value, at)?.id };
    });
    for (const [id, { step }] of this.slides) {
      if (now >= step.start + step.length) this.slides.delete(id);
    }
  }
}
