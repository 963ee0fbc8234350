import { EMBLEMS } from "../art/pieces/emblems";
import { disc } from "../art/svg";
import type { CardFace, Suit } from "../protocol";

const STEM = "M-1 2Q-1 7 -4 9.6H4Q1 7 1 2Z";

const SUITS: Record<Suit, string[]> = {
  spades: ["M0 -10C4 -5.6 9 -2.6 9 1.8C9 7 2 7.6 0 3.4C-2 7.6 -9 7 -9 1.8C-9 -2.6 -4 -5.6 0 -10Z", STEM],
  hearts: [EMBLEMS.heart],
  diamonds: [EMBLEMS.diamond],
  clubs: [disc([0, -5], 4.6), disc([-4.9, 1.8], 4.6), disc([4.9, 1.8], 4.6), disc([0, 0], 2), STEM],
};

/** A playing card's rank and suit. */
export function Pip({ card: { suit, rank, title } }: { card: CardFace }) {
  return (
    <span class={`pip suit-${suit}`} role="img" aria-label={title}>
      {rank}
      <svg viewBox="-11 -11 22 22" aria-hidden="true">
        {suit && SUITS[suit].map((path) => <path key={path} d={path} />)}
      </svg>
    </span>
  );
}
