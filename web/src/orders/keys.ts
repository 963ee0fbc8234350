import { add, distance, middle, type Point, scale, within } from "../geometry/points";
import { focusTable } from "../table/focus";
import type { Spot } from "../table/input";
import { ARROWS, cameraKeys, type Keys } from "../table/keys";
import { spotAt } from "../table/spots";
import type { Controls } from "./controls";

/** Inches that the cursor moves for a press, and for each repeat of a held key. */
const STEP = 0.5;
const STRIDE = 1;

function cursorKeys({ session, camera, command, hand }: Controls): Keys {
  const { table } = session.board;
  const figures = () => session.stage.figures.peek();
  const vessels = () => session.stage.vessels.peek();
  const home = (): Point => {
    const selected = figures().filter(({ id }) => command.selection.peek().has(id));
    const vessel = vessels().find(({ id }) => id === command.vessel.peek());
    if (vessel) return vessel.pose.at;
    return selected.length > 0 ? middle(selected.map(({ at }) => at)) : [table.width / 2, table.depth / 2];
  };
  const visit = (spot: Spot) => {
    hand.point(spot);
    camera.show([spot.at]);
    focusTable();
  };
  const moveTo = (place: Point) => visit(spotAt(session.stage.pieces, within(table, place), "keys"));
  const figureSpots = (ids: ReadonlySet<number>) =>
    figures().flatMap(({ id, at }) => (ids.has(id) ? [spotAt(session.stage.pieces, at, "keys")] : []));
  const vesselSpots = (ids: ReadonlySet<number>) =>
    vessels().flatMap((vessel): Spot[] => (ids.has(vessel.id) ? [{ at: vessel.pose.at, vessel, by: "keys" }] : []));
  const nearestFirst = (spots: Spot[]) => spots.sort((a, b) => distance(a.at, home()) - distance(b.at, home()));
  /** Goes to the spot after the one that `from` holds for. */
  const cycle = (ring: Spot[], { shiftKey }: KeyboardEvent, from = isPointedAt) => {
    if (shiftKey) ring.reverse();
    const next = ring[(ring.findIndex(from) + 1) % ring.length];
    if (next) visit(next);
    return next;
  };
  const isPointedAt = ({ figure, vessel }: Spot) => {
    const spot = command.pointer.peek();
    return figure?.id === spot?.figure?.id && vessel?.id === spot?.vessel?.id;
  };
  const targets = () => {
    const enemies = new Set(figures().flatMap(({ id, side }) => (side === session.view.peek().seat ? [] : [id])));
    const [hulls, marks] = [vesselSpots(command.targetVessels.peek()), figureSpots(command.targets.peek())];
    const spots = [...nearestFirst(hulls), ...nearestFirst(marks)];
    return spots.length > 0 ? spots : nearestFirst(figureSpots(enemies));
  };
  const pans = cameraKeys(camera);
  const arrows = Object.entries(ARROWS).map(([name, way]) => {
    const key = name.toLowerCase();
    const act = (event: KeyboardEvent) => {
      if (event.shiftKey) pans[key]?.(event);
      else moveTo(add(command.pointer.peek()?.at ?? home(), scale(way, event.repeat ? STRIDE : STEP)));
    };
    return [key, act];
  });
  return {
    ...pans,
    ...Object.fromEntries(arrows),
    f: (event) => cycle(figureSpots(command.actors.peek()), event),
    t: (event) => cycle(targets(), event),
    v: (event) => {
      const next = cycle(
        vesselSpots(command.fleet.peek()),
        event,
        ({ vessel }) => vessel?.id === command.vessel.peek(),
      );
      if (next?.vessel) command.selectVessel(next.vessel.id);
    },
    enter: ({ shiftKey, repeat }) => {
      const spot = command.pointer.peek();
      if (spot && !repeat) hand.tap({ ...spot, by: "keys" }, { adding: shiftKey, double: false });
    },
  };
}

function offerKeys({ session, command }: Controls): Keys {
  const take = (index: number) => {
    const offer = command.buttons.peek()[index];
    if (offer) command.take(offer);
    focusTable();
  };
  return {
    ...Object.fromEntries([..."123456789"].map((digit, index) => [digit, () => take(index)])),
    e: ({ repeat }) => {
      const main = session.prompt.peek()?.offers.find((offer) => offer.main);
      if (main && !repeat) command.press(main);
    },
  };
}

/** The keys that play a game. The help sheet lists them. */
export function playKeys(controls: Controls): Keys {
  const { session, command, hand } = controls;
  return {
    ...cursorKeys(controls),
    ...offerKeys(controls),
    a: () => command.selectAll(),
    g: ({ shiftKey }) => controls.nextGroup(shiftKey),
    u: () => session.undo(),
    r: () => hand.toggle("ruler"),
    s: () => hand.toggle("sight"),
    " ": () => session.skip(),
    escape: () => {
      hand.toggle("orders");
      hand.point(undefined);
      command.queue.stop();
      command.reset();
    },
  };
}
