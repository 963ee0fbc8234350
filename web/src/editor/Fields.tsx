import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { add, middle, type Point, tidied } from "../geometry/points";
import type { FormField } from "../protocol";
import { Crest } from "../ui/Crest";
import { Icon, IconButton } from "../ui/Icon";
import { capitalised } from "../ui/words";
import { AddMenu } from "./AddMenu";
import { Control, choicesOf, type FieldProps } from "./Control";
import { addableTo, appended, duplicated, fromPattern, reordered, withAdded, withoutAdded } from "./changes";
import {
  type Entry,
  fieldName,
  isShown,
  isWithin,
  itemsOf,
  partsOf,
  pathOf,
  put,
  recordOf,
  same,
  titleOf,
} from "./entries";
import { isPlaces, sideNameOf } from "./pieces";
import { nextDoor } from "./shapes";

const BESIDE: Point = [1.25, 0];

export const Help = ({ entry }: { entry: Entry }) =>
  entry.field.help ? <p class="quiet">{entry.field.help}</p> : null;

function SmallButton({ onClick, children }: { onClick(): void; children: ComponentChildren }) {
  return (
    <button type="button" class="button small" onClick={onClick}>
      {children}
    </button>
  );
}

/** A place near the piece that an entry is part of. */
function placeNear(entry: Entry | undefined, centre: Point): Point {
  if (!entry) return centre;
  const known =
    entry.field.kind === "list" && isPlaces(entry) ? itemsOf<Point>(entry.value).at(-1) : recordOf(entry.value).at;
  return known ? tidied(add(known as Point, BESIDE)) : placeNear(entry.parent, centre);
}

/** Values side by side, each under its own label. */
export function Cells({ editor, entry, label }: FieldProps & { label: string }) {
  return (
    <span class="cells">
      {partsOf(entry).map((cell) => (
        <span key={cell.field.label} class="cell">
          <small aria-hidden="true">{cell.field.label}</small>
          <Control editor={editor} entry={cell} label={`${label}: ${cell.field.label}`} />
        </span>
      ))}
    </span>
  );
}

function Line({ editor, entry }: FieldProps) {
  const { field, value, parent } = entry;
  const label = field.label;
  const isAdded = field.adds !== undefined;
  const canBeCleared = field.kind === "point" && field.optional && field.goes_with.length === 0;
  // A key that makes an item of a list what it is goes only with that item.
  const holder = isAdded && parent?.parent?.field.kind !== "list" ? parent : undefined;
  const inner =
    field.kind === "row" ? (
      <Cells editor={editor} entry={entry} label={label} />
    ) : canBeCleared && value === undefined ? (
      <>
        <span class="quiet">{field.unset}</span>
        <SmallButton onClick={() => editor.set(entry, placeNear(entry.parent, editor.centre))}>
          Give it a place
        </SmallButton>
      </>
    ) : (
      <>
        {!(isAdded && field.kind === "flag") && <Control editor={editor} entry={entry} label={label} />}
        {(field.kind === "length" || field.kind === "point") && <span class="quiet">inches</span>}
        {holder && (
          <IconButton
            icon="close"
            label={`Remove: ${label}`}
            onClick={() => editor.apply({ document: withoutAdded(entry, holder) })}
          />
        )}
        {canBeCleared && !field.instead_of && (
          <IconButton icon="close" label={`Clear: ${label}`} onClick={() => editor.set(entry, undefined)} />
        )}
      </>
    );
  const Tag = field.kind === "row" || field.kind === "point" || isAdded ? "div" : "label";
  return (
    <div class={`form-line is-${field.names_scenario || choicesOf(entry) ? "choice" : field.kind}`}>
      <Tag class="labelled">
        <span>{label}</span>
        <span class="controls">{inner}</span>
      </Tag>
      <Help entry={entry} />
    </div>
  );
}

