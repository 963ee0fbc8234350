import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { openEditor } from "../editor/editor";
import { pathOf } from "../editor/entries";
import { isOwnScenario } from "../front/settings";
import { host, Unreachable } from "../host/host";
import type { StartTrial, TrialState } from "../protocol";
import { links } from "../route";
import { report } from "../ui/notice";
import { saveAs } from "../ui/saveAs";

const POLL_MS = 300;

/** The host's latest trial, as last heard. It goes on when the page is closed. */
export const trial = signal<TrialState | undefined>(undefined);

export const isRunning = (state?: TrialState) =>
  state !== undefined && state.trial > 0 && !state.report && state.failure === undefined;

/** Fetches the trial when the page opens or reconnects, and polls it while it runs. */
export function useTrial() {
  const [up, running] = [host.link.value === "up", isRunning(trial.value)];
  useEffect(() => {
    if (!up) return;
    let wanted = true;
    let timer: number | undefined;
    const poll = async () => {
      try {
        const state = await host.ask({ type: "get_trial" }, "trial_state");
        if (!wanted) return;
        trial.value = state;
        if (isRunning(state)) timer = setTimeout(poll, POLL_MS);
      } catch (error) {
        if (!(error instanceof Unreachable)) report(error);
      }
    };
    poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [up, running]);
  return trial.value;
}

export async function startTrial(asked: StartTrial) {
  trial.value = await host.ask({ type: "start_trial", ...asked }, "trial_state");
}

export const cancelTrial = (number: number) => host.ask({ type: "cancel_trial", trial: number }, "done").catch(report);

/** The report as a page or, given its number of parts, the CSV. */
export async function downloadTrial(number: number, csvParts?: number) {
  const files = [];
  for (let part = 0; part < (csvParts ?? 1); part++) {
    const csv_part = csvParts === undefined ? undefined : part;
    files.push(await host.ask({ type: "download_trial", trial: number, csv_part }, "downloaded"));
  }
  saveAs(files[0]?.name ?? "", files.map(({ text }) => text).join(""));
}

/** The host plays the game again, which takes a veteran a few seconds. */
export async function watchGame(number: number, chapter: number, index: number, standing?: number) {
  const here = location.hash;
  const { text } = await host.ask({ type: "watch_trial_game", trial: number, chapter, index, standing }, "downloaded");
  const { match } = await host.ask({ type: "open_file", text }, "created");
  if (location.hash === here) location.hash = links.labReplay(match);
}

/** Changes the scenario, or a copy of a shipped one, and opens it in the editor at that setting. */
export async function applySetting(scenario: string, setting: string) {
  // The editor must know the scenario as it was, to undo the change.
  if (isOwnScenario(scenario)) await openEditor(scenario);
  const changed = await host.ask({ type: "apply_setting", scenario, setting }, "drafted");
  (await openEditor(changed.scenario)).select(pathOf(setting.split("=")[0] ?? ""));
  location.hash = links.editor(changed.scenario);
}
