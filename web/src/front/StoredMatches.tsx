import { useState } from "preact/hooks";
import type { StoredMatch } from "../protocol";
import { links } from "../route";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { request } from "../ui/notice";

/** Older games are folded away, so that they do not push the scenarios off the page. */
const FIRST_FEW = 4;

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function company({ players }: StoredMatch): string {
  const people = players.filter((player) => player === "person").length;
  if (people === 0) return "The computer alone";
  return people === 1 ? "Against the computer" : `${people} people`;
}

function Row({ stored, onDeleted }: { stored: StoredMatch; onDeleted(): void }) {
  const [doubting, setDoubting] = useState(false);
  const { match, title, round, rounds, finished, last_played } = stored;
  const remove = async () => {
    setDoubting(false);
    if (await request({ type: "delete_match", match })) onDeleted();
  };
  return (
    <li class="stored paper">
      <div>
        <h3>{title}</h3>
        <p class="quiet">
          {finished ? "Finished" : `Round ${round} of ${rounds}`} · {company(stored)} ·{" "}
          {when.format(last_played * 1000)}
        </p>
      </div>
      <a class={finished ? "button" : "button primary"} href={finished ? links.replay(match) : links.match(match)}>
        {finished ? "Replay" : "Continue"}
      </a>
      <IconButton icon="bin" label={`Delete ${title}`} onClick={() => setDoubting(true)} />
      {doubting && (
        <Dialog title={`Delete ${title}?`} onClose={() => setDoubting(false)}>
          <div class="stack">
            <p>This game and its log will be gone for good.</p>
            <div class="actions">
              <button type="button" class="button" onClick={() => setDoubting(false)}>
                Keep it
              </button>
              <button type="button" class="button primary" onClick={remove}>
                Delete it
              </button>
            </div>
          </div>
        </Dialog>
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
