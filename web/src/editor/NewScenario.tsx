import { useState } from "preact/hooks";
import { TablePicture } from "../art/TablePicture";
import { getFrontPage } from "../front/games";
import { OwnScenarios } from "../front/OwnScenarios";
import { RandomBattle } from "../front/RandomBattle";
import { useAnswer } from "../host/useAnswer";
import type { GameCard } from "../protocol";
import { links } from "../route";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { createScenario } from "./files";
import { OpenScenario } from "./OpenScenario";

function Starts({ game }: { game: GameCard }) {
  const [first] = game.scenarios;
  const [wantsRandom, setWantsRandom] = useState(false);
  return (
    <section class="game paper" aria-label={game.title}>
      {first && <TablePicture scenario={first} />}
      <div class="starts">
        <h2>{game.title}</h2>
        <button type="button" class="button primary" onClick={() => createScenario({ game: game.name })}>
          A blank table
        </button>
        <button type="button" class="button" onClick={() => setWantsRandom(true)}>
          A random battle…
        </button>
        {wantsRandom && <RandomBattle games={[game]} toEdit onClose={() => setWantsRandom(false)} />}
        <p class="quiet">or a copy of</p>
        {game.scenarios.map(({ board }) => (
          <button
            key={board.scenario}
            type="button"
            class="button"
            onClick={() => createScenario({ like: board.scenario })}
          >
            {board.title}
          </button>
        ))}
      </div>
    </section>
  );
}

export function NewScenario() {
  const { answer, failure } = useAnswer(getFrontPage, undefined);
  useTitle("Make a scenario");
  if (!answer) return <Waiting failure={failure} />;
  return (
    <main class="front new-scenario">
      <header>
        <h1>Make a scenario</h1>
        <p>Choose a game, and what to start from.</p>
      </header>
      <div class="games">
        {answer.games.map((game) => (
          <Starts key={game.name} game={game} />
        ))}
      </div>
      <div class="actions centred">
        <OpenScenario />
        <a class="button" href={links.front}>
          Front page
        </a>
      </div>
      <OwnScenarios />
    </main>
  );
}
