import { useEffect, useState } from "preact/hooks";
import { WhoseDice } from "../dice/WhoseDice";
import { host, Refusal } from "../host/host";
import { startMatch } from "../match/start";
import type { Board, Campaign, OptionLook, ScenarioCard } from "../protocol";
import { links } from "../route";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { capitalised, spelled } from "../ui/words";
import { NumberTable } from "./NumberTable";
import { OptionChoice } from "./OptionChoice";
import { type Changes, keepCells, keptCells, settingsOf } from "./settings";
import { type Seatings, seatsOf, WhoPlays } from "./WhoPlays";

/** A campaign is started by its own name, on the table of its first scenario. */
export const playAtOnce = (scenario: ScenarioCard, campaign?: Campaign) =>
  startMatch({
    scenario: campaign?.name ?? scenario.board.scenario,
    ...seatsOf(scenario.board),
    settings: settingsOf(keptCells(scenario)),
  });

const TABLES: [string, string][] = [
  ["drawn", "On the screen"],
  ["real", "At a real table"],
];
const DICE: [string, string][] = [
  ["program", "The program rolls"],
  ["typed", "We roll real dice"],
];

export function SetUp({
  scenario,
  campaign,
  atRealTable = false,
  onClose,
}: {
  scenario: ScenarioCard;
  campaign?: Campaign;
  atRealTable?: boolean;
  onClose(): void;
}) {
  const { options, tables } = scenario;
  const name = campaign?.name ?? scenario.board.scenario;
  const [board, setBoard] = useState(scenario.board);
  const [seatings, setSeatings] = useState<Seatings>([]);
  const [real, setReal] = useState(atRealTable);
  const [typists, setTypists] = useState<number[]>([]);
  const [changed, setChanged] = useState<Changes>({});
  const [cells, setCells] = useState(() => keptCells(scenario));
  const [failure, setFailure] = useState<string>();

  /** The board that some changes make. If they are refused, the form says why and keeps them. */
  const boardWith = async (changes: Changes) => {
    try {
      return (await host.ask({ type: "get_scenario", scenario: name, settings: settingsOf(changes) }, "scenario_card"))
        .board;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setFailure([error.field.split(".").slice(-2).map(spelled).join(", "), error.message].filter(Boolean).join(": "));
      return undefined;
    }
  };
  const ofSides = options.filter((option) => option.changes_sides);
  const sidesChosen = ofSides.flatMap((option) => changed[option.name] ?? []).join();
  useEffect(() => {
    if (sidesChosen) boardWith(changed).then((made) => made && setBoard(made));
  }, [sidesChosen]);
  useEffect(() => setFailure(undefined), [changed, cells]);

  /** At a real table every side is a person at this screen, and they all roll alike. */
  const seatsAt = (table: Board) => {
    const seats = seatsOf(table, real ? table.sides.map(() => "person") : seatings);
    const people = seats.players.flatMap((player, side) => (player === "person" ? [side] : []));
    return { seats, people, typing: people.filter((side) => (real ? typists.length > 0 : typists.includes(side))) };
  };

  const start = async (event: Event) => {
    event.preventDefault();
    const changes = { ...changed, ...cells };
    const made = await boardWith(changes);
    if (!made) return;
    if (tables.length > 0) keepCells(scenario, cells);
    const { seats, typing } = seatsAt(made);
    startMatch({ scenario: name, ...seats, settings: settingsOf(changes), typists: typing, real_table: real });
    onClose();
  };
  const visit = (link: typeof links.handouts) => async () => {
    const changes = { ...changed, ...cells };
    if (!(await boardWith(changes))) return;
    if (tables.length > 0) keepCells(scenario, cells);
    location.hash = link(name, settingsOf(changes));
  };
  const choose = (option: OptionLook) => (
    <OptionChoice key={option.name} option={option} changed={changed} onChange={setChanged} />
  );
  const rules = options.filter((option) => !option.changes_sides);
  return (
    <Dialog title={(campaign ?? board).title} onClose={onClose}>
      <form class="stack set-up" onSubmit={start}>
        {ofSides.map(choose)}
        <Choice
          label="The figures are"
          value={real ? "real" : "drawn"}
          choices={TABLES}
          onChange={(table) => setReal(table === "real")}
        />
        {real ? (
          <>
            <p class="quiet">Every side shares this screen, which has no map. You measure, and it keeps the records.</p>
            <Choice
              label="Dice"
              value={typists.length > 0 ? "typed" : "program"}
              choices={DICE}
              onChange={(dice) => setTypists(dice === "typed" ? [...board.sides.keys()] : [])}
            />
          </>
        ) : (
          <>
            <WhoPlays board={board} chosen={seatings} onChange={setSeatings} />
            <WhoseDice
              board={board}
              people={seatsAt(board).people}
              typists={typists}
              onChange={(side, typed) =>
                setTypists(typed ? [...typists, side] : typists.filter((other) => other !== side))
              }
            />
          </>
        )}
        {rules.length > 0 && <h3>Options</h3>}
        {rules.map(choose)}
        {tables.map((table) => (
          <NumberTable key={table.name} table={table} cells={cells} onChange={setCells} />
        ))}
        <div class="actions pinned">
          <button type="submit" class="button primary">
            Start the game
          </button>
          <button type="button" class="button" onClick={visit(links.handouts)}>
            Handouts
          </button>
          <button type="button" class="button" onClick={visit(links.odds)}>
            Odds
          </button>
          <p class="refusal" role="alert">
            {failure && capitalised(failure)}
          </p>
        </div>
      </form>
    </Dialog>
  );
}