/** A list of words or places. */
function ShortList({ editor, entry }: FieldProps) {
  const { field, parent } = entry;
  const [items, [part]] = [partsOf(entry), field.parts];
  const one = field.one ?? "item";
  const choices = part && choicesOf({ field: part, path: [], value: undefined, parent: entry });
  const grow = (item: unknown) => editor.apply({ document: appended(entry, item).document });
  const nextPlace = () => {
    const points = itemsOf<Point>(recordOf(parent?.value).points);
    if (field.key === "doors") return nextDoor(points, itemsOf(entry.value));
    return field.key === "points" && points.length > 2
      ? tidied(middle([...points.slice(-1), ...points.slice(0, 1)]))
      : placeNear(entry, editor.centre);
  };
  const list = (
    <span class="controls">
      {items.length === 0 && field.unset && <span class="quiet">{field.unset}</span>}
      {items.map((item, i) => (
        <span key={i} class="listed">
          <Control editor={editor} entry={item} label={`${capitalised(one)} ${i + 1}`} />
          <IconButton
            icon="close"
            label={`Remove ${one} ${i + 1}`}
            onClick={() => editor.apply({ document: put(item, undefined) })}
          />
        </span>
      ))}
      {choices ? (
        <AddMenu label={`${field.label}: add`} prompt="Add…" choices={choices} onAdd={grow} />
      ) : (
        <SmallButton onClick={() => grow(nextPlace())}>Add a {one}</SmallButton>
      )}
    </span>
  );
  // Corners are easier to pull than to type.
  if (field.key === "points") {
    return (
      <details class="corners">
        <summary>{field.label}, in inches</summary>
        {list}
      </details>
    );
  }
  return (
    <div class="form-line is-list">
      <div class="labelled">
        <span>{field.label}</span>
        {list}
      </div>
      <Help entry={entry} />
    </div>
  );
}

/** One of a list's items, which is open while the selection is in it. */
function Item({ editor, entry, list }: FieldProps & { list: Entry }) {
  const { path } = entry;
  const selection = editor.selection.value;
  const [open, index, title] = [isWithin(selection, path), Number(path.at(-1)), capitalised(titleOf(entry))];
  const row = useRef<HTMLLIElement>(null);
  const isInnermost = open && selection.slice(path.length).every((key) => typeof key === "string");
  useLayoutEffect(() => {
    if (isInnermost) row.current?.scrollIntoView({ block: "nearest" });
  }, [isInnermost]);
  const side = path.length === 2 ? editor.sides.value.find(({ name }) => name === sideNameOf(entry)) : undefined;
  const sentence = editor.review.value?.sentences.find(({ field }) => field === fieldName(path))?.text;
  const last = itemsOf(list.value).length - 1;
  return (
    <li ref={row} class={open ? "item open" : "item"} data-item={fieldName(path)}>
      <button
        type="button"
        class="item-title"
        aria-expanded={open}
        onClick={() => editor.select(open ? list.path : path)}
      >
        <Crest side={side} />
        <span>{title}</span>
        {editor.flaws.value.some(({ field }) => isWithin(pathOf(field), path)) && <Icon name="warning" />}
      </button>
      {sentence && <p class="sentence">{sentence}</p>}
      {open && (
        <div class="item-body">
          {entry.field.kind === "record" ? (
            <Fields editor={editor} entry={entry} />
          ) : (
            <ShortList editor={editor} entry={entry} />
          )}
          <div class="item-actions">
            {entry.field.kind === "record" && (
              <SmallButton onClick={() => editor.apply(duplicated(entry, list))}>Copy</SmallButton>
            )}
            {index > 0 && <SmallButton onClick={() => editor.apply(reordered(entry, list, -1))}>Earlier</SmallButton>}
            {index < last && <SmallButton onClick={() => editor.apply(reordered(entry, list, 1))}>Later</SmallButton>}
            <IconButton icon="bin" label={`Remove ${title}`} onClick={() => editor.remove(entry)} />
          </div>
        </div>
      )}
    </li>
  );
}

