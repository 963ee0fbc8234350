import { useEffect } from "preact/hooks";
import { hexOf, MOST_SCENARIO_MEGABYTES, MOST_SCENARIOS_LINKED } from "../editor/files";
import { OwnScenario } from "../front/OwnScenarios";
import { host, Refusal } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { MOST_GAME_MEGABYTES } from "../replay/file";
import { links, redirect } from "../route";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { BETWEEN_FILES, unpack } from "./packing";

/** Opening the same link again finds what it added the first time. */
async function openShared(kind: string | undefined, packed: string) {
  if (kind === "replay") {
    const text = await unpack(packed, MOST_GAME_MEGABYTES);
    return { match: (await host.ask({ type: "import_match", text }, "imported")).name };
  }
  if (kind !== "scenario") throw new Refusal("this link is not one that this Grapeshot knows");
  const texts = (await unpack(packed, MOST_SCENARIO_MEGABYTES)).split(BETWEEN_FILES, MOST_SCENARIOS_LINKED + 1);
  if (texts.length > MOST_SCENARIOS_LINKED)
    throw new Refusal(`this link holds over ${MOST_SCENARIOS_LINKED} scenarios`);
  const files = texts.map((text) => ({ name: "", bytes: hexOf(new TextEncoder().encode(text)) }));
  const answer = await host.ask({ type: "import_scenario_files", files }, ["imported", "unread"]);
  if (answer.type === "unread") throw new Refusal(`its scenario cannot be read: ${answer.problems[0]?.message}`);
  const { scenarios } = await host.ask({ type: "list_scenarios" }, "own_scenarios");
  return { own: scenarios.find(({ scenario }) => scenario === answer.name) };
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
