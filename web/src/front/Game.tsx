import { useState } from "preact/hooks";
import { TablePicture } from "../art/TablePicture";
import { createScenario } from "../editor/files";
import { startLesson } from "../learning/course";
import type { Campaign, CampaignCard, GameCard, ScenarioCard, Sketch } from "../protocol";
import { links } from "../route";
import { Crest } from "../ui/Crest";
import { IconButton } from "../ui/Icon";
import { counted } from "../ui/words";
import { CampaignLegs, lengthOf } from "./CampaignLegs";
import { playAtOnce, SetUp } from "./SetUp";

export function Game({ game }: { game: GameCard }) {
  const [first] = game.scenarios;
  const { lesson } = game;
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
          {lesson && (
            <button
              type="button"
              class="button big"
              aria-label={`Learn ${game.title}`}
              title={lesson.blurb}
              onClick={() => startLesson(lesson)}
            >
              Learn
            </button>
          )}
        </div>
        <p class="quiet">
          <a class="rulebook-link" href={links.rules(game.name)}>
            Rulebook
          </a>{" "}
          {game.credit}
        </p>
      </div>
    </section>
  );
}

function Start({ scenario, campaign }: { scenario: ScenarioCard; campaign?: Campaign }) {
  const [settingUp, setSettingUp] = useState(false);
  const { title } = campaign ?? scenario.board;
  return (
    <>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${title}`}
          onClick={() => playAtOnce(scenario, campaign)}
        >
          Play
        </button>
        <button type="button" class="button" aria-label={`Set up ${title}`} onClick={() => setSettingUp(true)}>
          Set up…
        </button>
        {(!campaign || campaign.name === scenario.board.scenario) && (
          <IconButton
            icon="pencil"
            label={`Edit a copy of ${title}`}
            onClick={() => createScenario({ like: scenario.board.scenario })}
          />
        )}
      </div>
      {settingUp && <SetUp scenario={scenario} campaign={campaign} onClose={() => setSettingUp(false)} />}
    </>
  );
}

export function Measures({ board, scene }: Sketch) {
  const figures = board.sides.reduce((sum, side) => sum + side.figures, 0);
  return (
    <>
      {board.sides.map((side, index) => (
        <Crest key={index} side={side} named />
      ))}{" "}
      {counted(figures, "figure")} · {counted(scene.rounds, board.round_word)} · {board.table.width}" ×{" "}
      {board.table.depth}"
    </>
  );
}

function Scenario({ scenario }: { scenario: ScenarioCard }) {
  const { board } = scenario;
  return (
    <li class="scenario paper" data-scenario={board.scenario}>
      <TablePicture scenario={scenario} />
      <h3>{board.title}</h3>
      <p class="quiet">
        <Measures {...scenario} />
      </p>
      <p class="blurb">{board.blurb}</p>
      <Start scenario={scenario} />
    </li>
  );
}

function ShippedCampaign({ campaign, game }: { campaign: CampaignCard; game: GameCard }) {
  const legs = campaign.scenarios.flatMap((name) => game.scenarios.find(({ board }) => board.scenario === name) ?? []);
  const [first] = legs;
  if (!first) return null;
  return (
    <li class="scenario paper" data-scenario={campaign.name}>
      <div class="leg-pictures">
        {legs.map((leg, i) => (
          <TablePicture key={i} scenario={leg} />
        ))}
      </div>
      <h3>{campaign.title}</h3>
      <p class="quiet">{lengthOf(campaign)}</p>
      <div>
        <p class="blurb">{campaign.blurb}</p>
        <CampaignLegs campaign={campaign} />
      </div>
      <Start scenario={first} campaign={campaign} />
    </li>
  );
}

export function Scenarios({ game }: { game: GameCard }) {
  // A campaign that is named after its first scenario takes that one's place.
  const names = [...game.scenarios.map(({ board }) => board.scenario), ...game.campaigns.map(({ name }) => name)];
  const cardOf = (name: string) => {
    const campaign = game.campaigns.find((one) => one.name === name);
    if (campaign) return <ShippedCampaign key={name} campaign={campaign} game={game} />;
    const scenario = game.scenarios.find(({ board }) => board.scenario === name);
    return scenario && <Scenario key={name} scenario={scenario} />;
  };
  return (
    <section>
      <h2 class="ruled">Scenarios for {game.title}</h2>
      <ul class="scenarios">{[...new Set(names)].map(cardOf)}</ul>
    </section>
  );
}
