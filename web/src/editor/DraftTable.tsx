import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { scale } from "../geometry/points";
import { Stage } from "../playback/stage";
import type { Board, EditorTool, Scene } from "../protocol";
import { Camera } from "../table/camera";
import { ARROWS, cameraKeys, type Keys, useKeys } from "../table/keys";
import { TableView } from "../table/TableView";
import { ZoomButtons } from "../table/ZoomButtons";
import type { Editor } from "./editor";
import { recordOf } from "./entries";
import { Flaws } from "./Flaws";
import { EditorInput } from "./input";
import { Marks } from "./Marks";
import { GRID } from "./shapes";
import { TracedPicture } from "./Tracing";

const NO_SCENE: Scene = {
  round: 0,
  rounds: 0,
  phase: "",
  deck: "",
  dice: [],
  dice_meaning: "",
  figures: [],
  groups: [],
  things: [],
  contacts: [],
  scores: [],
  vessels: [],
  grapples: [],
  hands: [],
  shown: [],
  briefings: [],
  hints: [],
  notices: [],
  sites: [],
  wrecks: [],
  relations: [],
  terrain: [],
  areas: [],
  stunts: [],
  expected: [],
  reserves: [],
};
const noVisits = signal([]);

/** The ground is drawn straight from the document, and the figures as the host last set them out. */
function useBoard(editor: Editor): Board {
  const [table, sides, { outlines }, sketch] = [
    editor.layout.value,
    editor.sides.value,
    editor.layers.value,
    editor.review.value?.sketch,
  ];
  const areas = outlines
    .filter(({ entry, points }) => entry.path[0] === "areas" && points.length > 2)
    .map(({ entry, points }) => {
      const name = String(recordOf(entry.value).name ?? "");
      return { name, points, side: sketch?.board.areas.find((area) => area.name === name)?.side };
    });
  const looks = { areas, sides: sketch?.board.sides ?? sides, others: sketch?.board.others ?? [] };
  return useMemo(
    () => ({
      game: editor.form.game,
      scenario: editor.scenario,
      title: "",
      blurb: "",
      round_word: "round",
      luck_word: "",
      table,
      ...looks,
    }),
    [table, JSON.stringify(looks)],
  );
}

function adviceFor({ label, shape }: EditorTool, corners: number): string {
  if (shape === "spot") return `${label}: click where it goes.`;
  if (corners > 0) return `${label}: click the next corner, or the last one again to finish.`;
  return `${label}: drag to draw it, or click its corners one by one.`;
}

function Advice({ editor, input }: { editor: Editor; input: EditorInput }) {
  const [tool, corners, held] = [editor.tool.value, input.corners.value.length, input.held.value];
  if (!tool) {
    return held ? (
      <p class="advice passing roomy">
        Drag it to move it.
        {"points" in held &&
          " Pull a square to reshape it, or a dot to add a corner. Double-click a square to remove it."}
      </p>
    ) : null;
  }
  return (
    <p class="advice paper" role="status">
      {adviceFor(tool, corners)}
      {corners > 1 && (
        <button type="button" class="button primary" onClick={() => input.finish()}>
          Finish
        </button>
      )}
      <button type="button" class="button" onClick={() => input.putDown()}>
        Cancel
      </button>
    </p>
  );
}

function keysOf(editor: Editor, input: EditorInput, camera: Camera): Keys {
  const pans = cameraKeys(camera);
  const nudges = Object.entries(ARROWS).map(([name, way]) => {
    const key = name.toLowerCase();
    return [
      key,
      (event: KeyboardEvent) =>
        input.held.value ? input.nudge(scale(way, event.shiftKey ? 1 : GRID)) : pans[key]?.(event),
    ];
  });
  const remove = () => input.removeSelected();
  return {
    ...pans,
    ...Object.fromEntries(nudges),
    enter: () => input.finish(),
    escape: () => (editor.tool.value ? input.putDown() : editor.select([])),
    delete: remove,
    backspace: remove,
  };
}

export function DraftTable({ editor }: { editor: Editor }) {
  const board = useBoard(editor);
  const { width, depth } = board.table;
  const latest = useRef(board);
  latest.current = board;
  const stage = useMemo(() => new Stage(NO_SCENE), []);
  const camera = useMemo(() => new Camera(board.table), [width, depth]);
  const input = useMemo(() => new EditorInput(editor, camera, () => latest.current), [camera]);
  const scene = editor.review.value?.sketch?.scene ?? NO_SCENE;
  useLayoutEffect(() => stage.settle(scene), [scene]);
  useEffect(() => {
    input.corners.value = [];
  }, [editor.tool.value]);
  useKeys(useMemo(() => keysOf(editor, input, camera), [input]));
  return (
    <div class="draft-table">
      <div class="table-area">
        <TableView
          board={board}
          stage={stage}
          camera={camera}
          input={input}
          visits={noVisits}
          label="The table. Enter puts down the chosen tool, the arrows move what is selected, and Delete removes it."
          under={<TracedPicture editor={editor} />}
          over={<Marks editor={editor} input={input} camera={camera} />}
        />
        <Advice editor={editor} input={input} />
        <div class="draft-zoom">
          <ZoomButtons camera={camera} />
        </div>
      </div>
      <Flaws editor={editor} onShow={(at) => camera.show([at])} />
    </div>
  );
}
