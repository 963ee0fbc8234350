import { useState } from "preact/hooks";
import { useAnswer } from "../host/useAnswer";
import type { PlayerRecord, StoredMatch, WinsAndLosses } from "../protocol";
import { Confirm } from "../ui/Confirm";
import { request } from "../ui/notice";
import { PLAYERS } from "../ui/words";
import { PlayNext } from "./PlayNext";
import { getRecord } from "./record";

/** Older rows are folded away, so that they do not push the scenarios off the page. */
const FIRST_FEW = 6;

function Row({ title, levels }: { title: string; levels: WinsAndLosses[] }) {
  return (
    <tr>
      <th scope="row">{title}</th>
      {levels.map(({ against, won, lost, drawn }) => (
        <td key={against}>
          {won > 0 && <b>{won} won </b>}
          {lost > 0 && <span>{lost} lost </span>}
          {drawn > 0 && <span>{drawn} drawn</span>}
        </td>
      ))}
    </tr>
  );
}

function Results({ record: { totals, scenarios }, onCleared }: { record: PlayerRecord; onCleared(): void }) {
  const [all, setAll] = useState(false);
  const [doubting, setDoubting] = useState(false);
  const clear = async () => {
    if (await request({ type: "clear_results" })) onCleared();
  };
  return (
    <section class="your-record" aria-label="Your record">
      <h2 class="ruled">Your record</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it may scroll sideways, by keys too. */}
      <div class="paper" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Against</th>
              {totals.map(({ against }) => (
                <th key={against} scope="col">
                  {against === "person" ? "People" : PLAYERS[against]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scenarios.slice(0, all ? undefined : FIRST_FEW).map((row, index) => (
              <Row key={index} {...row} />
            ))}
          </tbody>
          {scenarios.length > 1 && (
            <tfoot>
              <Row title="In all" levels={totals} />
            </tfoot>
          )}
        </table>
      </div>
      <div class="actions centred">
        {!all && scenarios.length > FIRST_FEW && (
          <button type="button" class="button" onClick={() => setAll(true)}>
            Show every scenario
          </button>
        )}
        <button type="button" class="button" onClick={() => setDoubting(true)}>
          Clear the record…
        </button>
      </div>
      {doubting && (
        <Confirm
          title="Clear your record?"
          yes="Clear it"
          no="Keep it"
          onYes={clear}
          onClose={() => setDoubting(false)}
        >
          Your wins and losses will be gone for good. The games themselves stay.
        </Confirm>
      )}
    </section>
  );
}

interface YourRecordProps {
  matches: StoredMatch[];
  /** Goes up when a backup has been restored. */
  changes: number;
  onCleared(): void;
}

export function YourRecord({ matches, changes, onCleared }: YourRecordProps) {
  const { answer, failure } = useAnswer(getRecord, changes);
  if (!answer) return failure ? <p class="caution">{failure}</p> : null;
  return (
    <>
      <PlayNext daily={answer.daily} next={answer.next} matches={matches} />
      {answer.scenarios.length > 0 && <Results record={answer} onCleared={onCleared} />}
    </>
  );
}
