import type { Event, FigureLook, Scene, VesselLook } from "../protocol";

interface Pieces {
  figures: FigureLook[];
  vessels: VesselLook[];
}

/** A side's pieces that are in the scene ahead and not yet on show, where they stand before the `rest` moves them. */
export function arrivals(shown: Pieces, ahead: Scene, side: number | undefined, rest: Event[]): Pieces {
  const cues = rest.flatMap((event) => event.cues);
  const isNew = (piece: { id: number; side?: number }, old: { id: number }[]) =>
    piece.side === side && old.every(({ id }) => id !== piece.id);
  const slides = cues.filter((cue) => cue.type === "slide_cue");
  const voyages = cues.filter((cue) => cue.type === "sail_cue");
  return {
    figures: ahead.figures
      .filter((figure) => isNew(figure, shown.figures))
      .map((look) => ({ ...look, at: slides.find(({ figure }) => figure === look.id)?.path[0] ?? look.at })),
    vessels: ahead.vessels
      .filter((vessel) => isNew(vessel, shown.vessels))
      .map((look) => ({ ...look, pose: voyages.find(({ vessel }) => vessel === look.id)?.course[0] ?? look.pose })),
  };
}
