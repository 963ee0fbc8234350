import { useComputed } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Stage } from "../playback/stage";
import type { Board, ChangedFeature, Layout } from "../protocol";

export function withChanges(table: Layout, changes: ChangedFeature[]): Layout {
  if (changes.length === 0) return table;
  const features = table.features.flatMap((feature, index) => {
    const change = changes.find((one) => one.feature === index);
    return change ? (change.becomes ?? []) : feature;
  });
  return { ...table, features };
}

/** The board with the scene's changed terrain and its own areas. Terrain is slow to draw, so it is kept until it differs. */
export function useBoardOnStage(board: Board, stage: Stage): Board {
  const changes = useComputed(() => JSON.stringify(stage.scene.value.terrain)).value;
  const marked = useComputed(() => JSON.stringify(stage.scene.value.areas)).value;
  const table = useMemo(() => withChanges(board.table, stage.scene.peek().terrain), [board.table, changes]);
  return useMemo(() => {
    const more = stage.scene.peek().areas.filter(({ name }) => board.areas.every((area) => area.name !== name));
    return { ...board, table, areas: [...board.areas, ...more] };
  }, [board, table, marked]);
}
