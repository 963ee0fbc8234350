import { add, distance, middle, type Point, scale, within } from "../geometry/points";
import { figureAt } from "../table/gestures";
import { ARROWS, cameraKeys, type Keys } from "../table/keys";
import { focusTable } from "../table/TableView";
import type { Controls } from "./controls";

/** Inches that the cursor moves for a press, and for each repeat of a held key. */
const STEP = 0.5;
const STRIDE = 1;

function cursorKeys({ session, camera, command, hand }: Controls): Keys {
  const { table } = session.board;
  const figures = () => session.stage.figures.peek();
  const home = (): Point => {
    const selected = figures().filter(({ id }) => command.selection.peek().has(id));
    return selected.length > 0 ? middle(selected.map(({ at }) => at)) : [table.width / 2, table.depth / 2];
  };
  const moveTo = (place: Point) => {
    const at = within(table, place);
    hand.point({ at, figure: figureAt(figures(), at, 0), by: "keys" });
    camera.show([at]);
    focusTable();
  };
  const cycle = (ids: ReadonlySet<number>, { shiftKey }: KeyboardEvent) => {
    const from = home();
    const ring = figures().filter(({ id }) => ids.has(id));
    if (ids !== command.actors.peek()) ring.sort((a, b) => distance(a.at, from) - distance(b.at, from));
    if (shiftKey) ring.reverse();
    const next = ring[(ring.findIndex(({ id }) => id === command.pointer.peek()?.figure?.id) + 1) % ring.length];
    if (next) moveTo(next.at);
  };
  const enemies = () => new Set(figures().flatMap(({ id, side }) => (side === session.view.peek().seat ? [] : [id])));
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
    f: (event) => cycle(command.actors.peek(), event),
    t: (event) => cycle(command.targets.peek().size > 0 ? command.targets.peek() : enemies(), event),
    enter: ({ shiftKey, repeat }) => {
      const spot = command.pointer.peek();
      if (spot && !repeat) hand.tap({ ...spot, by: "keys" }, { adding: shiftKey, double: false });
    },
  };
}

function offerKeys({ session, command }: Controls): Keys {
  const take = (index: number) => {
    const offer = session.prompt.peek()?.offers.filter(({ main }) => !main)[index];
    if (offer?.aim === "none") command.press(offer);
    else if (offer) command.choose(offer);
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
    u: () => session.undo(),
    r: () => hand.toggle("ruler"),
    " ": () => session.skip(),
    escape: () => {
      hand.toggle("orders");
      hand.point(undefined);
      command.reset();
    },
  };
}
