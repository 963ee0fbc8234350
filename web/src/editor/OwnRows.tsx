import { useState } from "preact/hooks";
import { IconButton } from "../ui/Icon";
import { Select } from "../ui/Select";
import { Control, type FieldProps } from "./Control";
import { partOf, put, withKeys } from "./entries";

const LONGEST_NAME = 40;

/** These marks would end the name in a setting such as `weapons.musket.dice=2`. */
const keyFor = (name: string) =>
  name
    .replace(/[.,=[\]]/g, " ")
    .trim()
    .toLowerCase()
    .replace(/\s+/g, "_");

/** For a row of the scenario's own: what it is like, and a way to remove it. */
export function Likeness({ editor, entry }: FieldProps) {
  const like = partOf(entry, "like");
  if (!like) return null;
  return (
    <span class="likeness">
      like <Control editor={editor} entry={like} label={`${entry.field.label}: like`} />
      <IconButton icon="bin" label={`Remove ${entry.field.label}`} onClick={() => editor.remove(entry)} />
    </span>
  );
}

/** Adds a row to a table, with the numbers and the special rules of one that it has. */
export function NewRow({ editor, entry }: FieldProps) {
  const { label, parts } = entry.field;
  const [name, setName] = useState("");
  const [like, setLike] = useState(parts[0]?.key ?? "");
  const key = keyFor(name);
  const isTaken = partOf(entry, key) !== undefined;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    editor.apply({ document: put(entry, withKeys(entry, { [key]: { like } })), select: [...entry.path, key] });
    setName("");
  };
  return (
    <form class="new-row" onSubmit={submit}>
      <input
        aria-label={`${label}: name of a new row`}
        placeholder="One of your own"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      like
      <Select
        label={`${label}: what the new row is like`}
        value={like}
        choices={parts.map((row) => [row.key, row.label])}
        onChange={setLike}
      />
      <button type="submit" class="button small" disabled={!key || isTaken}>
        Add it
      </button>
      {isTaken && <span class="quiet">There is a row of that name.</span>}
    </form>
  );
}
