import { useState } from "preact/hooks";
import { startDailyBattle } from "../match/start";
import type { DailyBattle, NextGame, StoredMatch, WinOrLoss } from "../protocol";
import { links } from "../route";
import { PLAYERS } from "../ui/words";
import { playAgainst, today } from "./record";

const ENDINGS: Record<WinOrLoss, string> = { won: "You won it.", lost: "You lost it.", drawn: "You drew it." };

function Daily({ daily, matches }: { daily: DailyBattle; matches: StoredMatch[] }) {
  const [busy, setBusy] = useState(false);
  const begun = matches.find(({ scenario, finished }) => !finished && scenario === daily.scenario);
  const start = async () => {
    setBusy(true);
    await startDailyBattle(today());
    setBusy(false);
  };
  const standing = [
    daily.ending ? ENDINGS[daily.ending] : "A new one each day, the same for everybody.",
    daily.days_running > 1 && `${daily.days_running} days running.`,
  ];
  return (
    <li class="next-game paper">
      <div>
        <h3>Battle of the day</h3>
        <p>
          {daily.game} · {new Date().toLocaleDateString(undefined, { day: "numeric", month: "long" })}
        </p>
        <p class="quiet" aria-live="polite">
          {busy ? "Drawing the map, and evening the sides…" : standing.filter(Boolean).join(" ")}
        </p>
      </div>
      {begun ? (
        <a class="button primary" href={links.match(begun.match)}>
          Fight on
        </a>
      ) : (
        <button type="button" class={daily.ending ? "button" : "button primary"} disabled={busy} onClick={start}>
          {daily.ending ? "Fight it again" : "Fight it"}
        </button>
      )}
    </li>
  );
}

function Suggestion({ next }: { next: NextGame }) {
  return (
    <li class="next-game paper">
      <div>
        <h3>{next.title}</h3>
        <p>Against the {PLAYERS[next.against]}</p>
        <p class="quiet">{next.reason}</p>
      </div>
      <button
        type="button"
        class="button primary"
        aria-label={`Try it: ${next.title}`}
        onClick={() => playAgainst(next)}
      >
        Try it
      </button>
    </li>
  );
}

export function PlayNext({ daily, next, matches }: { daily: DailyBattle; next: NextGame[]; matches: StoredMatch[] }) {
  return (
    <section aria-label="What to try next">
      <h2 class="ruled">What to try next</h2>
      <ul class="play-next">
        <Daily daily={daily} matches={matches} />
        {next.map((game) => (
          <Suggestion key={game.scenario} next={game} />
        ))}
      </ul>
    </section>
  );
}
