import type { Player } from "../protocol";

export const PLAYERS: Record<Player, string> = {
  person: "Person",
  beginner: "Beginner",
  recruit: "Recruit",
  regular: "Regular",
  veteran: "Veteran",
  random: "Random",
  stand: "Stands still",
  rush: "Rushes in",
};

export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A key such as `hits_on`, as words. */
export const spelled = (name: string) => capitalised(name.replaceAll("_", " "));

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** Rounded up to the quarter inch, as the host words it. */
export function inches(length: number): string {
  const quarters = Math.ceil(Math.round(length * 1000) / 250);
  const fraction = ["", "¼", "½", "¾"][quarters % 4];
  return `${Math.floor(quarters / 4) || (fraction ? "" : 0)}${fraction}"`;
}

/** Never rounded to nothing or to certainty. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(share * 100)}%`;
}

export const listed = (names: string[]) => new Intl.ListFormat("en-GB").format(names);

/** As in "Round 2 of 6", with the game's own word. */
export const roundOf = (word: string, round: number, rounds: number): string =>
  `${capitalised(word)} ${round} of ${rounds}`;
