import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { withStorage } from "./storage";

export const recall = (name: string) => withStorage((storage) => storage.getItem(`grapeshot.${name}`)) ?? undefined;

export const keep = (name: string, value: string) =>
  withStorage((storage) => storage.setItem(`grapeshot.${name}`, value));

/** A fact that comes after the page is drawn. Until then it is as it was last time, so that the page does not jump. */
export function useLastKnown(name: string, fact: boolean | undefined): boolean {
  const known = fact ?? recall(name) === "true";
  useEffect(() => void keep(name, String(known)), [known]);
  return known;
}

/** Whether a stored key is a preference. Tokens and half-typed rolls are not. */
const isPreference = (key: string) =>
  /^grapeshot\.(speed|sound|name|hints|hints-seen|lessons|tables\.\w+|standing\.\w+\.\w+)$/.test(key);

export const preferences = (): Record<string, string> =>
  Object.fromEntries(withStorage((storage) => Object.entries(storage).filter(([key]) => isPreference(key))) ?? []);

/** Adds preferences from a backup. Those that this browser already has are kept. */
export function addPreferences(given?: Record<string, string>) {
  for (const [key, value] of Object.entries(given ?? {})) {
    if (isPreference(key)) withStorage((storage) => storage.getItem(key) ?? storage.setItem(key, value));
  }
}

const MOST_REMEMBERED = 200;

/** What this browser's player has been shown already. The oldest are forgotten first. */
export class Seen {
  private readonly keys;

  constructor(private readonly name: string) {
    this.keys = signal(recall(name)?.split("\n") ?? []);
  }

  has(key: string) {
    return this.keys.value.includes(key);
  }

  add(key: string) {
    const keys = this.keys.peek();
    if (!keys.includes(key)) this.set([...keys, key].slice(-MOST_REMEMBERED));
  }

  clear() {
    this.set([]);
  }

  private set(keys: string[]) {
    this.keys.value = keys;
    keep(this.name, keys.join("\n"));
  }
}
