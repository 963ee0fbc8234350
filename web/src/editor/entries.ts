import type { FormField } from "../protocol";
import { spelled } from "../ui/words";

/** A scenario's TOML as JSON. It is never changed in place, so undo need only keep the old ones. */
export type Document = Record<string, unknown>;
export type Path = (string | number)[];

/** A value in a document, with the field that describes it. */
export interface Entry {
  field: FormField;
  path: Path;
  /** What the document has, or else the field's usual value. */
  value: unknown;
  parent?: Entry;
}

export const rootOf = (field: FormField, value: Document): Entry => ({ field, path: [], value });

export const recordOf = (value: unknown) => (value ?? {}) as Document;
export const itemsOf = <T = unknown>(value: unknown) => (value ?? []) as T[];
export const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** A form for each row that the scenario has added to a table. A cell's usual value is that of the row it is like. */
function ownRowsOf({ field, value }: Entry): FormField[] {
  const [form, table] = [field.own_row[0], recordOf(value)];
  if (!form) return [];
  const declared = (key: unknown) => field.parts.find((part) => part.key === key);
  const own = Object.keys(table).filter((key) => !declared(key));
  const usualIn = (row: unknown, cell: string, hops: number): unknown =>
    recordOf(table[String(row)])[cell] ??
    declared(row)?.parts.find(({ key }) => key === cell)?.usual ??
    (hops > 0 && !declared(row) ? usualIn(recordOf(table[String(row)]).like, cell, hops - 1) : undefined);
  return own.map((key) => ({
    ...form,
    key,
    label: spelled(key),
    parts: form.parts.map((cell) =>
      cell.key === "like" ? cell : { ...cell, usual: usualIn(recordOf(table[key]).like, cell.key, own.length) },
    ),
  }));
}

/** A record's keys, a list's items or a row's cells. */
export function partsOf(parent: Entry): Entry[] {
  const { field, path, value } = parent;
  if (field.kind === "record") {
    if (field.optional && value === undefined) return [];
    return [...field.parts, ...ownRowsOf(parent)].map((part) => ({
      field: part,
      path: [...path, part.key],
      value: recordOf(value)[part.key] ?? part.usual,
      parent,
    }));
  }
  if (field.kind !== "list" && field.kind !== "row") return [];
  return itemsOf(value).flatMap((item, index) => {
    const part = field.parts[field.kind === "row" ? index : 0];
    return part ? { field: part, path: [...path, index], value: item, parent } : [];
  });
}

export const partOf = (parent: Entry | undefined, key: string | number | undefined) =>
  parent && partsOf(parent).find(({ path }) => path.at(-1) === key);

export const entryAt = (root: Entry, path: Path) => path.reduce<Entry | undefined>(partOf, root);

/** The entry and all that is in it. */
export const allIn = (entry: Entry): Entry[] => [entry, ...partsOf(entry).flatMap(allIn)];

/** As a problem names it: `crews[1].at`. */
export const fieldName = (path: Path) =>
  path.map((key, i) => (typeof key === "number" ? `[${key}]` : i > 0 ? `.${key}` : key)).join("");

export const pathOf = (name: string): Path =>
  (name.match(/[^.[\]]+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));

export const isWithin = (path: Path, outer: Path) => outer.every((key, i) => path[i] === key);

const isBlank = (value: unknown) => value === "" || value === false || same(value, []);

/** The document with an entry changed, or left out if `value` is undefined. */
export function put(entry: Entry, value: unknown): Document {
  const { field, path, parent } = entry;
  if (!parent) return value as Document;
  const key = path.at(-1) ?? "";
  if (typeof key === "number") {
    return put(parent, itemsOf(parent.value).toSpliced(key, 1, ...(value === undefined ? [] : [value])));
  }
  const saysNothing = !field.needed && isBlank(value) && same(value, field.usual);
  return put(parent, withKeys(parent, { [key]: saysNothing ? undefined : value }));
}

/** A record's value with some keys changed. A new key goes where the form has it, so that the file reads well. */
export function withKeys({ field, value }: Entry, changes: Document): Document {
  const changed = { ...recordOf(value), ...changes };
  const grows = Object.keys(changes).some((key) => changes[key] !== undefined && !(key in recordOf(value)));
  const keys = [...new Set([...(grows ? field.parts.map(({ key }) => key) : []), ...Object.keys(changed)])];
  return Object.fromEntries(keys.filter((key) => changed[key] !== undefined).map((key) => [key, changed[key]]));
}

