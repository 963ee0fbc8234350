import { withStorage } from "../ui/storage";

const KEY = "grapeshot.links";
const MOST = 12;

/** A guest's link that has been opened in this browser. */
export interface Visited {
  token: string;
  title: string;
  place: string;
}

const isWhole = (link?: Partial<Visited>): link is Visited =>
  [link?.token, link?.title, link?.place].every((part) => typeof part === "string");

/** The latest first. */
export const visitedLinks = (): Visited[] =>
  withStorage((storage) => (JSON.parse(storage.getItem(KEY) ?? "[]") as Partial<Visited>[]).filter(isWhole)) ?? [];

const keep = (links: Visited[]) => withStorage((storage) => storage.setItem(KEY, JSON.stringify(links.slice(0, MOST))));

const allBut = (token: string) => visitedLinks().filter((link) => link.token !== token);

export const rememberLink = (link: Visited) => keep([link, ...allBut(link.token)]);

export const forgetLink = (token: string) => keep(allBut(token));
