import { useState } from "preact/hooks";
import { host, Refusal } from "../host/host";
import type { ImportResult } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { report } from "../ui/notice";
import { counted } from "../ui/words";
import { backUp, type Restored, restore } from "./backup";

interface Outcome {
  title: string;
  lines: string[];
  skipped: string[];
}

const both = (games: number, scenarios: number) => `${counted(games, "game")} and ${counted(scenarios, "scenario")}`;

function linesAbout({ matches, scenarios, results }: Restored): string[] {
  const count = (results: ImportResult[], wanted: ImportResult) => results.filter((one) => one === wanted).length;
  const [updated, present] = [count(matches, "updated"), count([...matches, ...scenarios], "present")];
  return [
    `Added ${both(count(matches, "added"), count(scenarios, "added"))}.`,
    updated > 0 && `Brought ${counted(updated, "game")} up to date.`,
    results > 0 && `Put ${counted(results, "result")} on your record.`,
    present > 0 && `${present} ${present === 1 ? "was" : "were"} here already.`,
  ].filter((line) => line !== false);
}

export function Backups({ onRestored }: { onRestored(): void }) {
  const [doing, setDoing] = useState<string>();
  const [outcome, setOutcome] = useState<Outcome>();
  const run = async (task: string, work: () => Promise<Outcome>) => {
    if (doing) return;
    setDoing(task);
    await work()
      .then(setOutcome, report)
      .finally(() => setDoing(undefined));
  };
  const save = () =>
    run("Backing up…", async () => {
      const { matches, scenarios, results, skipped } = await backUp();
      const lines = [
        `The file has ${both(matches, scenarios)}.`,
        ...(results > 0 ? ["Your record is in it too."] : []),
        "It holds every side’s secrets, so keep it to yourself.",
      ];
      return { title: "Backed up", lines, skipped };
    });
  const open = (file: File) =>
    run("Restoring…", async () => {
      try {
        const restored = await restore(file);
        return { title: "Restored", lines: linesAbout(restored), skipped: restored.skipped };
      } catch (error) {
        throw error instanceof Refusal ? new Refusal(`“${file.name}” was not restored: ${error.message}`) : error;
      } finally {
        onRestored();
      }
    });
  return (
    <section class="backups" aria-label="Backups">
      <div class="actions centred">
        <button type="button" class="button" onClick={save}>
          Back up everything
        </button>
        <FileButton onFile={open}>Restore a backup…</FileButton>
      </div>
      <p class="quiet" role="status">
        {doing ?? (host.isInBrowser && "Your games are kept in this browser alone. Clearing its data removes them.")}
      </p>
      {outcome && (
        <Dialog title={outcome.title} onClose={() => setOutcome(undefined)}>
          <div class="stack">
            <p>{outcome.lines.join(" ")}</p>
            {outcome.skipped.length > 0 && <p class="caution">These were left out:</p>}
            <ul>
              {outcome.skipped.map((line, index) => (
                <li key={index}>{line}</li>
              ))}
            </ul>
          </div>
        </Dialog>
      )}
    </section>
  );
}
