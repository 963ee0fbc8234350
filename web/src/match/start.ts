import { host } from "../host/host";
import type { CreateMatch } from "../protocol";
import { links } from "../route";
import { report } from "../ui/notice";

let starting = false;

/** Creates a game and goes to its table. A double click starts only one. */
export async function startMatch(setUp: CreateMatch) {
  if (starting) return;
  starting = true;
  try {
    location.hash = links.match((await host.ask({ type: "create_match", ...setUp }, "created")).match);
  } catch (error) {
    report(error);
  } finally {
    starting = false;
  }
}
