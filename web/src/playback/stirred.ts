import type { Event, FigureLook } from "../protocol";

/** The ids of the figures that some events move, carry or take off the table. */
export function stirredBy(events: Event[], figures: FigureLook[]): Set<number> {
  return new Set(
    events
      .flatMap(({ cues }) => cues)
      .flatMap((cue) => {
        if (cue.type === "sail_cue") return figures.filter(({ aboard }) => aboard === cue.vessel).map(({ id }) => id);
        return cue.type === "slide_cue" || cue.type === "exit_cue" ? [cue.figure] : [];
      }),
  );
}
