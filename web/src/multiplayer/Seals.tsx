import type { Seal } from "../protocol";

/** Enough of a hash to note down, or to compare by eye. */
const GLIMPSE = 12;

/** The promise that the dice were fixed before play: the seed's hash, and at the end the seed. */
export function Seals({ seals, open }: { seals: Seal[]; open?: boolean }) {
  const latest = seals.at(-1);
  if (!latest) return null;
  return (
    <details class="seals" open={open}>
      <summary>
        Fair dice: {latest.seed ? "the seed is" : "sealed as"}{" "}
        <code>{(latest.seed ?? latest.hash).slice(0, GLIMPSE)}…</code>
      </summary>
      <p>
        Every roll that the program makes comes from a secret seed. Its SHA-256 hash is shown from the start, and the
        seed at the end, when <code>./run replay --verify</code> can check each roll in the downloaded game.
      </p>
      {seals.map(({ hash, seed }) => (
        <dl key={hash}>
          <dt>Hash</dt>
          <dd>
            <code>{hash}</code>
          </dd>
          <dt>Seed</dt>
          <dd>{seed ? <code>{seed}</code> : "Secret until the game is over"}</dd>
        </dl>
      ))}
    </details>
  );
}
