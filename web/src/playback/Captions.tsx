import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Event, SideLook } from "../protocol";
import type { Camera } from "../table/camera";
import { Crest } from "../ui/Crest";
import { Dice } from "../ui/Dice";
import { sideClass } from "../ui/sides";
import { capitalised } from "../ui/words";
import { dodgeAction } from "./dodge";
import type { Stage } from "./stage";

function Words({ event, sides }: { event: Event; sides: SideLook[] }) {
  const rolls = event.cues.filter((cue) => cue.type === "dice_cue");
  const rivals = new Set(rolls.map(({ side }) => side)).size > 1;
  return (
    <>
      <p>
        <Crest side={sides[event.side ?? -1]} />
        <span>{event.text}</span>
      </p>
      {rolls.map(({ side, ...dice }, i) => (
        <span key={i} class="roll">
          {rivals && <Crest side={sides[side ?? -1]} />}
          <Dice {...dice} />
        </span>
      ))}
    </>
  );
}

/** Announces that the turn has passed unexpectedly, in the colour of the side that has it now. */
function SuddenTurn({ event, sides }: { event: Event; sides: SideLook[] }) {
  const side = sides[event.cues.find((cue) => cue.type === "turn_cue")?.side ?? -1];
  return (
    <div class={`upset ${sideClass(side)}`}>
      <p>
        <strong>
          <Crest side={side} /> {capitalised(side?.name ?? "")} to play!
        </strong>
        {event.text}
      </p>
    </div>
  );
}

interface CaptionsProps {
  stage: Stage;
  camera: Camera;
  sides: SideLook[];
  children?: ComponentChildren;
}

/** The words and dice of the event being played. The log has them too, for screen readers. */
export function Captions({ stage, camera, sides, children }: CaptionsProps) {
  const [caption, banner, upset] = [stage.caption.value, stage.banner.value, stage.upset.value];
  const [lane, captions] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  useLayoutEffect(() => {
    if (lane.current && captions.current) return dodgeAction(lane.current, captions.current, stage, camera);
  }, [stage, camera]);
  // The page that has announcements of its own needs no banner for them.
  const isShown = (event: Event) => !(children && ["announced", "lesson_step"].includes(event.kind));
  const dropFaded = ({ animationName }: AnimationEvent) => {
    if (animationName === "fade") stage.banner.value = undefined;
  };
  return (
    <div>
      <div aria-hidden="true">{upset && <SuddenTurn key={upset.key} event={upset.what} sides={sides} />}</div>
      <div ref={lane} class="caption-lane">
        <div ref={captions} class="captions">
          {children}
          <div class="caption-place" aria-hidden="true">
            {caption && caption.what !== upset?.what && isShown(caption.what) && (
              <div key={caption.key} class="caption">
                <Words event={caption.what} sides={sides} />
              </div>
            )}
          </div>
          {banner && isShown(banner.what) && (
            <div key={banner.key} class="banner paper" aria-hidden="true" onAnimationEnd={dropFaded}>
              <Words event={banner.what} sides={sides} />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
