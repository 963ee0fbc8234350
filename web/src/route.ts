import { signal } from "@preact/signals";

/** The address after its `#/`, in parts. */
const read = () => location.hash.split("/").slice(1);

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export const links = {
  front: "#/",
  match: (match: string) => `#/match/${match}`,
  replay: (match: string) => `#/replay/${match}`,
  rules: (game: string) => `#/rules/${game}`,
};
