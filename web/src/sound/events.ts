import type { Cue, Event } from "../protocol";
import { playSound } from "./speaker";
import type { Sound } from "./voices";

/** In seconds. */
const BETWEEN_SOUNDS = 0.14;

function soundOf(cue: Cue): Sound[] {
  switch (cue.type) {
    case "dice_cue":
      return ["dice"];
    case "shot_cue":
      return [cue.thrown ? "whoosh" : cue.heavy ? "cannon" : "shot"];
    case "burst_cue":
      return ["cannon"];
    case "clash_cue":
      return ["steel"];
    case "sink_cue":
      return ["splash"];
    default:
      return [];
  }
}

/** Plays each sound that the events make, once and in turn. Dice that a player threw have been heard already. */
export function soundEvents(events: Event[], { realDice = false } = {}) {
  const sounds = new Set(events.flatMap(({ cues }) => cues.flatMap(soundOf)));
  if (realDice) sounds.delete("dice");
  for (const [i, sound] of [...sounds].entries()) playSound(sound, i * BETWEEN_SOUNDS);
}
