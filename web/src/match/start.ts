import { signal } from "@preact/signals";
import { host } from "../host/host";
import type { Ask, CreateMatch } from "../protocol";
import { links } from "../route";
import { report } from "../ui/notice";

export const isStarting = signal(false);

/** The game that this page has just created, until its table is laid. */
export const fresh: { match?: string; isNextLeg?: boolean } = {};

/** Gives the game, if it was created. A double click creates only one. */
async function create(ask: Ask): Promise<string | undefined> {
  if (isStarting.peek()) return undefined;
  isStarting.value = true;
  try {
    const { match, token } = await host.ask(ask, "created");
    fresh.match = match;
    fresh.isNextLeg = ask.type === "continue_campaign";
    location.hash = token ? links.join(token) : links.match(match);
    return match;
  } catch (error) {
    report(error);
    return undefined;
  } finally {
    isStarting.value = false;
  }
}

/** Creates a game and goes to its table. */
export const startMatch = (setUp: CreateMatch) => create({ type: "create_match", ...setUp });

/** Goes on to the next scenario of a finished game's campaign. */
export const continueCampaign = (finished: string) => create({ type: "continue_campaign", match: finished });

export const startDailyBattle = (date: string) => create({ type: "start_daily_battle", date });
