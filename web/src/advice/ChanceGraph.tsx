import { line } from "../art/svg";
import type { Point } from "../geometry/points";
import type { Board, Moment, PostMortem } from "../protocol";
import { Crest } from "../ui/Crest";
import { sideClass, teamsOf } from "../ui/sides";
import { capitalised } from "../ui/words";

const PLOT = { left: 34, top: 14, width: 356, height: 150 };
const MOST_ROUND_LABELS = 12;
/** So that the lines are told apart in grey. */
const DASHES = ["", "7 4", "2 4", "10 3 2 3", "4 2", "1 6"];

/** Each team's chance of winning, order by order, with the turning points numbered. */
export function ChanceGraph({ board, review }: { board: Board; review: PostMortem }) {
  const { moments, turning_points } = review;
  const last = moments.at(-1);
  if (!last) return null;
  const across = (orders: number) => PLOT.left + (PLOT.width * orders) / Math.max(1, last.orders);
  const down = (chance: number) => PLOT.top + (PLOT.height * (100 - chance)) / 100;
  const placeOf = ({ orders, chances }: Moment, side: number): Point => [across(orders), down(chances[side] ?? 0)];
  const starts = moments.filter(({ round }, i) => round !== moments[i - 1]?.round);
  const labelled = starts.filter((_, i) => i % Math.ceil(starts.length / MOST_ROUND_LABELS) === 0);
  const teams = teamsOf(board.sides).map(([first = 0], i) => ({ first, side: board.sides[first], dashes: DASHES[i] }));
  const story = teams.map(
    ({ first, side }) => `${side?.team ?? side?.name}: from ${moments[0]?.chances[first]}% to ${last.chances[first]}%`,
  );
  return (
    <figure class="chance-graph">
      <svg viewBox="0 0 400 200" role="img" aria-label={`The chance of winning. ${story.join("; ")}.`}>
        {[0, 50, 100].map((chance) => (
          <g key={chance}>
            <path class="rule" d={`M${PLOT.left} ${down(chance)}h${PLOT.width}`} />
            <text x={PLOT.left - 4} y={down(chance) + 4} text-anchor="end">
              {chance}%
            </text>
          </g>
        ))}
        {labelled.map(({ orders, round }) => (
          <g key={round}>
            <path class="rule" d={`M${across(orders)} ${PLOT.top}v${PLOT.height + 4}`} />
            <text x={across(orders)} y={down(0) + 17} text-anchor="middle">
              {round}
            </text>
          </g>
        ))}
        <text x={PLOT.left + PLOT.width / 2} y={196} text-anchor="middle">
          {capitalised(board.round_word)}
        </text>
        {teams.map(({ first, side, dashes }) => {
          const course = line(moments.map((moment) => placeOf(moment, first)));
          return (
            <g key={first} class={`course ${sideClass(side)}`} stroke-dasharray={dashes}>
              <path class="course-edge" d={course} />
              <path d={course} />
            </g>
          );
        })}
        {turning_points.map(({ orders, side, cause }, i) => {
          const [x, y] = placeOf(moments.find((moment) => moment.orders > orders) ?? last, side);
          return (
            <g key={orders} class="turning" transform={`translate(${x} ${y})`}>
              <rect x={-8} y={-8} width={16} height={16} rx={cause === "luck" ? 8 : 1} />
              <text y={4} text-anchor="middle">
                {i + 1}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption>
        {teams.map(({ first, side, dashes }) => (
          <span key={first}>
            <svg
              class={`sample course ${sideClass(side)}`}
              viewBox="0 0 28 8"
              stroke-dasharray={dashes}
              aria-hidden="true"
            >
              <path class="course-edge" d="M1 4h26" />
              <path d="M1 4h26" />
            </svg>{" "}
            <Crest side={side} /> {capitalised(side?.team ?? side?.name ?? "")}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
