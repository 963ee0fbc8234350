import { useRef, useState } from "preact/hooks";
import { redirect, route } from "../route";

export interface Case {
  values: Record<string, string>;
  /** Whether this case ignores the house rules. */
  byTheBook: boolean;
}

/** All that the page shows, as in `#/odds/ashore/shoot?scenario=brawl&cases=2&1.range=5&2.range=9`. */
export interface Address {
  game: string;
  question: string;
  scenario: string;
  /** In a shared link: the packed text of a scenario, in place of its name. */
  house: string;
  settings: string[];
  cases: Case[];
  /** What is drawn against range. */
  sought: string;
}

function parse(parts: string[]): Address {
  const [path = "", ...rest] = parts.slice(1).join("/").split("?");
  const [game = "", question = ""] = path.split("/");
  const query = new URLSearchParams(rest.join("?"));
  const caseOf = (number: string): Case => ({
    values: Object.fromEntries(
      [...query].filter(([key]) => key.startsWith(`${number}.`)).map(([key, value]) => [key.slice(2), value]),
    ),
    byTheBook: query.getAll("book").includes(number),
  });
  return {
    game,
    question,
    scenario: query.get("scenario") ?? "",
    house: query.get("house") ?? "",
    settings: query.getAll("set"),
    cases: (query.get("cases") === "2" ? ["1", "2"] : ["1"]).map(caseOf),
    sought: query.get("chance") ?? "",
  };
}

export function linkTo({ game, question, scenario, house, settings, cases, sought }: Address): string {
  const query = new URLSearchParams(scenario ? { scenario } : {});
  for (const setting of settings) query.append("set", setting);
  if (cases.length > 1) query.set("cases", "2");
  for (const [index, { values, byTheBook }] of cases.entries()) {
    for (const [name, value] of Object.entries(values)) query.set(`${index + 1}.${name}`, value);
    if (byTheBook) query.append("book", `${index + 1}`);
  }
  if (sought) query.set("chance", sought);
  if (house) query.set("house", house);
  return `#/odds/${game}/${question}${query.toString() && `?${query}`}`;
}

export const BY_THE_BOOK = { scenario: "", house: "", settings: [] };

/** Another question, afresh. House rules belong to one game, so they stay behind when it changes. */
export function linkToQuestion(from: Address, game: string, question: string): string {
  const house = game === from.game ? from : BY_THE_BOOK;
  return linkTo({ ...from, ...house, game, question, cases: [], sought: "" });
}

/** Browsers stop a page that rewrites its address as often as a slider moves. */
const PAUSE_MS = 120;

export function useAddress(): [Address, (address: Address) => void] {
  const parts = route.value;
  const [edit, setEdit] = useState<{ of: string[]; address: Address }>();
  const timer = useRef<number>();
  const change = (address: Address) => {
    setEdit({ of: route.peek(), address });
    // Not left to an effect, which would run too late to stop the last edit from being written over this one.
    clearTimeout(timer.current);
    const { hash } = location;
    timer.current = setTimeout(() => location.hash === hash && redirect(linkTo(address)), PAUSE_MS);
  };
  return [edit?.of === parts ? edit.address : parse(parts), change];
}
