import { useState } from "preact/hooks";
import type { Point } from "../geometry/points";
import { Refusal } from "../host/host";
import { report } from "../ui/notice";
import { capitalised } from "../ui/words";
import type { Editor } from "./editor";
import { type Entry, fieldName, namesFor, pathOf, rowsFor, same, suits } from "./entries";

export interface FieldProps {
  editor: Editor;
  entry: Entry;
}

/** No file can hold a length beyond this. */
const LARGEST = 10_000;

/** `6.0` is a whole number, but `6.000` may mean six thousand. */
function numberIn(text: string, whole: boolean): number | undefined {
  const plain = text.trim().replace(",", ".").replace("−", "-");
  const isNumber = (whole ? /^[+-]?\d+(?!\.000$)(\.0*)?$/ : /^[+-]?(\d+\.?\d*|\.\d+)$/).test(plain);
  return isNumber && Math.abs(Number(plain)) <= LARGEST ? Number(plain) : undefined;
}

interface Marks {
  "aria-label": string;
  "aria-invalid"?: boolean;
  "data-field"?: string;
  class?: string;
}

interface NumberBoxProps {
  marks: Marks;
  value: unknown;
  whole?: boolean;
  /** The placeholder to show while it is empty, if it may be empty. */
  unset?: string;
  onType(value: number | undefined): void;
  onLeave(): void;
}

/** A box for a number. Other text stays in the box, marked as wrong, and is not put in the scenario. */
function NumberBox({ marks, value, whole = false, unset, onType, onLeave }: NumberBoxProps) {
  const [typed, setTyped] = useState<{ text: string; value: unknown }>();
  const text = typed && typed.value === value ? typed.text : String(value ?? "");
  const isGood = (words: string) => numberIn(words, whole) !== undefined || (words === "" && unset !== undefined);
  const advice = `This takes a ${whole ? "whole " : ""}number, up to ${LARGEST}.`;
  return (
    <input
      {...marks}
      class={`number ${marks.class ?? ""}`}
      aria-invalid={marks["aria-invalid"] || !isGood(text)}
      title={isGood(text) ? undefined : advice}
      inputMode={Number(value) > 0 ? "decimal" : undefined}
      autocomplete="off"
      placeholder={unset}
      value={text}
      onInput={({ currentTarget: { value: words } }) => {
        setTyped({ text: words, value: isGood(words) ? numberIn(words, whole) : value });
        if (isGood(words)) onType(numberIn(words, whole));
      }}
      onBlur={() => {
        if (typed && !isGood(text))
          report(new Refusal(`${text ? `“${text}”` : "An empty box"} was not kept. ${advice}`));
        setTyped(undefined);
        onLeave();
      }}
    />
  );
}

/** The values that a field may take, if there is a list of them. */
export function choicesOf(entry: Entry): [value: string, label: string][] | undefined {
  const { kind, names, choices, unset } = entry.field;
  if (kind === "flag")
    return unset
      ? [
          ["true", "Yes"],
          ["false", "No"],
        ]
      : undefined;
  if (names.length > 0) return namesFor(entry).map((name) => [name, capitalised(name)]);
  const listed = [
    ...choices.filter((choice) => suits(choice, entry.parent)),
    ...rowsFor(entry).map(({ key, label }) => ({ value: key, label })),
  ];
  return listed.length > 0 ? listed.map(({ value, label }) => [value, label]) : undefined;
}

/** A key that was added from a menu has a button to remove it, and must not vanish as its box is emptied. */
const mayBeLeftOut = ({ field }: Entry) => field.optional && field.adds === undefined;

function Menu({ editor, entry, marks, choices }: FieldProps & { marks: Marks; choices: [string, string][] }) {
  const { kind, usual, unset } = entry.field;
  const value = String(entry.value ?? "");
  // TOML cannot say "none" where a game's table has a value.
  const mayBeEmpty = unset !== undefined || (mayBeLeftOut(entry) && usual === undefined);
  const choose = (choice: string) =>
    editor.set(entry, choice === "" ? undefined : kind === "flag" ? choice === "true" : choice);
  return (
    <select {...marks} value={value} onChange={({ currentTarget }) => choose(currentTarget.value)}>
      {(mayBeEmpty || value === "") && <option value="">{unset ?? "—"}</option>}
      {value !== "" && choices.every(([choice]) => choice !== value) && <option value={value}>{value} (?)</option>}
      {choices.map(([choice, words]) => (
        <option key={choice} value={choice}>
          {words}
        </option>
      ))}
    </select>
  );
}

const hasFlaw = (editor: Editor, { path, field }: Entry) =>
  editor.flaws.value.some((flaw) =>
    same(field.kind === "point" ? pathOf(flaw.field).slice(0, path.length) : pathOf(flaw.field), path),
  );

/** The box, menu or tick for one value. */
export function Control({ editor, entry, label }: FieldProps & { label: string }) {
  const { field, value, path } = entry;
  const isHouseRule =
    ["tables", "options"].includes(String(path[0])) &&
    !path.some((key, i) => typeof key === "number" && i < path.length - 1);
  const marks: Marks = {
    "aria-label": label,
    "aria-invalid": hasFlaw(editor, entry),
    "data-field": fieldName(path),
    class: isHouseRule && !same(value, field.usual) ? "overwritten" : undefined,
  };
  const onLeave = () => editor.stopTyping();
  const linkable = editor.review.value?.linkable ?? [];
  const choices = field.names_scenario
    ? linkable.map((next): [string, string] => [next.value, next.label])
    : choicesOf(entry);
  if (choices) return <Menu editor={editor} entry={entry} marks={marks} choices={choices} />;
  if (field.kind === "flag") {
    const tick = (checked: boolean) => editor.set(entry, checked || (field.optional ? undefined : false));
    return (
      <input
        {...marks}
        type="checkbox"
        checked={value === true}
        onChange={({ currentTarget }) => tick(currentTarget.checked)}
      />
    );
  }
  if (field.kind === "point") {
    const place = value as Point;
    return (
      <span class="cells">
        {["across", "down"].map((way, axis) => (
          <NumberBox
            key={way}
            marks={{ ...marks, "aria-label": `${label}, inches ${way}` }}
            value={place[axis]}
            onType={(length) => editor.type(entry, place.with(axis, length ?? 0))}
            onLeave={onLeave}
          />
        ))}
      </span>
    );
  }
  if (field.kind === "whole" || field.kind === "length") {
    const unset = mayBeLeftOut(entry) ? (field.unset ?? "") : undefined;
    return (
      <NumberBox
        marks={marks}
        value={value}
        whole={field.kind === "whole"}
        unset={unset}
        onType={(number) => editor.type(entry, number)}
        onLeave={onLeave}
      />
    );
  }
  const typing = {
    ...marks,
    value: String(value ?? ""),
    placeholder: field.unset,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      editor.type(entry, currentTarget.value || (mayBeLeftOut(entry) ? undefined : "")),
    onBlur: onLeave,
  };
  return field.kind === "prose" ? (
    <textarea {...typing} rows={field.adds === undefined ? 6 : 2} />
  ) : (
    <input {...typing} autocomplete="off" />
  );
}
