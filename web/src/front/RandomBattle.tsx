import { useEffect, useRef, useState } from "preact/hooks";
import { generateScenario } from "../editor/generate";
import { LEVELS } from "../multiplayer/seats";
import type { BattleSize, GameCard, Player } from "../protocol";
import { playAgainst } from "../record/record";
import { links } from "../route";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { report } from "../ui/notice";
import { PLAYERS } from "../ui/words";

const SIZES: [BattleSize, string][] = [
  ["small", "Small"],
  ["medium", "Medium"],
  ["large", "Large"],
];
const SIDES = ["2", "3", "4"].map((count): [string, string] => [count, count]);
const ENEMIES = LEVELS.map((level): [Player, string] => [level, PLAYERS[level]]);

function edit(scenario: string) {
  location.hash = links.editor(scenario);
}

interface RandomBattleProps {
  games: GameCard[];
  /** Whether it leads to the editor, and not to a game. */
  toEdit?: boolean;
  onClose(): void;
}

export function RandomBattle({ games, toEdit = false, onClose }: RandomBattleProps) {
  const [game, setGame] = useState(games[0]?.name ?? "");
  const [size, setSize] = useState<BattleSize>("small");
  const [sides, setSides] = useState("2");
  const [against, setAgainst] = useState<Player>("regular");
  const [busy, setBusy] = useState(false);
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  const play = (scenario: string) => playAgainst({ scenario, against });
  const start = async (event: Event) => {
    event.preventDefault();
    setBusy(true);
    await generateScenario({ game, size, sides: Number(sides) })
      .then((scenario) => (isOpen.current ? (toEdit ? edit : play)(scenario) : undefined))
      .catch(report);
    setBusy(false);
  };
  return (
    <Dialog title="Random battle" onClose={onClose}>
      <form class="stack" onSubmit={start}>
        {games.length > 1 && (
          <Choice
            label="Game"
            value={game}
            choices={games.map(({ name, title }) => [name, title])}
            onChange={setGame}
          />
        )}
        <Choice<BattleSize> label="Size" value={size} choices={SIZES} onChange={setSize} />
        <Choice label="Sides" value={sides} choices={SIDES} onChange={setSides} />
        {!toEdit && <Choice<Player> label="Against" value={against} choices={ENEMIES} onChange={setAgainst} />}
        <p class="quiet" role="status">
          {busy
            ? "Drawing the map, and play-testing until the sides are even. A large battle can take a minute."
            : "A new map, forces and mission, play-tested to be fair. It is kept among your own scenarios."}
        </p>
        <div class="actions">
          <button type="submit" class="button primary" disabled={busy}>
            {toEdit ? "Make it" : "Play it"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
