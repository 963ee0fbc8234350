import { computed, signal } from "@preact/signals";

/** The address after its `#/`, in parts. Tokens are kept there, as a browser sends that part to nobody. */
const read = () => location.hash.split("/").slice(1);

export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

/** A part of the address as it was meant. One that has been cut short or mistyped is left as it is. */
export function decoded(word = "") {
  try {
    return decodeURIComponent(word);
  } catch {
    return word;
  }
}

/** Goes somewhere, and leaves no trace of the present address in the history. */
export function redirect(link: string) {
  history.replaceState(null, "", link);
  route.value = read();
}

/** A guest's token stays in the address, so that a bookmark leads back to the seat. */
export const guestToken = computed(() => (route.value[0] === "join" ? (route.value[1] ?? "") : undefined));

const join = (token: string) => `#/join/${token}`;

export const links = {
  front: "#/",
  join,
  match: (match: string) => (guestToken.value ? join(guestToken.value) : `#/match/${match}`),
  /** A replay that starts at the order which wrote this line of the log. */
  replay: (match: string, line?: number) =>
    (guestToken.value ? `${join(guestToken.value)}/replay` : `#/replay/${match}`) + (line ? `/${line}` : ""),
  report: (match: string) => (guestToken.value ? `${join(guestToken.value)}/report` : `#/report/${match}`),
  assistant: (scenario = "") => `#/assistant/${encodeURIComponent(scenario)}`,
  /** The replay of a game from the Lab, with a link back there. */
  labReplay: (match: string) => `#/replay/${match}/0/lab`,
  lab: (scenario = "") => `#/lab/${encodeURIComponent(scenario)}`,
  handouts: (scenario: string, settings: string[] = []) =>
    `#/handouts/${[scenario, ...settings].map(encodeURIComponent).join("/")}`,
  /** With a scenario, the answers follow its house rules. */
  odds: (scenario = "", settings: readonly string[] = []) =>
    scenario
      ? `#/odds/?${new URLSearchParams([["scenario", scenario], ...settings.map((setting) => ["set", setting])])}`
      : "#/odds",
  /** With no scenario, it offers ways to start one. */
  editor: (scenario = "") => `#/editor/${scenario}`,
  shared: (kind: "scenario" | "replay", packed: string) => `#/shared/${kind}/${packed}`,
  rules: (game: string) => `#/rules/${game}`,
};
