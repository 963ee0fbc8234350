import {
  type Box,
  between,
  bounds,
  distance,
  encloses,
  inBox,
  middle,
  nearest,
  overlap,
  type Point,
  resample,
} from "../geometry/points";
import { footprint } from "../geometry/poses";
import { OfferChance, offerEvents } from "../hud/OfferButtons";
import type { FigureLook, Offer, VesselLook } from "../protocol";
import { vesselAt } from "../table/spots";
import { isCoarse } from "../ui/device";
import type { Controls } from "./controls";
import { isForGroup, keyOf, meets } from "./offers";

// A button's size is reckoned, in pixels, so that all can be placed before any is drawn.
const HEIGHT = { mouse: 32, finger: 44 };
const LETTER = 7.4;
const PADDING = 24;
const CHANCE = 38;
/** From the place to its button, in inches. */
const CLEARANCE = 0.8;
const OFF_A_HULL = 3;

interface Slot extends Box {
  /** Where the button is, from its place. */
  way: "below" | "above" | "right" | "left" | "stacked";
}

function slots([x, y]: Point, [width, height]: Point, gap: number): Slot[] {
  const slot = (way: Slot["way"], left: number, top: number) => ({
    way,
    left,
    top,
    right: left + width,
    bottom: top + height,
  });
  return [
    slot("below", x - width / 2, y + gap),
    slot("above", x - width / 2, y - gap - height),
    slot("right", x + gap, y - height / 2),
    slot("left", x - gap - width, y - height / 2),
    slot("stacked", x - width / 2, y + gap + height + 3),
  ];
}

/** Places about an inch apart, round a hull and down its middle. */
function deckOf(vessel: VesselLook): Point[] {
  const outline = footprint(vessel);
  const rail = resample([...outline, ...outline.slice(0, 1)], 1);
  return [...rail, ...rail.map((place) => between(place, vessel.pose.at, 0.5))];
}

function placeOf({ at, group }: Offer, figures: FigureLook[]): Point | undefined {
  const members = figures.filter((figure) => figure.group === group).map((figure) => figure.at);
  const foot = nearest(members, (member) => distance(member, middle(members)) - 2 * member[1]);
  return at ?? foot;
}

/** What the selection can do to something on the table, on a button beside that thing. */
export function PlaceButtons({ controls: { session, camera, command, hand } }: { controls: Controls }) {
  const draft = command.draft.value;
  const offers = draft?.prompt.offers.filter(
    (offer) => offer.aim === "none" && !offer.menu && (offer.at || isForGroup(offer)) && meets(offer, draft),
  );
  if (!offers?.length || hand.tool.value !== "orders") return null;

  const [view, { figures, vessels }] = [camera.view.value, session.stage.scene.value];
  const height = isCoarse.value ? HEIGHT.finger : HEIGHT.mouse;
  const screen = bounds([[0, 0], camera.size.value]);
  const bases = [...figures.map(({ at }) => at), ...vessels.flatMap(deckOf)].map((at) => view.apply(at));
  const placed: [Offer, Slot][] = [];
  const taken = camera.announcement.value ? [camera.announcement.value] : [];
  for (const offer of offers) {
    const at = placeOf(offer, figures);
    if (!at) continue;
    const width = offer.label.length * LETTER + PADDING + (offer.chance === undefined ? 0 : CHANCE);
    // A button that belongs to a vessel may have to stand off by half her beam.
    const gaps = [CLEARANCE, ...(vesselAt(vessels, at, CLEARANCE) ? [OFF_A_HULL] : [])];
    const free = gaps
      .flatMap((gap) => slots(view.apply(at), [width, height], gap * view.k + 6))
      .filter((slot) => encloses(screen, slot) && !taken.some((other) => overlap(slot, other)));
    const best = nearest(free, ({ left, top, right, bottom }) => {
      const hidden = bounds(
        [
          [left, top],
          [right, bottom],
        ],
        view.k / 2,
      );
      return bases.filter((base) => inBox(hidden, base)).length;
    });
    if (!best) continue;
    placed.push([offer, best]);
    taken.push(best);
  }
  return (
    <div class="place-buttons">
      {placed.map(([offer, { way, left, top, right }]) => (
        <button
          key={`${keyOf(offer)} ${offer.group} ${offer.at}`}
          type="button"
          class={`place-button ${way}`}
          style={{ left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${height}px` }}
          data-verb={offer.verb}
          {...offerEvents(command, offer)}
        >
          {offer.label} <OfferChance offer={offer} />
        </button>
      ))}
    </div>
  );
}
