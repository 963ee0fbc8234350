import type { StoredMatch } from "../protocol";
import { links } from "../route";
import { useLastKnown } from "../ui/memory";

/** A way back to the last unfinished game, since on a phone the list of them is far down the page. */
export function LatestGame({ matches }: { matches?: StoredMatch[] }) {
  const latest = matches?.find(({ finished }) => !finished);
  const hasOne = useLastKnown("has-unfinished", matches && latest !== undefined);
  if (!hasOne) return null;
  return (
    <div class="latest-game">
      {latest && (
        <a class="button" href={links.match(latest.match)} title={latest.title}>
          Go back to your last game
        </a>
      )}
    </div>
  );
}
