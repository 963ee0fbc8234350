import { useState } from "preact/hooks";
import { OpenScenario } from "../editor/OpenScenario";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { openFile } from "../replay/file";
import { FileButton } from "../ui/FileButton";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { Game, Scenarios } from "./Game";
import { OwnScenarios } from "./OwnScenarios";
import { goesOn, StoredMatches } from "./StoredMatches";
import { Ways } from "./Ways";

export function FrontPage() {
  const [deletions, setDeletions] = useState(0);
  const { answer, failure } = useAnswer(() => host.ask({ type: "get_front_page" }, "front_page"), deletions);
  useTitle();
  if (!answer) return <Waiting failure={failure} />;
  const { games, matches } = answer;
  const onDeleted = () => setDeletions((count) => count + 1);
  return (
    <main class="front">
      <header>
        <h1>
          <img src="icon.svg" alt="" /> Grapeshot
        </h1>
        <p>Tabletop skirmishes, with the measuring done and every roll explained.</p>
      </header>
      <div class="games">
        {games.map((game) => (
          <Game key={game.name} game={game} />
        ))}
      </div>
      <StoredMatches title="Games in progress" matches={matches.filter(goesOn)} onDeleted={onDeleted} />
      <Ways />
      <OwnScenarios />
      <div class="actions centred">
        <FileButton onFile={openFile}>Open a downloaded game…</FileButton>
        <OpenScenario />
      </div>
      {games.map((game) => (
        <Scenarios key={game.name} game={game} />
      ))}
      <StoredMatches
        title="Finished games"
        matches={matches.filter((stored) => !goesOn(stored))}
        onDeleted={onDeleted}
      />
    </main>
  );
}
