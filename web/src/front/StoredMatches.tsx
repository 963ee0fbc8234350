import { useState } from "preact/hooks";
import { continueCampaign } from "../match/start";
import type { StoredMatch } from "../protocol";
import { links } from "../route";
import { Confirm } from "../ui/Confirm";
import { IconButton } from "../ui/Icon";
import { request } from "../ui/notice";
import { roundOf } from "../ui/words";

/** Older games are folded away, so that they do not push the scenarios off the page. */
const FIRST_FEW = 4;

export const when = (seconds: number) =>
  new Date(seconds * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Whether there is more to play, in the game or in its campaign. */
export const goesOn = ({ finished, campaign }: StoredMatch): boolean =>
  !finished || (campaign !== undefined && campaign.leg !== campaign.legs && !campaign.continued);

function whoPlays({ players, real_table }: StoredMatch): string {
  if (real_table) return "At a real table";
  const people = players.filter((player) => player === "person").length;
  if (people === 0) return "The computer alone";
  return people === 1 ? "Against the computer" : `${people} people`;
}

function Row({ stored, onDeleted }: { stored: StoredMatch; onDeleted(): void }) {
  const [doubting, setDoubting] = useState(false);
  const { match, title, round, rounds, finished, last_played, campaign } = stored;
  const remove = async () => {
    if (await request({ type: "delete_match", match })) onDeleted();
  };
  return (
    <li class="stored paper">
      <div>
        <h3>{title}</h3>
        {campaign && (
          <p>
            {campaign.title}: scenario {campaign.leg}
            {campaign.legs > 0 && ` of ${campaign.legs}`}
          </p>
        )}
        <p class="quiet">
          {finished ? stored.result || "Finished" : roundOf(stored.round_word, round, rounds)} · {whoPlays(stored)} ·{" "}
          {when(last_played)}
        </p>
      </div>
      {finished && (
        <a class="button" href={links.replay(match)}>
          Replay
        </a>
      )}
      {!finished && (
        <a class="button primary" href={links.match(match)}>
          Continue
        </a>
      )}
      {finished && goesOn(stored) && (
        <button type="button" class="button primary" onClick={() => continueCampaign(match)}>
          Next scenario
        </button>
      )}
      <IconButton icon="bin" label={`Delete ${title}`} onClick={() => setDoubting(true)} />
      {doubting && (
        <Confirm
          title={`Delete ${title}?`}
          yes="Delete it"
          no="Keep it"
          onYes={remove}
          onClose={() => setDoubting(false)}
        >
          This game and its log will be gone for good, and its links will stop working.
        </Confirm>
      )}
    </li>
  );
}

export function StoredMatches({
  title,
  matches,
  onDeleted,
}: {
  title: string;
  matches: StoredMatch[];
  onDeleted(): void;
}) {
  const [all, setAll] = useState(false);
  if (matches.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 class="ruled">{title}</h2>
      <ul class="stored-matches">
        {matches.slice(0, all ? undefined : FIRST_FEW).map((stored) => (
          <Row key={stored.match} stored={stored} onDeleted={onDeleted} />
        ))}
      </ul>
      {!all && matches.length > FIRST_FEW && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          Show all {matches.length}
        </button>
      )}
    </section>
  );
}
