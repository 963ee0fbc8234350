import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { hasCue } from "../playback/timeline";
import type { Event, SideLook } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { Crest } from "../ui/Crest";
import { panel } from "./panel";

/** Only the latest lines are in the page, so that a long game costs no more than a short one. */
const PAGE = 200;
const NEAR_END_PX = 40;

function Line({ event, sides }: { event: Event; sides: SideLook[] }) {
  const weight = hasCue(event, "card_cue") ? "heading" : hasCue(event, "banner_cue") ? "notable" : "";
  return useMemo(
    () => (
      <li class={weight}>
        <Crest side={sides[event.side ?? -1]} named />
        <span>{event.text}</span>
        <ClauseLink clause={event.clause} />
      </li>
    ),
    [event],
  );
}

export function Log({ log, sides }: { log: ReadonlySignal<Event[]>; sides: SideLook[] }) {
  const [most, setMost] = useState(PAGE);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const events = log.value;
  const first = Math.max(0, events.length - most);

  useLayoutEffect(() => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [events, panel.value]);

  const onScroll = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = scroller.current ?? {};
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  };
  return (
    <div ref={scroller} class="log" role="log" aria-label="Log" onScroll={onScroll}>
      {first > 0 && (
        <button type="button" class="button" onClick={() => setMost(2 * most)}>
          Show earlier lines ({first})
        </button>
      )}
      <ol>
        {events.slice(first).map((event, i) => (
          <Line key={first + i} event={event} sides={sides} />
        ))}
      </ol>
    </div>
  );
}
