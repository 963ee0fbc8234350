import { useEffect } from "preact/hooks";
import { MOST_SCENARIO_MEGABYTES } from "../editor/files";
import { OwnScenario } from "../front/OwnScenarios";
import { host, Refusal } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { MOST_GAME_MEGABYTES } from "../replay/file";
import { links, redirect } from "../route";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { BETWEEN_FILES, unpack } from "./packing";

/** As many as a campaign may have. */
const MOST_FILES = 100;

/** Opening the same link again finds what it added the first time. */
async function openShared(kind: string | undefined, packed: string) {
  if (kind === "replay") {
    const text = await unpack(packed, MOST_GAME_MEGABYTES);
    return { match: (await host.ask({ type: "import_match", text }, "imported")).name };
  }
  if (kind !== "scenario") throw new Refusal("this link is not one that this Grapeshot knows");
  const [text = "", ...sequels] = (await unpack(packed, MOST_SCENARIO_MEGABYTES)).split(BETWEEN_FILES, MOST_FILES + 1);
  if (sequels.length === MOST_FILES) throw new Refusal(`this link holds over ${MOST_FILES} scenarios`);
  for (const sequel of sequels) await host.ask({ type: "import_scenario", text: sequel }, "imported");
  const { name } = await host.ask({ type: "import_scenario", text }, "imported");
  const { scenarios } = await host.ask({ type: "list_scenarios" }, "own_scenarios");
  return { own: scenarios.find(({ scenario }) => scenario === name) };
}

export function SharedPage({ kind, packed = "" }: { kind?: string; packed?: string }) {
  const { answer, failure } = useAnswer(() => openShared(kind, packed), packed, { lasting: true });
  const { match, own } = answer ?? {};
  useTitle(own?.title);
  useEffect(() => {
    if (match) redirect(links.replay(match));
  }, [match]);
  if (!own) return <Waiting failure={failure} />;
  const what = own.begins_campaign ? "campaign" : "scenario";
  return (
    <main class="front shared">
      <header>
        <h1>A {what} for you</h1>
        <p>It is now among your own {what}s, on the front page.</p>
      </header>
      <ul class="scenarios">
        <OwnScenario own={own} onDeleted={() => redirect(links.front)} />
      </ul>
      <div class="actions centred">
        <a class="button" href={links.front}>
          Front page
        </a>
      </div>
    </main>
  );
}
