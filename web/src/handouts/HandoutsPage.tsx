import { useState } from "preact/hooks";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { decoded, links } from "../route";
import { report } from "../ui/notice";
import { useTitle } from "../ui/useTitle";
import { Waiting } from "../ui/Waiting";
import { Sheets } from "./Sheets";
import { saveHandouts } from "./save";

const PARTS = {
  reference: "Quick reference",
  "set-up": "Set-up map",
  rosters: "Rosters",
  "cut-outs": "Cut-outs",
  briefings: "Players’ own sheets",
  umpire: "Umpire’s sheet",
};

function Tick({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label>
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
      {label}
    </label>
  );
}

/** `address` is a scenario's name and then its settings, as `links.handouts` writes them. */
export function HandoutsPage({ address }: { address: string[] }) {
  const [scenario = "", ...settings] = address.filter(Boolean).map(decoded);
  const [seed, setSeed] = useState(1);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [revealed, setRevealed] = useState(false);
  const { answer, failure } = useAnswer(
    () => host.ask({ type: "get_handouts", scenario, settings, seed }, "handouts"),
    seed,
  );
  useTitle(answer ? `${answer.title}: handouts` : "Handouts");
  if (!answer) return <Waiting failure={failure} />;

  const parts = Object.entries(PARTS).filter(([part]) => answer.html.includes(`" data-part="${part}">`));
  const { public_html, private_html } = answer;
  const hasSecrets = private_html !== undefined;
  const save = (ending: string, html: string) => saveHandouts(`${scenario}-handouts${ending}`, html).catch(report);
  return (
    <main class="handouts">
      <div class="handout-tools paper">
        <h1>Handouts</h1>
        <div class="actions">
          <button
            type="button"
            class="button primary"
            disabled={leftOut.length === parts.length}
            onClick={() => print()}
          >
            Print
          </button>
          <button type="button" class="button" onClick={() => save(".html", public_html)}>
            {hasSecrets ? "Save the shared sheets" : "Save all as a file"}
          </button>
          {hasSecrets && (
            <button type="button" class="button" onClick={() => save("-private.html", private_html)}>
              Save the private sheets
            </button>
          )}
          {answer.seeded && (
            <button type="button" class="button" onClick={() => setSeed(seed + 1)}>
              Roll again
            </button>
          )}
          <a class="button" href={links.front}>
            Front page
          </a>
        </div>
        <fieldset class="choice">
          <legend class="unseen">What to print</legend>
          {parts.map(([part, label]) => (
            <Tick
              key={part}
              label={label}
              on={!leftOut.includes(part)}
              onChange={(on) => setLeftOut(on ? leftOut.filter((other) => other !== part) : [...leftOut, part])}
            />
          ))}
          {hasSecrets && <Tick label="Show private sheets on this screen" on={revealed} onChange={setRevealed} />}
        </fieldset>
        <p class="quiet">
          For A4 or Letter, at 100%. Print on one side only, so that nothing is on the back of a cut-out
          {hasSecrets && " or a private sheet"}.
        </p>
      </div>
      <Sheets html={answer.html} leftOut={leftOut} covered={!revealed} />
    </main>
  );
}
