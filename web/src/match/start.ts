import { host } from "../host/host";
import type { Ask, Created, CreateMatch } from "../protocol";
import { links } from "../route";
import { report } from "../ui/notice";

let starting = false;

/** The game that was last set up with seats to hand out. It opens on its invitations. */
export const inviting: { match?: string } = {};

/** A double click creates only one game. */
async function create(ask: Ask, arrive: (created: Created) => string) {
  if (starting) return;
  starting = true;
  try {
    location.hash = arrive(await host.ask(ask, "created"));
  } catch (error) {
    report(error);
  } finally {
    starting = false;
  }
}

/** Creates a game and goes to its table. */
export const startMatch = (setUp: CreateMatch) =>
  create({ type: "create_match", ...setUp }, ({ match }) => {
    inviting.match = setUp.away?.length ? match : undefined;
    return links.match(match);
  });

/** Goes on to the next scenario of a finished game's campaign. */
export const continueCampaign = (finished: string) =>
  create({ type: "continue_campaign", match: finished }, ({ match, token }) =>
    token ? links.join(token) : links.match(match),
  );
