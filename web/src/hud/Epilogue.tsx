import type { Board, Briefing, NamedCharacter } from "../protocol";
import { Crest } from "../ui/Crest";
import { Paragraphs } from "../ui/Paragraphs";
import { sideOf } from "../ui/sides";
import { capitalised, counted } from "../ui/words";

/** What each side was told in private, now that it no longer matters. */
export function Briefings({ board, briefings }: { board: Board; briefings: Briefing[] }) {
  if (briefings.length === 0) return null;
  return (
    <section class="epilogue" aria-label="Briefings">
      <h3>What each side was told</h3>
      {briefings.map(({ side, text, aims }) => (
        <details key={side}>
          <summary>
            <Crest side={sideOf(board, side)} /> {capitalised(sideOf(board, side)?.name ?? "")}
          </summary>
          <Paragraphs text={[text, ...aims.map((aim) => `In secret: ${aim}`)].filter(Boolean).join("\n\n")} />
        </details>
      ))}
    </section>
  );
}

/** What a campaign's characters take on to its next scenario. */
export function Characters({ board, characters }: { board: Board; characters: NamedCharacter[] }) {
  const { campaign } = board;
  if (!campaign || characters.length === 0) return null;
  const sides = [...new Set(characters.map(({ side }) => side))];
  return (
    <section class="epilogue" aria-label="Characters">
      <h3>
        {campaign.title}, after {campaign.leg} of {counted(campaign.scenarios.length, "scenario")}
      </h3>
      <div class="casts">
        {sides.map((side) => (
          <ul key={side} aria-label={side}>
            <li>
              <b>{capitalised(side)}</b>
            </li>
            {characters
              .filter((character) => character.side === side)
              .map(({ name, alive, stars, loot }) => (
                <li key={name} class={alive ? undefined : "quiet"}>
                  {name}
                  {!alive && " · dead"}
                  {alive && stars !== undefined && ` · ${counted(stars, board.luck_word)}`}
                  {alive && loot > 0 && ` · ${loot} loot`}
                </li>
              ))}
          </ul>
        ))}
      </div>
    </section>
  );
}
