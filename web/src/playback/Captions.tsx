import type { Event, SideLook } from "../protocol";
import { Crest } from "../ui/Crest";
import { Dice } from "../ui/Dice";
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
      {rolls.map(({ side, faces, needs }, i) => (
        <span key={i} class="roll">
          {rivals && <Crest side={sides[side ?? -1]} />}
          <Dice faces={faces} needs={needs} />
        </span>
      ))}
    </>
  );
}

/** The words and dice of the event being played. The log has them too, for screen readers. */
export function Captions({ stage, sides }: { stage: Stage; sides: SideLook[] }) {
  const [caption, banner] = [stage.caption.value, stage.banner.value];
  return (
    <div class="captions" aria-hidden="true">
      <div class="caption-place">
        {caption && (
          <div key={caption.key} class="caption">
            <Words event={caption.what} sides={sides} />
          </div>
        )}
      </div>
      {banner && (
        <div key={banner.key} class="banner paper">
          <Words event={banner.what} sides={sides} />
        </div>
      )}
    </div>
  );
}
