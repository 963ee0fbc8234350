import { host } from "../host/host";
import type { FrontPage } from "../protocol";

/** The games on offer, and the stored ones. */
export async function getFrontPage(): Promise<FrontPage> {
  const { games, matches } = await host.ask(
    { type: "get_front_page", only_matches: Boolean(host.games) },
    "front_page",
  );
  return { games: host.games ?? games, matches };
}
