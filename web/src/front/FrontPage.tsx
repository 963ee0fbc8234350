import { useState } from "preact/hooks";
import icon from "../art/icons/icon.svg";
import { Backups } from "../backup/Backups";
import { OpenScenario } from "../editor/OpenScenario";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { Welcome } from "../learning/Welcome";
import { YourRecord } from "../record/YourRecord";
import { openFile } from "../replay/file";
import { OpenLink } from "../share/OpenLink";
import { FileButton } from "../ui/FileButton";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { Game, Scenarios } from "./Game";
import { getFrontPage } from "./games";
import { LatestGame } from "./LatestGame";
import { OtherActivities } from "./OtherActivities";
import { OwnScenarios } from "./OwnScenarios";
import { RandomBattle } from "./RandomBattle";
import { goesOn, StoredMatches } from "./StoredMatches";
import { useWhenIdle } from "./useWhenIdle";

const LICENCES = document.querySelector<HTMLLinkElement>("link[rel=license]")?.href;

export function FrontPage() {
  const [changes, setChanges] = useState(0);
  const { answer, failure } = useAnswer(getFrontPage, changes);
  // The first screen is drawn first, so that a game can be started from it sooner.
  const [isWhole, setWhole] = useState(false);
  const [wantsRandom, setWantsRandom] = useState(false);
  useWhenIdle(() => setWhole(true));
  useTitle();
  const { games, matches } = answer ?? { games: host.games, matches: [] };
  if (!games || failure) return <Waiting failure={failure} />;
  const reload = () => setChanges((count) => count + 1);
  return (
    <main class="front">
      <header>
        <h1>
          <img src={icon} alt="" /> Grapeshot
        </h1>
        <p>Tabletop skirmishes, with the measuring done and every roll explained.</p>
      </header>
      <Welcome games={games} matches={answer?.matches} />
      <LatestGame matches={answer?.matches} />
      <div class="games">
        {games.map((game) => (
          <Game key={game.name} game={game} />
        ))}
      </div>
      <div class="actions centred">
        <button type="button" class="button" onClick={() => setWantsRandom(true)}>
          Random battle…
        </button>
      </div>
      {wantsRandom && <RandomBattle games={games} onClose={() => setWantsRandom(false)} />}
      <StoredMatches title="Games in progress" matches={matches.filter(goesOn)} onDeleted={reload} />
      <YourRecord matches={matches} changes={changes} onCleared={reload} />
      <OtherActivities />
      <OwnScenarios changes={changes} />
      <div class="actions centred">
        <FileButton onFile={openFile}>Open a downloaded game…</FileButton>
        <OpenScenario />
        <OpenLink />
      </div>
      {isWhole && games.map((game) => <Scenarios key={game.name} game={game} />)}
      <StoredMatches title="Finished games" matches={matches.filter((stored) => !goesOn(stored))} onDeleted={reload} />
      <Backups onRestored={reload} />
      <footer class="quiet">
        <a href={LICENCES} download={LICENCES?.startsWith("data:") ? "grapeshot-licences.txt" : undefined}>
          Licences
        </a>
      </footer>
    </main>
  );
}
