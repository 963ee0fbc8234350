import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { hasCue } from "../playback/timeline";
import type { Event, SideLook } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { Crest } from "../ui/Crest";
import { pointedLine } from "./panel";

/** Only the latest lines are in the page, so that a long game costs no more than a short one. */
const PAGE = 200;
const NEAR_END_PX = 40;

export const isSpoken = ({ kind }: Event) => kind === "say" || kind.startsWith("whisper");

function styleOf(event: Event): string {
  if (isSpoken(event)) return event.kind === "say" ? "spoken" : "spoken whisper";
  return hasCue(event, "card_cue") ? "heading" : hasCue(event, "banner_cue") ? "notable" : "";
}

function pointAt(event?: Event) {
  pointedLine.value = event;
}

function Line({ event, sides }: { event: Event; sides: SideLook[] }) {
  return useMemo(
    () => (
      <li class={styleOf(event)} onPointerEnter={() => pointAt(event)}>
        <Crest side={sides[event.side ?? -1]} named />
        <span>{event.text}</span>
        <ClauseLink clause={event.clause} />
      </li>
    ),
    [event],
  );
}

interface LogProps {
  log: ReadonlySignal<Event[]>;
  sides: SideLook[];
  label?: string;
}

export function Log({ log, sides, label = "Log" }: LogProps) {
  const [most, setMost] = useState(PAGE);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const events = log.value;
  const first = Math.max(0, events.length - most);

  const follow = () => {
    if (following.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  };
  useLayoutEffect(follow, [events]);
  useLayoutEffect(() => () => pointAt(), [events]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  const onScroll = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = scroller.current ?? {};
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link for the keyboard to land on
    <div ref={scroller} tabIndex={0} class="log" role="log" aria-label={label} onScroll={onScroll}>
      {first > 0 && (
        <button type="button" class="button" onClick={() => setMost(2 * most)}>
          Show earlier lines ({first})
        </button>
      )}
      {/* A finger leaves as it lifts, so its line stays marked until the next is touched or the log moves on. */}
      <ol onPointerLeave={({ pointerType }) => pointerType === "touch" || pointAt()}>
        {events.slice(first).map((event, i) => (
          <Line key={first + i} event={event} sides={sides} />
        ))}
      </ol>
    </div>
  );
}
