import { useEffect } from "preact/hooks";
import type { StoredMatch } from "../protocol";
import { links } from "../route";
import { keep, recall } from "../ui/memory";

/** A way back to the last unfinished game, since on a phone the list of them is far down the page. */
export function LatestGame({ matches }: { matches?: StoredMatch[] }) {
  const latest = matches?.find(({ finished }) => !finished);
  // The stored games come after the page is drawn, and the buttons below must not jump when they do.
  const hasOne = matches ? latest !== undefined : recall("has-unfinished") === "true";
  useEffect(() => void keep("has-unfinished", String(hasOne)), [hasOne]);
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