/** The value with every default filled in. */
export function filled(entry: Entry): unknown {
  if (entry.field.kind === "list") return partsOf(entry).map(filled);
  if (entry.field.kind !== "record") return entry.value;
  return Object.fromEntries(partsOf(entry).map((part) => [part.field.key, filled(part)]));
}

/** Every string at a path such as `crews.character.name`, which passes through lists. */
export function namesAt(value: unknown, [key, ...rest]: string[], onlyWith?: string): string[] {
  if (Array.isArray(value))
    return value.flatMap((item) => namesAt(item, key === undefined ? [] : [key, ...rest], onlyWith));
  if (key === undefined) return typeof value === "string" && value ? [value] : [];
  if (typeof value !== "object" || (onlyWith && rest.length === 0 && !recordOf(value)[onlyWith])) return [];
  return namesAt(recordOf(value)[key], rest, onlyWith);
}

export function rootAbove(entry: Entry): Entry {
  return entry.parent ? rootAbove(entry.parent) : entry;
}

/** The names that a field may take. */
export const namesFor = (entry: Entry) => [
  ...new Set(
    entry.field.names.flatMap((path) => namesAt(rootAbove(entry).value, path.split("."), entry.field.only_with)),
  ),
];

/** Whether something that is only for some kinds has a use in this record. */
export const suits = ({ only_for }: { only_for: string[] }, record: Entry | undefined) =>
  only_for.length === 0 || only_for.includes(String(partOf(record, "kind")?.value));

const isGiven = ({ parent, field }: Entry) => recordOf(parent?.value)[field.key] !== undefined;

/** Whether a key that goes with others has one of them beside it. */
export const isAccompanied = ({ goes_with }: FormField, record: unknown) =>
  goes_with.length === 0 || goes_with.some((key) => recordOf(record)[key] !== undefined);

const isOfUse = ({ field, parent }: Entry) =>
  !field.unused && field.adds === undefined && suits(field, parent) && isAccompanied(field, parent?.value);

/** Whether to show a field. One that the file has is always shown, so that it can be removed. */
export const isShown = (entry: Entry) => entry.field.kind !== "kept" && (isGiven(entry) || isOfUse(entry));

/** The rows that a field may name: a game's own if it lists none itself, and then the scenario's. */
export function rowsFor(entry: Entry): FormField[] {
  const tables = entry.field.rows_of.flatMap((path) => entryAt(rootAbove(entry), path.split(".")) ?? []);
  return tables.flatMap((table) => [...(entry.field.choices.length > 0 ? [] : table.field.parts), ...ownRowsOf(table)]);
}

function wordsOf(entry: Entry | undefined): string {
  if (entry?.field.kind === "list") return partsOf(entry).map(wordsOf).join(", ");
  const words = String(entry?.value ?? "");
  return (
    entry?.field.choices.find(({ value }) => value === words)?.label ??
    (entry?.field.rows_of.length ? spelled(words) : words)
  );
}

/** What an item of a list is known by. */
export function titleOf(item: Entry): string {
  const keys = item.parent?.field.kind === "list" ? item.parent.field.titled : [];
  const title = keys.map((key) => wordsOf(entryAt(item, key.split(".")))).find(Boolean) ?? item.field.label;
  const count = Number(partOf(item, "count")?.value ?? 1);
  return count > 1 ? `${count} × ${title}` : title;
}

/** The labels on the way to an entry, as the forms show them. */
export function trailOf(root: Entry, path: Path): string[] {
  const [key, ...rest] = path;
  const next = partOf(root, key);
  if (!next) return [];
  const goesInto = next.field.kind === "list" && rest.length > 0;
  const isCoordinate = next.field.kind === "point" && typeof key === "number";
  const words = isCoordinate ? `${next.field.label} ${key + 1}` : titleOf(next);
  return [
    ...(goesInto || (root.path.length === 0 && next.field.kind === "record" && rest.length > 0) ? [] : [words]),
    ...trailOf(next, rest),
  ];
}
