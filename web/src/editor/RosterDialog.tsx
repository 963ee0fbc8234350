import { useEffect, useMemo, useState } from "preact/hooks";
import { isBarrier } from "../art/terrain/survey";
import { add, distance, type Point, polar } from "../geometry/points";
import { contains } from "../geometry/polygons";
import { type AnswerOf, host, Refusal } from "../host/host";
import { latestOnly } from "../host/latest";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { counted } from "../ui/words";
import type { Editor } from "./editor";
import { itemsOf, recordOf } from "./entries";
import { FileProblems } from "./FileProblems";
import { bytesOf, hexOf } from "./files";
import { SideChoice } from "./SideChoice";
import { snapped } from "./shapes";

const FROM_THE_EDGE = 5;
const ELBOW_ROOM = 4;
const UNFIT = ["deep_water", "shallows", "rock", "building"];

/**
 * Where to put a new roster: free, dry ground along its side's stretch of the table's edge. The first side's is on the
 * left.
 */
function placeForRoster(editor: Editor): Point {
  const [x, y] = editor.centre;
  const angle = 180 + (360 * editor.side.value) / Math.max(1, editor.sides.value.length);
  const places = [FROM_THE_EDGE, 2 * FROM_THE_EDGE, 3 * FROM_THE_EDGE].flatMap((inward) =>
    [0, 25, -25, 50, -50, 75, -75].map((aside) => {
      const [across, down] = polar(angle + aside, 1);
      return snapped(add([x, y], [across * Math.max(0, x - inward), down * Math.max(0, y - inward)]));
    }),
  );
  const { ground, features } = editor.layout.value;
  const groundAt = (place: Point) =>
    features.findLast(({ kind, points }) => !isBarrier(kind) && kind !== "hill" && contains(points, place))?.kind ??
    ground;
  const isDry = (place: Point) =>
    [0, 90, 180, 270].every((way) => !UNFIT.includes(groundAt(add(place, polar(way, 1)))));
  const isFree = (place: Point) => editor.layers.value.pins.every(({ at }) => distance(at, place) > ELBOW_ROOM);
  return places.find((place) => isDry(place) && isFree(place)) ?? places.find(isDry) ?? places[0] ?? [x, y];
}

type Reading = AnswerOf<"roster_added" | "unread"> | Refusal;

function Result({ reading }: { reading: Reading }) {
  if (reading instanceof Refusal) return <p class="refusal">{reading.message}</p>;
  if (reading.type === "unread") return <FileProblems problems={reading.problems} line="Row" kind="errors" />;
  return (
    <>
      <p>
        <b>{counted(reading.figures, "figure")}:</b> {reading.rows.join(", ")}
      </p>
      <FileProblems problems={reading.notices} line="Row" kind="notes" />
    </>
  );
}

/** A roster is read as it is pasted, and changes nothing until it is added. */
export function RosterDialog({ editor, onClose }: { editor: Editor; onClose(): void }) {
  const [source, setSource] = useState<{ text: string; bytes: string; file?: string }>({ text: "", bytes: "" });
  const [read, setRead] = useState<{ ask: unknown; reading: Reading }>();
  const inTurn = useMemo(latestOnly, []);
  const [{ document }, { bytes }, side] = [editor, source, editor.sideName.value];
  const ask = useMemo(
    () => ({ type: "add_roster" as const, document, bytes, side, at: placeForRoster(editor) }),
    [document, bytes, side],
  );
  useEffect(() => {
    if (!bytes) return;
    inTurn(async () =>
      setRead({ ask, reading: await host.ask(ask, ["roster_added", "unread"]).catch((error: Refusal) => error) }),
    );
  }, [ask]);
  const type = (text: string) => setSource({ text, bytes: text.trim() && hexOf(new TextEncoder().encode(text)) });
  const added = read?.ask === ask && "document" in read.reading ? recordOf(read.reading.document) : undefined;
  const take = () => {
    if (!added) return;
    const grown = Object.keys(added).findLast((key) => itemsOf(added[key]).length > itemsOf(document[key]).length);
    editor.apply({ document: added, select: grown ? [grown, itemsOf(document[grown]).length] : [] });
    onClose();
  };
  return (
    <Dialog title="Add a roster" class="roster-dialog" onClose={onClose}>
      <div class="stack">
        <label class="field">
          Copy the rows from a spreadsheet, with their headings, and paste them here
          <textarea
            rows={8}
            wrap="off"
            spellcheck={false}
            placeholder={editor.sampleRoster}
            value={source.text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
        <div class="actions">
          <FileButton onFile={async (file) => setSource({ text: "", bytes: await bytesOf(file), file: file.name })}>
            Read a file…
          </FileButton>
          <button type="button" class="button" onClick={() => type(editor.sampleRoster)}>
            Start from the example
          </button>
        </div>
        <SideChoice editor={editor} />
        <div class="stack" role="status">
          {source.file && <p class="quiet">From “{source.file}”</p>}
          {bytes && read && <Result reading={read.reading} />}
        </div>
        <div class="actions pinned">
          <button type="button" class="button primary" disabled={!added} onClick={take}>
            Add them
          </button>
        </div>
      </div>
    </Dialog>
  );
}
