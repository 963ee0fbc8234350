import { host } from "../host/host";
import type { GenerateScenario } from "../protocol";
import { hexOf } from "./files";

const SEEDS = 1_000_000;

/** Has the host invent a battle and keep it among its own scenarios. Gives the name that it has there. */
export async function generateScenario(wanted: Omit<GenerateScenario, "seed">): Promise<string> {
  const seed = Math.floor(Math.random() * SEEDS);
  const { text } = await host.ask({ type: "generate_scenario", ...wanted, seed }, "downloaded");
  const bytes = hexOf(new TextEncoder().encode(text));
  return (await host.ask({ type: "create_scenario", bytes }, "drafted")).scenario;
}
