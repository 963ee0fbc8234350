import { disc } from "../art/svg";

/** For each face, its pips on a grid of nine. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pip = (cell: number) => disc([((cell % 3) - 1) * 5.4, (Math.floor(cell / 3) - 1) * 5.4], 2.1);

export function Dice({ faces, needs, sides = 6 }: { faces: number[]; needs?: number; sides?: number }) {
  const outcome = (face: number) => (needs === undefined ? "" : face >= needs ? "scored" : "missed");
  const spotted = sides <= PIPS.length && faces.every((face) => PIPS[face - 1]);
  return (
    <span class="dice" role="img" aria-label={`Dice: ${faces.join(", ")}`}>
      {faces.map((face, i) => (
        <svg key={i} class={`die ${outcome(face)}`} viewBox="-12 -12 24 24" aria-hidden="true">
          <rect x={-11} y={-11} width={22} height={22} rx={4.5} />
          {spotted ? <path d={PIPS[face - 1]?.map(pip).join("")} /> : <text y={4}>{face}</text>}
        </svg>
      ))}
    </span>
  );
}
