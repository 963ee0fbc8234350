import { useState } from "preact/hooks";
import { startMatch } from "../match/start";
import type { Player, ScenarioCard } from "../protocol";
import { Choice } from "../ui/Choice";
import { Crest } from "../ui/Crest";
import { Dialog } from "../ui/Dialog";
import { capitalised, PLAYERS } from "../ui/words";

/** You take the first side, and the computer the rest. */
const usualPlayers = ({ board }: ScenarioCard) =>
  board.sides.map((_, side): Player => (side === 0 ? "person" : "regular"));

export const playAtOnce = (scenario: ScenarioCard) =>
  startMatch({ scenario: scenario.board.scenario, players: usualPlayers(scenario), settings: [] });

const SWITCH: Record<string, string> = { true: "Yes", false: "No" };
const worded = (choice: string): [string, string] => [
  choice,
  SWITCH[choice] ?? capitalised(choice.replaceAll("_", " ")),
];

export function SetUp({ scenario, onClose }: { scenario: ScenarioCard; onClose(): void }) {
  const { board, options } = scenario;
  const [players, setPlayers] = useState(usualPlayers(scenario));
  const [changed, setChanged] = useState<Record<string, string>>({});
  const start = (event: Event) => {
    event.preventDefault();
    startMatch({
      scenario: board.scenario,
      players,
      settings: Object.entries(changed).map((setting) => setting.join("=")),
    });
    onClose();
  };
  return (
    <Dialog title={board.title} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <h3>Who plays</h3>
        {board.sides.map((side, index) => (
          <Choice
            key={index}
            label={
              <>
                <Crest side={side} /> {capitalised(side.name)}
              </>
            }
            value={players[index] ?? "regular"}
            choices={Object.entries(PLAYERS) as [Player, string][]}
            onChange={(player) => setPlayers(players.map((other, i) => (i === index ? player : other)))}
          />
        ))}
        <p class="quiet">People share this screen. “Random” is a computer that plays without thinking.</p>
        {options.length > 0 && <h3>Options</h3>}
        {options.map(({ name, label, value, choices }) => (
          <Choice
            key={name}
            label={label}
            value={changed[name] ?? value}
            choices={choices.map(worded)}
            onChange={(choice) => setChanged({ ...changed, [name]: choice })}
          />
        ))}
        <div class="actions pinned">
          <button type="submit" class="button primary">
            Start the game
          </button>
        </div>
      </form>
    </Dialog>
  );
}
