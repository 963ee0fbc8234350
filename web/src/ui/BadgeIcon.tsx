import { BadgeMark } from "../art/pieces/Badges";
import type { Badge } from "../protocol";

/** A badge among words. It is `named` for screen readers where its label does not stand beside it. */
export function BadgeIcon({ badge, named }: { badge: Badge; named?: boolean }) {
  return (
    <svg class="badge" viewBox="-12 -12 27 27" role="img" aria-label={badge.label} aria-hidden={!named}>
      <BadgeMark badge={badge} />
    </svg>
  );
}
