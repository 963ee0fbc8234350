import { getFrontPage } from "../front/games";
import { SetUp } from "../front/SetUp";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { links, redirect } from "../route";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { counted } from "../ui/words";

function Chosen({ name }: { name: string }) {
  const load = () => host.ask({ type: "get_scenario", scenario: name, settings: [] }, "scenario_card");
  const { answer, failure } = useAnswer(load, name);
  if (answer) return <SetUp scenario={answer} atRealTable onClose={() => redirect(links.assistant())} />;
  return (
    <p class="notice paper" role="alert" hidden={!failure}>
      {failure}
    </p>
  );
}

/** Chooses what is to be played at a real table. */
export function StartPage({ scenario }: { scenario: string }) {
  const { answer, failure } = useAnswer(getFrontPage, 0);
  useTitle("At a real table");
  if (!answer) return <Waiting failure={failure} />;
  return (
    <main class="front table-start">
      <header>
        <h1>At a real table</h1>
        <p>You move the figures. Grapeshot runs the turn, says what to roll, and keeps the records.</p>
      </header>
      {scenario && <Chosen key={scenario} name={scenario} />}
      {answer.games.map(({ name, title, scenarios }) => (
        <section key={name}>
          <h2 class="ruled">{title}</h2>
          <ul>
            {scenarios.map(({ board }) => (
              <li key={board.scenario}>
                <a class="paper" href={links.assistant(board.scenario)}>
                  <b>{board.title}</b>{" "}
                  <small>
                    {counted(board.sides.length, "side")} ·{" "}
                    {counted(
                      board.sides.reduce((sum, side) => sum + side.figures, 0),
                      "figure",
                    )}{" "}
                    · {board.table.width}" × {board.table.depth}"
                  </small>
                </a>
              </li>
            ))}
          </ul>
        </section>
      ))}
      <a class="button" href={links.front}>
        Front page
      </a>
    </main>
  );
}
