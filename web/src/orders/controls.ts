import { computed } from "@preact/signals";
import { distance, middle, nearest, type Point } from "../geometry/points";
import { footprint } from "../geometry/poses";
import { stepsIn } from "../learning/steps";
import type { Session } from "../match/session";
import { Camera } from "../table/camera";
import { stopAll } from "../ui/stops";
import { Command } from "./command";
import { Forecast } from "./forecast";
import { PlayerInput } from "./input";
import { groupOffer } from "./offers";

/** All that a player works an open game with. */
export class Controls {
  readonly camera: Camera;
  readonly command: Command;
  readonly forecast: Forecast;
  readonly hand: PlayerInput;

  /** The preview, unless another tool is in hand. */
  readonly preview = computed(() => (this.hand.tool.value === "orders" ? this.forecast.preview.value : undefined));

  /** What is shaded on the ground. */
  readonly reaches = computed(
    () => (this.hand.tool.value === "sight" ? this.hand.sight.fields.value : this.forecast.reaches.value) ?? [],
  );

  /** Whether the player is pointing an order at a figure or a vessel. */
  readonly aiming = computed(() => {
    const order = this.command.intent.value?.order;
    return (order?.target ?? order?.target_vessel) !== undefined;
  });

  /** Where the player is looking, so that roofs there lift. */
  readonly visits = computed((): Point[] => {
    const spot = this.command.pointer.value;
    return [...(spot ? [spot.at] : []), ...(this.preview.value?.ghosts.flatMap(({ path }) => path) ?? [])];
  });

  constructor(readonly session: Session) {
    this.camera = new Camera(session.board.table);
    this.command = new Command(session);
    this.forecast = new Forecast(this.command);
    this.hand = new PlayerInput(this.command, this.camera);
  }

  /** Follows the game, until the returned function is called. */
  follow(): () => void {
    return stopAll([
      this.command.follow(),
      this.command.queue.follow(),
      this.command.privacy.follow(),
      this.forecast.follow(),
      this.hand.sight.follow(),
      this.camera.view.subscribe(() => this.forgetMouse()),
      this.command.actors.subscribe(() => this.showSelection()),
      this.command.vessel.subscribe((vessel) => vessel !== undefined && this.showSelection()),
    ]);
  }

  /** Selects a group, with or in place of the selection, and turns the camera on it. */
  selectGroup(group: number, adding = false) {
    const { command, session } = this;
    const members = session.stage.figures.peek().filter((figure) => figure.group === group);
    command.select([...(adding ? command.selection.peek() : []), ...members.map(({ id }) => id)]);
    this.camera.visit(members.map(({ at }) => at));
  }

  /** Selects the next of the groups that can act, or the one before. */
  nextGroup(backwards: boolean) {
    const { figures, groups } = this.session.stage.scene.peek();
    const among = (ids: ReadonlySet<number>) =>
      groups.filter((group) => figures.some((figure) => figure.group === group.id && ids.has(figure.id)));
    const [ring, selected] = [among(this.command.actors.peek()), among(this.command.selection.peek())];
    if (backwards) ring.reverse();
    const next = ring[(ring.findIndex((group) => selected.length === 1 && group === selected[0]) + 1) % ring.length];
    if (next) this.selectGroup(next.id);
  }

  /** Once the table has moved under a still mouse, the preview is of the wrong place. */
  private forgetMouse() {
    if (this.command.pointer.peek()?.by === "mouse") this.hand.point(undefined);
  }

  /** Turns the camera on those who are to act, and on their nearest target or else their nearest enemy. */
  private showSelection() {
    const { command, session } = this;
    const [{ figures, vessels }, prompt] = [session.stage.pieces, session.prompt.peek()];
    if (!prompt) return;
    const vessel = vessels.find(({ id }) => id === command.vessel.peek() && command.fleet.peek().has(id));
    // A lesson speaks of its marked ground, or else of the enemy, so that must be in view too.
    const step = stepsIn(session.log.peek()).at(-1);
    if (step) {
      const shown = figures.filter(
        ({ id, side }) => step.outline.length === 0 || side === prompt.side || command.targets.peek().has(id),
      );
      this.camera.showAll([...shown.map(({ at }) => at), ...vessels.flatMap((it) => footprint(it)), ...step.outline]);
    } else if (vessel) {
      const targets = vessels.filter(({ id }) => command.targetVessels.peek().has(id));
      const others = targets.length > 0 ? targets : vessels.filter(({ side }) => side !== prompt.side);
      const other = nearest(others, ({ pose }) => distance(pose.at, vessel.pose.at));
      this.camera.show(footprint(vessel), other && footprint(other), true);
    } else {
      const placesOf = (ids: ReadonlySet<number>) => figures.filter(({ id }) => ids.has(id)).map(({ at }) => at);
      const offered = figures.filter(({ group }) => groupOffer(prompt, group)).map(({ at }) => at);
      const places = [...placesOf(command.selection.peek()), ...offered];
      const target = nearest(placesOf(command.targets.peek()), (at) => distance(at, middle(places)));
      this.camera.show(places, target && [target]);
    }
  }
}
