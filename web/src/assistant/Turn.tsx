import { useLayoutEffect, useRef } from "preact/hooks";
import { RollPad } from "../dice/RollPad";
import { TurnCard } from "../hud/TurnCard";
import { hasCue } from "../playback/timeline";
import type { Event, SideLook } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { HandOfCards } from "../tray/HandOfCards";
import { PrivateBriefing } from "../tray/PrivateBriefing";
import { Crest } from "../ui/Crest";
import { Dice } from "../ui/Dice";
import { sideClass, sidesOf } from "../ui/sides";
import { capitalised } from "../ui/words";
import type { Assistant } from "./assistant";
import { Foot, Orders } from "./Orders";

function Happening({ event, sides }: { event: Event; sides: SideLook[] }) {
  const rolls = event.cues.filter((cue) => cue.type === "dice_cue");
  const rivals = new Set(rolls.map(({ side }) => side)).size > 1;
  return (
    <li class={hasCue(event, "banner_cue") || hasCue(event, "turn_cue") ? "notable" : undefined}>
      <Crest side={sides[event.side ?? -1]} named />
      <p>
        {event.text} <ClauseLink clause={event.clause} />{" "}
        {rolls.map(({ side, ...dice }, i) => (
          <span key={i} class="thrown">
            {rivals && <Crest side={sides[side ?? -1]} named />} <Dice {...dice} />
          </span>
        ))}
      </p>
    </li>
  );
}

/** What has just happened, what is wanted now, and the means to do it. */
export function Turn({ assistant, onResult }: { assistant: Assistant; onResult(): void }) {
  const { session, command } = assistant;
  const { prompt, rolling, outcome, scene, orders } = session.view.value;
  const sides = sidesOf(session.board);
  const asked = sides[prompt?.side ?? -1];
  const scroller = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, rolling ? scroller.current.scrollHeight : 0);
    // The button that had the focus may have gone with the last prompt.
    if (document.activeElement === document.body) scroller.current?.focus({ preventScroll: true });
  }, [prompt?.id, prompt?.side, orders, rolling?.id]);

  return (
    <section class="turn" aria-label="The turn" aria-busy={session.busy.value} data-prompt={prompt?.id}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it */}
      <div ref={scroller} class="turn-sheet paper" tabIndex={0}>
        <div role="log" aria-label="What has just happened">
          <ol key={assistant.orders.value} class="latest">
            {assistant.latest.value.map((event, i) => (
              <Happening key={i} event={event} sides={sides} />
            ))}
          </ol>
        </div>
        {assistant.underWay && <p class="latest">{assistant.underWay}</p>}
        {scene.notices.map((notice) => (
          <p key={notice} class="reminder">
            {notice}
          </p>
        ))}
        {!rolling && (
          <header class={`wanted ${sideClass(asked)}`}>
            <div role="status">
              <h2>
                <Crest side={asked} /> {outcome ? "Game over" : capitalised(asked?.name ?? "")}
              </h2>
              <p>
                {prompt?.text ?? outcome?.reason} <ClauseLink clause={assistant.form.value?.offer.clause ?? ""} />
              </p>
            </div>
            <TurnCard stage={session.stage} sides={sides} />
          </header>
        )}
        {prompt && <Orders assistant={assistant} prompt={prompt} />}
        {prompt && <HandOfCards command={command} />}
        <PrivateBriefing command={command} />
      </div>
      {rolling && <RollPad session={session} rolling={rolling} />}
      {prompt && <Foot assistant={assistant} prompt={prompt} />}
      {outcome && (
        <div class="foot">
          <button type="button" class="button primary" onClick={onResult}>
            Result
          </button>
        </div>
      )}
    </section>
  );
}
