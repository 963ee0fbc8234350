import { useState } from "preact/hooks";
import { startMatch } from "../match/start";
import type { ScenarioCard } from "../protocol";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { capitalised } from "../ui/words";
import { type Seatings, seatsOf, WhoPlays } from "./WhoPlays";

export const playAtOnce = (scenario: ScenarioCard) =>
  startMatch({ scenario: scenario.board.scenario, ...seatsOf(scenario.board), settings: [] });

const SWITCH: Record<string, string> = { true: "Yes", false: "No" };
const worded = (choice: string): [string, string] => [
  choice,
  SWITCH[choice] ?? capitalised(choice.replaceAll("_", " ")),
];

export function SetUp({ scenario, onClose }: { scenario: ScenarioCard; onClose(): void }) {
  const { board, options } = scenario;
  const [seatings, setSeatings] = useState<Seatings>([]);
  const [changed, setChanged] = useState<Record<string, string>>({});
  const start = (event: Event) => {
    event.preventDefault();
    startMatch({
      scenario: board.scenario,
      ...seatsOf(board, seatings),
      settings: Object.entries(changed).map((setting) => setting.join("=")),
    });
    onClose();
  };
  return (
    <Dialog title={board.title} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <WhoPlays board={board} chosen={seatings} onChange={setSeatings} />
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
