// What can be done to a document. Each function gives a new one.
import { add, type Point, tidied } from "../geometry/points";
import type { FormField } from "../protocol";
import {
  allIn,
  type Document,
  type Entry,
  entryAt,
  isAccompanied,
  itemsOf,
  namesAt,
  namesFor,
  type Path,
  partOf,
  partsOf,
  put,
  recordOf,
  rootAbove,
  rootOf,
  rowsFor,
  suits,
  withKeys,
} from "./entries";

/** A change, and what to select after it. */
export interface Changed {
  document: Document;
  select?: Path;
}

const COPY_SHIFT: Point = [2, 2];

const slugOf = (title: string) =>
  title
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .match(/[a-z0-9]+/g)
    ?.join("-")
    .slice(0, 60) ?? "my-scenario";

/** Renames every reference to a thing that is renamed, unless another thing has the old name too. */
function followName({ path, value: old }: Entry, name: string, root: Entry): Document {
  const keys = path.filter((key) => typeof key === "string");
  let document = root.value as Document;
  if (old === undefined || namesAt(document, keys).includes(String(old))) return document;
  for (const { field, value, path: referrer } of allIn(root)) {
    const entry =
      value === old && field.names.includes(keys.join(".")) && entryAt(rootOf(root.field, document), referrer);
    if (entry) document = put(entry, name);
  }
  return document;
}

/** The keys that a record no longer has a use for, now that its kind has changed. */
function unsuited(record: Entry): Document {
  const useless = partsOf(record).filter(({ field, value }) => {
    const choice = field.choices.find((one) => one.value === value);
    return !suits(field, record) || (choice && !suits(choice, record));
  });
  return Object.fromEntries(useless.map(({ field }) => [field.key, undefined]));
}

/** Sets a field, with all that follows from it. `elsewhere` is where a piece goes if it is left with no place. */
export function setField(entry: Entry, value: unknown, elsewhere: Point): Document {
  const { field, parent } = entry;
  if (parent?.field.kind === "record") {
    const changed = { ...parent, value: withKeys(parent, { [field.key]: value }) };
    const other = partOf(parent, field.instead_of)?.field;
    if (other) {
      const instead =
        value === undefined
          ? other.kind === "point"
            ? tidied(elsewhere)
            : recordOf(parent.value)[other.key]
          : undefined;
      return put(parent, withKeys(changed, { [other.key]: instead }));
    }
    // An event calls a reserve by its name, which some games' forces need not have.
    if (field.key === "reserve" && value && !recordOf(parent.value).name)
      return put(parent, withKeys(changed, { name: fromPattern("reserve {n}", recordOf(rootAbove(entry).value), "") }));
    if (field.key === "kind") return put(parent, withKeys(changed, unsuited(changed)));
    if (field.key === "title" && !parent.parent) return withKeys(changed, { name: slugOf(String(value)) });
  }
  const document = put(entry, value);
  if (field.kind !== "text" || field.names.length > 0 || typeof value !== "string") return document;
  return followName(entry, value, rootOf(rootAbove(entry).field, document));
}

/** A value with each of its places changed. */
export function withPlaces(field: FormField, value: unknown, change: (place: Point) => Point): unknown {
  if (field.kind === "point") return tidied(change(value as Point));
  const inner = (key: string) => (field.kind === "list" ? field.parts[0] : field.parts.find((it) => it.key === key));
  if (field.kind !== "list" && field.kind !== "record") return value;
  const parts = Object.entries(recordOf(value)).map(([key, part]) => {
    const described = inner(key);
    return [key, described ? withPlaces(described, part, change) : part];
  });
  return field.kind === "list" ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

export const shifted = ({ field, value }: Entry, by: Point) => withPlaces(field, value, (place) => add(place, by));

/** Fills in a pattern's `{side}`, and its `{n}` with the first number that gives names which the document lacks. */
export function fromPattern(pattern: unknown, document: Document, side: string): unknown {
  const [text, taken] = [JSON.stringify(pattern), JSON.stringify(document)];
  const numbered = text.match(/"[^"]*\{n\}[^"]*"/g) ?? [];
  const isFree = (n: number) => numbered.every((name) => !taken.includes(name.replace("{n}", String(n))));
  let n = 1;
  while (!isFree(n)) n++;
  return JSON.parse(text, (_, value) => {
    if (value === "{side}") return side;
    return typeof value === "string" ? value.replace("{n}", String(n)) : value;
  });
}

/** Adds part of a scenario: its lists go on the ends of the document's. The first thing added is selected. */
export function merged(root: Entry, part: Document, within: Path = []): Changed {
  const changed: Changed = { document: root.value as Document };
  for (const [key, value] of Object.entries(part)) {
    const [now, path] = [rootOf(root.field, changed.document), [...within, key]];
    const entry = entryAt(now, path);
    if (!entry) continue;
    const { kind, optional } = entry.field;
    const old = itemsOf(entry.value);
    const step =
      kind === "record" && !optional
        ? merged(now, recordOf(value), path)
        : kind === "list"
          ? { document: put(entry, [...old, ...itemsOf(value)]), select: [...path, old.length] }
          : { document: put(entry, value), select: path };
    changed.document = step.document;
    changed.select ??= step.select;
  }
  return changed;
}

export function appended(list: Entry, item: unknown): Changed {
  const old = itemsOf(list.value);
  return { document: put(list, [...old, item]), select: [...list.path, old.length] };
}

/** A copy, a little way off and under a name of its own. */
export function duplicated(item: Entry, list: Entry): Changed {
  const copy = recordOf(shifted(item, COPY_SHIFT));
  if (!copy.name) return appended(list, copy);
  const pattern = `${String(copy.name).replace(/ \d+$/, "")} `;
  const taken = namesAt(list.value, ["name"]);
  let n = 2;
  while (taken.includes(pattern + n)) n++;
  return appended(list, { ...copy, name: pattern + n });
}

/** Swaps an item with its neighbour. */
export function reordered(item: Entry, list: Entry, step: number): Changed {
  const [items, from] = [itemsOf(list.value), Number(item.path.at(-1))];
  return {
    document: put(list, items.toSpliced(from, 1).toSpliced(from + step, 0, item.value)),
    select: [...list.path, from + step],
  };
}

/** The keys that a record can be given from a menu. */
export const addableTo = (record: Entry) =>
  partsOf(record).filter(
    ({ field, value, path }) =>
      field.adds !== undefined && value === undefined && (field.only_in ?? path[0]) === path[0],
  );

/** A record's value with one of those added. A name starts as the first that there is, and a place at `centre`. */
export function withAdded(record: Entry, { adds }: FormField, centre: Point): Document {
  const start = ([key, value]: [string, unknown]) => {
    const part = partOf(record, key);
    if (!part || part.value !== undefined) return [key, part?.value];
    if (value === "") return [key, namesFor(part)[0] ?? rowsFor(part)[0]?.key ?? ""];
    return [key, withPlaces(part.field, value, (place) => add(place, centre))];
  };
  return withKeys(record, Object.fromEntries(Object.entries(recordOf(adds)).map(start)));
}

/** The document without such a key, or the keys that went only with it. */
export function withoutAdded({ field }: Entry, record: Entry): Document {
  let rest = withKeys(record, { [field.key]: undefined });
  // A key comes after those that it goes with, so one pass also finds those that went with a stray.
  for (const part of record.field.parts) {
    if (!isAccompanied(part, rest)) rest = withKeys({ ...record, value: rest }, { [part.key]: undefined });
  }
  return put(record, rest);
}
