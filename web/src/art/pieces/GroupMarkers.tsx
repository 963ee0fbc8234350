import { nearest } from "../../geometry/points";
import type { Badge, FigureLook, GroupLook, SideLook } from "../../protocol";
import { sideClass } from "../../ui/sides";
import { place } from "../svg";

/** A badge is 21 across, and this many of those units apart from the next. */
const PITCH = 24;
const COUNT = 13;
const INCHES_A_UNIT = 0.042;
const CLEARANCE = 0.9;

const widthOf = (badges: Badge[]) =>
  badges.reduce((sum, { count }) => sum + PITCH + (count === undefined ? 0 : COUNT), 0);

interface Props {
  sides: SideLook[];
  groups: GroupLook[];
  figures: FigureLook[];
}

/** What is true of a whole group, on one marker above it, or below it at the table's top edge. */
export function GroupMarkers({ sides, groups, figures }: Props) {
  const marker = ({ id, side, badges }: GroupLook) => {
    const members = badges.length > 0 ? figures.filter(({ group, fallen }) => group === id && !fallen) : [];
    const [top, foot] = [1, -1].map((way) => nearest(members, ({ at }) => way * at[1]));
    if (!top || !foot) return null;
    const above = top.at[1] - top.radius - CLEARANCE;
    const [x, y] = above > 0 ? [top.at[0], above] : [foot.at[0], foot.at[1] + foot.radius + CLEARANCE];
    const width = widthOf(badges);
    return (
      <g
        key={id}
        class={`group-marker ${sideClass(sides[side])}`}
        data-group={id}
        transform={place([x, y], 0, INCHES_A_UNIT)}
      >
        <rect x={-width / 2 - 3} y={-14} width={width + 6} height={28} rx={14} />
        {badges.map(({ icon, count }, i) => (
          <g key={i} transform={place([widthOf(badges.slice(0, i)) + (PITCH - width) / 2, 0])}>
            <use href={`#badge-${icon}`} />
            <text x={12} y={7}>
              {count}
            </text>
          </g>
        ))}
      </g>
    );
  };
  return <g>{groups.map(marker)}</g>;
}
