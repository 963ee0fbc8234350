import { clamp, pathLength } from "../geometry/points";
import { courseLength } from "../geometry/poses";
import type { Cue, Event } from "../protocol";

// All times are milliseconds at normal speed.
const BARE_EVENT = 220;
const WITHIN_A_RUN = 110;
/** All the events of one order or card are sped up to fit in this time, not counting banners. */
const BUDGET = 3000;
/** No event is cut to less than this share of its time, or a large fight would be a blur. */
const MOST_HURRY = 0.4;
/** An event continues a run if one of this many before it was of its kind. */
const RUN_MEMORY = 3;

export interface Step {
  event: Event;
  start: number;
  length: number;
}

function cueLength(cue: Cue, event: Event): number {
  switch (cue.type) {
    case "slide_cue":
      return clamp(250 + 45 * pathLength(cue.path), 300, 750);
    case "sail_cue":
      return clamp(400 + 60 * courseLength(cue.course), 500, 1400);
    case "sink_cue":
      return 1200;
    case "turn_cue":
      return cue.sudden ? 1200 : 420;
    case "banner_cue":
      return clamp(500 + 12 * event.text.length, 1000, 2000);
    case "dice_cue":
    case "burst_cue":
    case "shot_cue":
      return 600;
    default:
      return 420;
  }
}

export const hasCue = (event: Event, type: Cue["type"]) => event.cues.some((cue) => cue.type === type);

/** Whether the event takes the turn from a side that did not mean to give it up. */
export const isUpset = (event: Event) => event.cues.some((cue) => cue.type === "turn_cue" && cue.sudden);

function byCard(events: Event[]): Event[][] {
  const cards: Event[][] = [[]];
  for (const event of events) {
    if (hasCue(event, "card_cue") || hasCue(event, "turn_cue")) cards.push([]);
    cards.at(-1)?.push(event);
  }
  return cards;
}

/** How long each event of a card lasts, and how soon the next follows. */
function pace(events: Event[]) {
  const paced = events.map((event, i) => {
    const length = Math.max(BARE_EVENT, ...event.cues.map((cue) => cueLength(cue, event)));
    const read = hasCue(event, "banner_cue") || isUpset(event);
    const inRun = events.slice(Math.max(0, i + 1 - RUN_MEMORY), i + 1).some(({ kind }) => kind === events[i + 1]?.kind);
    return { event, length, read, gap: inRun && !read && !hasCue(event, "sail_cue") ? WITHIN_A_RUN : length };
  });
  const unhurried = paced.reduce((sum, { gap, read }) => sum + (read ? 0 : gap), 0);
  const hurry = clamp(BUDGET / unhurried, MOST_HURRY, 1);
  return paced.map((step) => (step.read ? step : { ...step, gap: step.gap * hurry, length: step.length * hurry }));
}

/** When each event is shown. Those in a run overlap. */
export function timeline(events: Event[]): Step[] {
  let start = 0;
  return byCard(events)
    .flatMap(pace)
    .map(({ event, length, gap }) => {
      const step = { event, start, length };
      start += gap;
      return step;
    });
}
