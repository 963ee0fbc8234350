import { useState } from "preact/hooks";
import { TablePicture } from "../art/TablePicture";
import { createScenario } from "../editor/files";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import type { OwnScenarioCard, ScenarioCard } from "../protocol";
import { links } from "../route";
import { Confirm } from "../ui/Confirm";
import { Icon, IconButton } from "../ui/Icon";
import { report, request } from "../ui/notice";
import { capitalised, counted } from "../ui/words";
import { CampaignLegs, lengthOf } from "./CampaignLegs";
import { Measures } from "./Game";
import { playAtOnce, SetUp } from "./SetUp";
import { when } from "./StoredMatches";

const FIRST_FEW = 4;

interface OwnScenarioProps {
  own: OwnScenarioCard;
  /** It grows when other scenarios come or go, since this one may lead to them. */
  others?: number;
  onDeleted(): void;
}

export function OwnScenario({ own, others = 0, onDeleted }: OwnScenarioProps) {
  const { scenario, game_title, changed, follows } = own;
  const { answer: review } = useAnswer(
    () => host.ask({ type: "review_scenario", scenario }, "reviewed"),
    changed + others,
  );
  const campaign = review?.campaign;
  const title = campaign?.title || own.title || "Untitled";
  const blurb = campaign?.blurb || own.blurb;
  const brokenLink = review?.problems.find(({ field, stops_play }) => !stops_play && field.startsWith("campaign"));
  const [settingUp, setSettingUp] = useState<ScenarioCard>();
  const [doubting, setDoubting] = useState(false);
  const problems = review?.problems.filter(({ stops_play }) => stops_play).length ?? 0;
  const withCard = (use: (card: ScenarioCard) => void) => () =>
    host.ask({ type: "get_scenario", scenario, settings: [] }, "scenario_card").then(use, report);
  const remove = async () => {
    if (await request({ type: "delete_scenario", scenario })) onDeleted();
  };
  return (
    <li class="scenario paper" data-scenario={scenario}>
      {review?.sketch ? <TablePicture scenario={review.sketch} /> : <span class="table-picture" />}
      <h3>{title}</h3>
      <p class="quiet">
        {campaign ? lengthOf(campaign) : review?.sketch && <Measures {...review.sketch} />}
        <br />
        {game_title} · {when(changed)}
      </p>
      <div>
        <p class="blurb">{problems > 0 ? `Unfinished: ${counted(problems, "thing")} to put right.` : blurb}</p>
        {campaign && <CampaignLegs campaign={campaign} />}
        {follows.length > 0 && <p class="quiet">It follows {follows.join(" and ")}.</p>}
        {brokenLink && (
          <p class="broken-link">
            <Icon name="warning" /> {capitalised(brokenLink.message)}.
          </p>
        )}
      </div>
      <div class="actions">
        {problems === 0 && (
          <>
            <button type="button" class="button primary" aria-label={`Play ${title}`} onClick={withCard(playAtOnce)}>
              Play
            </button>
            <button type="button" class="button" aria-label={`Set up ${title}`} onClick={withCard(setSettingUp)}>
              Set up…
            </button>
          </>
        )}
        <a class="button" aria-label={`Edit ${title}`} href={links.editor(scenario)}>
          Edit
        </a>
        <IconButton icon="copy" label={`Edit a copy of ${title}`} onClick={() => createScenario({ like: scenario })} />
        <IconButton icon="bin" label={`Delete the scenario ${title}`} onClick={() => setDoubting(true)} />
      </div>
      {settingUp && <SetUp scenario={settingUp} onClose={() => setSettingUp(undefined)} />}
      {doubting && (
        <Confirm
          title={`Delete ${own.title || "Untitled"}?`}
          yes="Delete it"
          no="Keep it"
          onYes={remove}
          onClose={() => setDoubting(false)}
        >
          The scenario will be gone for good. Games of it go on, as each has its own copy.
          {campaign && " The campaign’s other scenarios are kept."}
          {follows.length > 0 &&
            ` A campaign will have nowhere to go after ${follows.join(" or ")}, until you choose another.`}
        </Confirm>
      )}
    </li>
  );
}

/** The host's own scenarios. They are loaded again whenever `changes` grows. */
export function OwnScenarios({ changes = 0 }: { changes?: number }) {
  const [deletions, setDeletions] = useState(0);
  const [all, setAll] = useState(false);
  const { answer, failure } = useAnswer(
    () => host.ask({ type: "list_scenarios" }, "own_scenarios"),
    changes + deletions,
  );
  const scenarios = answer?.scenarios ?? [];
  const campaigns = scenarios.filter((own) => own.begins_campaign);
  const singles = scenarios.filter((own) => !own.begins_campaign);
  const card = (own: OwnScenarioCard) => (
    <OwnScenario
      key={own.scenario}
      own={own}
      others={own.begins_campaign || own.follows.length > 0 ? changes + deletions : 0}
      onDeleted={() => setDeletions((count) => count + 1)}
    />
  );
  return (
    <>
      {campaigns.length > 0 && (
        <section class="own-scenarios" aria-label="Your own campaigns">
          <h2 class="ruled">Your own campaigns</h2>
          <ul class="scenarios">{campaigns.map(card)}</ul>
        </section>
      )}
      {(singles.length > 0 || failure) && (
        <section class="own-scenarios" aria-label="Your own scenarios">
          <h2 class="ruled">Your own scenarios</h2>
          {failure && <p role="alert">{failure}</p>}
          <ul class="scenarios">{singles.slice(0, all ? undefined : FIRST_FEW).map(card)}</ul>
          {!all && singles.length > FIRST_FEW && (
            <button type="button" class="button" onClick={() => setAll(true)}>
              Show all {singles.length}
            </button>
          )}
        </section>
      )}
    </>
  );
}
