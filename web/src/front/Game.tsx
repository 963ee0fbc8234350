import { useState } from "preact/hooks";
import { TablePicture } from "../art/TablePicture";
import type { GameCard, ScenarioCard } from "../protocol";
import { links } from "../route";
import { Crest } from "../ui/Crest";
import { counted } from "../ui/words";
import { playAtOnce, SetUp } from "./SetUp";

export function Game({ game }: { game: GameCard }) {
  const [first] = game.scenarios;
  if (!first) return null;
  return (
    <section class="game paper" aria-label={game.title}>
      <TablePicture scenario={first} />
      <div class="game-words">
        <h2>{game.title}</h2>
        <p class="blurb">{game.blurb}</p>
        <div class="actions">
          <button type="button" class="button primary big" onClick={() => playAtOnce(first)}>
            Play
          </button>
          <a class="button big" href={links.rules(game.name)}>
            Rulebook
          </a>
        </div>
        <p class="quiet">{game.credit}</p>
      </div>
    </section>
  );
}

function Scenario({ scenario }: { scenario: ScenarioCard }) {
  const [settingUp, setSettingUp] = useState(false);
  const { board, scene } = scenario;
  const figures = board.sides.reduce((sum, side) => sum + side.figures, 0);
  return (
    <li class="scenario paper" data-scenario={board.scenario}>
      <TablePicture scenario={scenario} />
      <h3>{board.title}</h3>
      <p class="quiet">
        {board.sides.map((side, index) => (
          <Crest key={index} side={side} named />
        ))}{" "}
        {counted(figures, "figure")} · {counted(scene.rounds, "round")} · {board.table.width}" × {board.table.depth}"
      </p>
      <p class="blurb">{board.blurb}</p>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${board.title}`}
          onClick={() => playAtOnce(scenario)}
        >
          Play
        </button>
        <button type="button" class="button" aria-label={`Set up ${board.title}`} onClick={() => setSettingUp(true)}>
          Set up…
        </button>
      </div>
      {settingUp && <SetUp scenario={scenario} onClose={() => setSettingUp(false)} />}
    </li>
  );
}

export function Scenarios({ game }: { game: GameCard }) {
  return (
    <section>
      <h2 class="ruled">Scenarios for {game.title}</h2>
      <ul class="scenarios">
        {game.scenarios.map((scenario) => (
          <Scenario key={scenario.board.scenario} scenario={scenario} />
        ))}
      </ul>
    </section>
  );
}
