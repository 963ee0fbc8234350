import { signal } from "@preact/signals";
import type { Hint } from "../protocol";
import { keep, recall, Seen } from "../ui/memory";

/** The topics of the hints that this browser's player has had, and the clauses that a lesson has explained. */
export const told = new Seen("hints-seen");

export const hinting = signal(recall("hints") === "off" ? "off" : "on");

export function setHinting(value: string) {
  hinting.value = value;
  keep("hints", value);
}

export function hintAfresh() {
  told.clear();
  setHinting("on");
}

export const isNews = ({ topic, clause }: Hint) => hinting.value === "on" && !told.has(topic) && !told.has(clause);