function Group({ entry, children }: { entry: Entry; children: ComponentChildren }) {
  return (
    <fieldset
      class={entry.path.length === 1 || same(entry.path, ["table", "features"]) ? "form-group major" : "form-group"}
    >
      <legend>{entry.field.label}</legend>
      <Help entry={entry} />
      {children}
    </fieldset>
  );
}

const withArticle = (noun = "") => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

/** Offers the keys that a record can be given. `onAdd` has its value with the one that was picked. */
function KeyMenu({ editor, entry, owner, onAdd }: FieldProps & { owner: Entry; onAdd(value: unknown): void }) {
  const keys = addableTo(entry).map(({ field }) => field);
  const add = (key: string) => {
    const field = keys.find((one) => one.key === key);
    if (field) onAdd(withAdded(entry, field, editor.centre));
  };
  const { label, one } = owner.field;
  return (
    <AddMenu
      label={`${label}: add ${withArticle(one)}`}
      prompt={`Add ${withArticle(one)}…`}
      choices={keys.map((key) => [key.key, key.label])}
      onAdd={add}
    />
  );
}

/** A list of short records that are all open at once, each of a kind that is picked from a menu. */
function Steps({ editor, entry, part }: FieldProps & { part: FormField }) {
  const steps = partsOf(entry);
  const blank = { field: part, path: [...entry.path, steps.length], value: {}, parent: entry };
  return (
    <Group entry={entry}>
      <ol class="steps">
        {steps.map((step, i) => (
          <li key={i} data-item={fieldName(step.path)}>
            <div>
              <Fields editor={editor} entry={step} />
            </div>
            <div class="step-actions">
              <IconButton icon="bin" label={`Remove ${entry.field.one} ${i + 1}`} onClick={() => editor.remove(step)} />
              {i > 0 && <SmallButton onClick={() => editor.apply(reordered(step, entry, -1))}>Earlier</SmallButton>}
            </div>
          </li>
        ))}
      </ol>
      <KeyMenu editor={editor} entry={blank} owner={entry} onAdd={(step) => editor.apply(appended(entry, step))} />
    </Group>
  );
}

/** Shows a field of any kind. */
export function Field({ editor, entry }: FieldProps) {
  const { field, value } = entry;
  const fresh = () => fromPattern(field.fresh, editor.document, editor.sideName.value);
  const addOne = `Add ${withArticle(field.one)}`;
  if (field.kind === "record") {
    if (field.optional && value === undefined && !field.fresh) return null;
    return (
      <Group entry={entry}>
        <Fields editor={editor} entry={entry} />
        <KeyMenu editor={editor} entry={entry} owner={entry} onAdd={(changed) => editor.set(entry, changed)} />
        {field.optional && value === undefined && (
          <SmallButton onClick={() => editor.set(entry, fresh())}>{addOne}</SmallButton>
        )}
        {field.optional && value !== undefined && (
          <SmallButton onClick={() => editor.remove(entry)}>Remove it</SmallButton>
        )}
      </Group>
    );
  }
  if (field.kind !== "list") return <Line editor={editor} entry={entry} />;
  if (!["record", "list"].includes(field.parts[0]?.kind ?? "")) return <ShortList editor={editor} entry={entry} />;
  const [items, [part]] = [partsOf(entry), field.parts];
  if (part?.parts.some(({ adds }) => adds !== undefined)) return <Steps editor={editor} entry={entry} part={part} />;
  // Hide an empty list that has no button to add to it. Its items are placed with a tool.
  if (items.length === 0 && !field.fresh) return null;
  return (
    <Group entry={entry}>
      <ul class="items">
        {items.map((item, i) => (
          <Item key={i} editor={editor} entry={item} list={entry} />
        ))}
      </ul>
      {field.fresh !== undefined && (
        <SmallButton onClick={() => editor.apply(appended(entry, fresh()))}>{addOne}</SmallButton>
      )}
    </Group>
  );
}

export function Fields({ editor, entry }: FieldProps) {
  return (
    <>
      {partsOf(entry)
        .filter(isShown)
        .map((part) => (
          <Field key={part.field.key} editor={editor} entry={part} />
        ))}
    </>
  );
}
