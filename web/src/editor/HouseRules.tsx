import { IconButton } from "../ui/Icon";
import { Control, type FieldProps } from "./Control";
import type { Editor } from "./editor";
import { type Entry, entryAt, fieldName, isWithin, partOf, partsOf, pathOf, put } from "./entries";
import { Cells, Field, Fields, Help } from "./Fields";
import { Likeness, NewRow } from "./OwnRows";

const isGrid = ({ field }: Entry) =>
  field.kind === "record" &&
  field.parts.every(
    ({ kind, parts }) =>
      kind === "record" && parts.map(({ key }) => key).join() === field.parts[0]?.parts.map(({ key }) => key).join(),
  );

/** A table whose rows all have the same columns, as the rulebook prints it. */
function Grid({ editor, entry }: FieldProps) {
  return (
    <div class="numbers-frame">
      <table>
        <thead>
          <tr>
            <td />
            {entry.field.parts[0]?.parts.map(({ key, label }) => (
              <th key={key} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {partsOf(entry).map((row) => (
            <tr key={row.field.key}>
              <th scope="row">
                {row.field.label}
                <Likeness editor={editor} entry={row} />
              </th>
              {partsOf(row)
                .filter(({ field }) => field.key !== "like")
                .map((cell) => {
                  const Inner = cell.field.parts.length > 0 ? Cells : Control;
                  return (
                    <td key={cell.field.key}>
                      <Inner editor={editor} entry={cell} label={`${row.field.label}: ${cell.field.label}`} />
                    </td>
                  );
                })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Table({ editor, entry }: FieldProps) {
  const changed = editor.review.value?.house_rules.filter(({ field }) => isWithin(pathOf(field), entry.path)).length;
  const isRecord = entry.field.kind === "record";
  return (
    <details
      class="numbers"
      open={isWithin(editor.selection.value, entry.path) || undefined}
      data-item={fieldName(entry.path)}
    >
      <summary>
        {entry.field.label} {changed ? <small>{changed} changed</small> : null}
      </summary>
      <div class="form">
        {isRecord && <Help entry={entry} />}
        {isGrid(entry) ? (
          <Grid editor={editor} entry={entry} />
        ) : isRecord ? (
          <Fields editor={editor} entry={entry} />
        ) : (
          <Field editor={editor} entry={entry} />
        )}
        {entry.field.own_row.length > 0 && <NewRow editor={editor} entry={entry} />}
      </div>
    </details>
  );
}

function Differences({ editor }: { editor: Editor }) {
  const rules = editor.review.value?.house_rules ?? [];
  const restore = (field: string) => {
    const entry = entryAt(editor.root.value, pathOf(field));
    if (entry) editor.apply({ document: put(entry, undefined) });
  };
  return (
    <section class="differences" aria-label="Your house rules">
      <h2>Your house rules</h2>
      {rules.length === 0 && (
        <p class="quiet">
          None: the game is played by the book. Whatever you change here is listed, and the players are told.
        </p>
      )}
      <ul>
        {rules.map(({ field, label, value, usual }) => (
          <li key={field}>
            <span>
              {label}: <b>{value}</b> {usual && <span class="quiet">in place of {usual}</span>}
            </span>
            <IconButton icon="undo" label={`Restore ${label}`} onClick={() => restore(field)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function HouseRules({ editor }: { editor: Editor }) {
  const [options, tables] = [partOf(editor.root.value, "options"), partOf(editor.root.value, "tables")];
  if (!options || !tables) return null;
  const isLarge = ({ field }: Entry) => field.kind === "record" || field.kind === "list";
  return (
    <div class="house-rules">
      <div class="form">
        <Field editor={editor} entry={options} />
        <fieldset class="form-group major">
          <legend>{tables.field.label}</legend>
          {partsOf(tables)
            .filter((part) => !isLarge(part))
            .map((part) => (
              <Field key={part.field.key} editor={editor} entry={part} />
            ))}
          {partsOf(tables)
            .filter(isLarge)
            .map((part) => (
              <Table key={part.field.key} editor={editor} entry={part} />
            ))}
        </fieldset>
      </div>
      <Differences editor={editor} />
    </div>
  );
}
