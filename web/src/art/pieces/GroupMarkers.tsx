import { boxAbout, nearest, type Point, scale } from "../../geometry/points";
import type { Badge, FigureLook, GroupLook, SideLook } from "../../protocol";
import { sideClass } from "../../ui/sides";
import { place } from "../svg";

/** The distance from one badge to the next, in units of which a badge is 21 across. */
const PITCH = 24;
const COUNT = 13;
const HEIGHT = 28;
const INCHES_A_UNIT = 0.042;
const CLEARANCE = 0.9;

const widthOf = (badges: Badge[]) =>
  badges.reduce((sum, { count }) => sum + PITCH + (count === undefined ? 0 : COUNT), 0);

interface Props {
  sides: SideLook[];
  groups: GroupLook[];
  figures: FigureLook[];
}

/** Above the group, or below it at the table's top edge. A group with no badges has no marker. */
function markerPlace({ id, badges }: GroupLook, figures: FigureLook[]): Point | undefined {
  const members = badges.length > 0 ? figures.filter(({ group, fallen }) => group === id && !fallen) : [];
  const [top, foot] = [1, -1].map((way) => nearest(members, ({ at }) => way * at[1]));
  if (!top || !foot) return undefined;
  const above = top.at[1] - top.radius - CLEARANCE;
  return above > 0 ? [top.at[0], above] : [foot.at[0], foot.at[1] + foot.radius + CLEARANCE];
}

export const markerBoxes = (groups: GroupLook[], figures: FigureLook[]) =>
  groups.flatMap((group) => {
    const at = markerPlace(group, figures);
    return at ? boxAbout(at, scale([widthOf(group.badges), HEIGHT], INCHES_A_UNIT)) : [];
  });

/** What is true of a whole group, on one marker. */
export function GroupMarkers({ sides, groups, figures }: Props) {
  const marker = (group: GroupLook) => {
    const { id, side, badges } = group;
    const at = markerPlace(group, figures);
    if (!at) return null;
    const width = widthOf(badges);
    return (
      <g
        key={id}
        class={`group-marker ${sideClass(sides[side])}`}
        data-group={id}
        transform={place(at, 0, INCHES_A_UNIT)}
      >
        <rect x={-width / 2 - 3} y={-HEIGHT / 2} width={width + 6} height={HEIGHT} rx={HEIGHT / 2} />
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
