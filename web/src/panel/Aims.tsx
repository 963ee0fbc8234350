import type { Board, Relation, Score, SideLook, Stance } from "../protocol";
import { Crest } from "../ui/Crest";
import { sideOf } from "../ui/sides";
import { capitalised } from "../ui/words";

export function AimPoints({ points, most }: { points: number; most?: number }) {
  return (
    <b class="aim-points">
      {points}
      {most !== undefined && most > 0 && <small> / {most}</small>}
    </b>
  );
}

/** What a side is playing for, and how each aim stands. */
export function Aims({ side, score, secrets = [] }: { side: SideLook; score: Score; secrets?: string[] }) {
  if (score.secret) return <p class="quiet">Their aims are secret until the end.</p>;
  const worded = side.aims.length === score.lines.length;
  const isAbout = (label: string) => (aim: string) => aim.startsWith(`${label}:`) || aim.startsWith(`${label} (`);
  const wordsFor = (label: string, i: number) =>
    (worded ? side.aims[i] : [...side.aims, ...secrets].find(isAbout(label))) ?? label;
  return (
    <ul class="aims">
      {score.lines.map(({ label, points, most, standing }, i) => (
        <li key={i}>
          <span>
            {capitalised(wordsFor(label, i))} {secrets.some(isAbout(label)) && <small>(secret)</small>}{" "}
            {standing && <small>({standing})</small>}
          </span>
          <AimPoints points={points} most={most} />
        </li>
      ))}
    </ul>
  );
}

const STANCES: [Stance, string][] = [
  ["allies", "Allied with"],
  ["peace", "At peace with"],
  ["war", "At war with"],
];

/** How a side stands with each of the others. */
export function Stances({ board, relations, side }: { board: Board; relations: Relation[]; side: number }) {
  return (
    <ul class="stances">
      {STANCES.map(([stance, words]) => {
        const others = relations
          .filter((relation) => relation.stance === stance && relation.sides.includes(side))
          .flatMap(({ sides }) => sides.filter((other) => other !== side));
        return (
          others.length > 0 && (
            <li key={stance}>
              <b>{words}</b>
              {others.map((other) => (
                <span key={other}>
                  <Crest side={sideOf(board, other)} /> {sideOf(board, other)?.name}
                </span>
              ))}
            </li>
          )
        );
      })}
    </ul>
  );
}
