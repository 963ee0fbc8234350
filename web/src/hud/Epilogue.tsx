import type { Board, Briefing, NamedCharacter, Sequel } from "../protocol";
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

/** What comes of this result, and how the campaign's earlier games went. */
export function StorySoFar({ board, sequel }: { board: Board; sequel?: Sequel }) {
  const { campaign } = board;
  if (!campaign || !sequel) return null;
  const of = campaign.scenarios.length > 0 ? ` of ${campaign.scenarios.length}` : "";
  return (
    <section class="epilogue story-so-far" aria-label="The campaign">
      <h3>
        {campaign.title}: {sequel.scenario === undefined ? "the end" : `after scenario ${campaign.leg}${of}`}
      </h3>
      {sequel.story && <Paragraphs text={sequel.story} />}
      {campaign.played.length > 0 && (
        <ol class="legs quiet" aria-label="Earlier games">
          {campaign.played.map(({ title, result }, i) => (
            <li key={i}>
              {title} · {result}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

/** What a campaign's characters take on to its next scenario, with those who fell in its earlier ones. */
export function Characters({ board, present }: { board: Board; present: NamedCharacter[] }) {
  const isAbsent = ({ name, side }: NamedCharacter) => !present.some((one) => one.name === name && one.side === side);
  const fallen = board.campaign?.characters.filter((one) => !one.alive && isAbsent(one)) ?? [];
  const characters = [...present, ...fallen];
  if (!board.campaign || characters.length === 0) return null;
  const sides = [...new Set(characters.map(({ side }) => side))];
  return (
    <section class="epilogue" aria-label="Characters">
      <h3>The roll call</h3>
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
