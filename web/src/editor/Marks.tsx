import { EMBLEMS } from "../art/pieces/emblems";
import { line, loop, place } from "../art/svg";
import type { Point } from "../geometry/points";
import type { Camera } from "../table/camera";
import { sideClass } from "../ui/sides";
import type { Editor } from "./editor";
import { fieldName, partOf, rootOf } from "./entries";
import type { EditorInput, Handle } from "./input";
import { layersOf, outlinesNamedBy, sideNameOf } from "./pieces";
import { tiller } from "./shapes";

const HANDLES: Record<Handle["kind"], string> = {
  corner: "M-5 -5h10v10h-10Z",
  midway: "M-3.5 0a3.5 3.5 0 1 1 7 0a3.5 3.5 0 1 1 -7 0Z",
  door: "M0 -8L8 0L0 8L-8 0Z",
  tiller: "M-7 0a7 7 0 1 1 14 0a7 7 0 1 1 -14 0Z",
};

function Dashes({ d }: { d: string }) {
  return (
    <>
      <path class="draft-shade" d={d} />
      <path class="draft-line" d={d} />
    </>
  );
}

/** What the editor draws over the table. Its marks are sized in pixels, whatever the zoom. */
export function Marks({ editor, input, camera }: { editor: Editor; input: EditorInput; camera: Camera }) {
  const trial = input.trial.value;
  const { outlines, pins } = trial ? layersOf(rootOf(editor.form.scenario, trial)) : editor.layers.value;
  const held = fieldName(input.held.value?.entry.path ?? []);
  const pixel = 1 / camera.drawnScale.value;
  const at = (spot: Point) => place(spot, 0, pixel);
  const outline = outlines.find(({ entry }) => fieldName(entry.path) === held);
  const heldPin = pins.find(({ entry }) => fieldName(entry.path) === held);
  const [tool, corners, pointer, sketching] = [
    editor.tool.value,
    input.corners.value,
    input.pointer.value,
    input.sketching.value,
  ];
  const handles = trial ? [] : input.handles.value;
  const heading = partOf(heldPin?.entry, "heading");
  return (
    <g class="drafting">
      {outlinesNamedBy(editor.root.value, editor.selection.value, outlines).map(({ entry, points, closed }) => (
        <path key={fieldName(entry.path)} class="named-outline" d={(closed ? loop : line)(points)} />
      ))}
      {outline && <Dashes d={(outline.closed ? loop : line)(outline.points)} />}
      {sketching.length > 0 && <Dashes d={(tool?.shape === "line" ? line : loop)(sketching)} />}
      {corners.length > 0 && <Dashes d={line(pointer ? [...corners, pointer] : corners)} />}
      {heldPin && heading && <Dashes d={line([heldPin.at, tiller(heldPin.at, Number(heading.value), 1 / pixel)])} />}
      {pins.map((pin) => {
        const side = editor.sides.value.find(({ name }) => name === sideNameOf(pin.entry));
        return (
          <g
            key={fieldName(pin.entry.path)}
            class={`pin ${sideClass(side)}${pin === heldPin ? " held" : ""}`}
            transform={at(pin.at)}
          >
            <path class="pin-body" d="M0 0C-3 -7 -9 -10 -9 -18a9 9 0 0 1 18 0C9 -10 3 -7 0 0Z" />
            {side && <path class="pin-emblem" d={EMBLEMS[side.emblem]} transform="translate(0 -18) scale(.55)" />}
          </g>
        );
      })}
      {corners.map((corner, i) => (
        <path key={i} class="handle corner" d={HANDLES.corner} transform={at(corner)} />
      ))}
      {handles.map(({ kind, at: spot }, i) => (
        <path key={i} class={`handle ${kind}`} d={HANDLES[kind]} transform={at(spot)} />
      ))}
      {editor.flaws.value.map(
        (flaw, i) =>
          flaw.at && (
            <g key={i} class={flaw.stops_play ? "flaw-mark" : "flaw-mark mild"} transform={at(flaw.at)}>
              <circle class="flaw-ring" r={22} />
              <circle cx={18} cy={16} r={10} />
              <text x={18} y={21}>
                {i + 1}
              </text>
            </g>
          ),
      )}
    </g>
  );
}
