// The scenario whose house rules the odds follow. Only its host has an own scenario, so a shared link carries its text.

import { MOST_SCENARIO_MEGABYTES } from "../editor/files";
import { isOwnScenario } from "../front/settings";
import { host, Refusal } from "../host/host";
import type { GetOddsQuestions } from "../protocol";
import { pack, unpack } from "../share/packing";
import { type Address, linkTo } from "./address";

/** A server takes no longer request from anybody but its host, with room left for the question. */
const MOST_BYTES_FROM_A_GUEST = 60_000;

export async function houseOf({ scenario, house, settings }: Address): Promise<GetOddsQuestions> {
  // Settings are changes to a scenario.
  if (!house) return scenario ? { scenario, settings } : { settings: [] };
  const scenario_text = await unpack(house, MOST_SCENARIO_MEGABYTES);
  if (!host.isOurs && new Blob([JSON.stringify(scenario_text)]).size > MOST_BYTES_FROM_A_GUEST) {
    throw new Refusal("this link’s scenario is too large for a guest of this server; open it in your own Grapeshot");
  }
  return { scenario_text, settings };
}

export async function sharedLinkTo(address: Address): Promise<string> {
  const { scenario } = address;
  if (!isOwnScenario(scenario)) return linkTo(address);
  const { text } = await host.ask({ type: "open_scenario", scenario }, "draft");
  return linkTo({ ...address, scenario: "", house: await pack(text) });
}
