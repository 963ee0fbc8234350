import { useId } from "preact/hooks";
import { add, bearing, distance, nearest, type Point, polar, toward } from "../../geometry/points";
import { clockwise, distanceToEdge, edges, oblongRound } from "../../geometry/polygons";
import type { Feature } from "../../protocol";
import { line, loop, place, xy } from "../svg";
import { Masonry } from "./Barrier";
import { HutRoof, MudRoof } from "./Dwellings";
import { Ramparts } from "./Fort";
import { INK, MUD, SHADOW, STONE, shadowOf, WOOD } from "./palette";
import { Turned } from "./Turned";

const WALL = 0.26;

const wallOf = (feature: Feature, door: Point) =>
  nearest(edges(clockwise(feature.points)), (edge) => distanceToEdge(edge, door)) ?? [door, door];

/** The outline, with the pen lifted at each door. */
function walls(feature: Feature): string {
  const half = feature.door_width / 2;
  const outline = clockwise(feature.points);
  const strokes = edges(outline).map(([from, to]) => {
    const doors = feature.doors.filter((door) => wallOf(feature, door)[0] === from);
    const gaps = doors
      .map((door) => distance(from, door))
      .sort((a, b) => a - b)
      .map(
        (at) =>
          `L${xy(toward(from, to, Math.max(0, at - half)))}M${xy(toward(from, to, Math.min(distance(from, to), at + half)))}`,
      );
    return `${gaps.join("")}L${xy(to)}`;
  });
  // Going a little way round again closes the first corner.
  const [start, next] = edges(outline)[0] ?? [];
  return start && next ? `M${xy(start)}${strokes.join("")}L${xy(toward(start, next, 0.01))}` : "";
}

const FLOORS: Record<string, string> = {
  stone: "url(#flagstones)",
  mission: "url(#flagstones)",
  hut: "url(#dirt)",
  fort: "url(#dirt)",
  mud_brick: "url(#dirt)",
};

export function Floor({ feature }: { feature: Feature }) {
  const half = feature.door_width / 2;
  const fill = FLOORS[feature.look] ?? "url(#floorboards)";
  const step = fill === FLOORS.hut ? MUD : STONE;
  return (
    <>
      <path
        d={loop(feature.points)}
        transform={shadowOf(0.26)}
        fill={SHADOW}
        stroke={SHADOW}
        stroke-width={WALL}
        opacity={0.24}
      />
      {feature.doors.map((door) => (
        <g key={xy(door)} transform={place(door, bearing(...wallOf(feature, door)))} stroke={INK} stroke-width={0.035}>
          <rect x={0.15 - half} y={-0.66} width={2 * half - 0.3} height={0.4} rx={0.06} fill={step.mid} />
          <rect x={-half} y={-0.42} width={2 * half} height={0.45} rx={0.05} fill={step.light} />
        </g>
      ))}
      <Turned points={feature.points} angle={oblongRound(feature.points).angle} fill={fill} />
    </>
  );
}

export function Walls({ feature }: { feature: Feature }) {
  const path = walls(feature);
  if (feature.look === "fort") return <Ramparts path={path} corners={feature.points} />;
  if (feature.look === "stone") return <Masonry path={path} width={WALL + 0.08} />;
  if (feature.look === "mud_brick") return <Masonry path={path} width={WALL + 0.14} stuff={MUD} />;
  return (
    <g fill="none" stroke-linecap="butt" stroke-linejoin="miter">
      <path d={path} transform={shadowOf(0.12)} stroke={SHADOW} stroke-opacity={0.25} stroke-width={WALL + 0.1} />
      <path d={path} stroke={INK} stroke-width={WALL + 0.1} />
      <path
        d={path}
        stroke={["thatch", "hut"].includes(feature.look) ? WOOD.mid : "#efe2c2"}
        stroke-width={WALL - 0.04}
      />
      <path d={path} stroke={WOOD.dark} stroke-width={WALL} stroke-dasharray=".22 1.3" />
    </g>
  );
}

const ROOFINGS: Record<string, { fill: string; ridge: string }> = {
  thatch: { fill: "url(#thatch)", ridge: "#a8823c" },
  stone: { fill: "url(#slates)", ridge: "#b4b6b6" },
};
const TILES = { fill: "url(#tiles)", ridge: "#dd9468" };
const SUN = 235;
const EAVES = 0.2;

/** A hipped roof over the rectangle round the building, cut to its outline. */
function HippedRoof({ feature }: { feature: Feature }) {
  const clip = useId();
  const { fill, ridge } = ROOFINGS[feature.look] ?? TILES;
  const { centre, angle, length, width } = oblongRound(feature.points);
  const at = (along: number, across: number) => add(centre, add(polar(angle, along), polar(angle + 90, across)));
  const [l, w, r] = [length / 2 + EAVES, width / 2 + EAVES, Math.max(0, length / 2 - width * 0.42)];
  const slopes = [
    { faces: angle, points: [at(l, -w), at(l, w), at(r, 0)] },
    { faces: angle + 90, points: [at(l, w), at(-l, w), at(-r, 0), at(r, 0)] },
    { faces: angle + 180, points: [at(-l, w), at(-l, -w), at(-r, 0)] },
    { faces: angle + 270, points: [at(-l, -w), at(l, -w), at(r, 0), at(-r, 0)] },
  ];
  const ridges =
    [-1, 1].map((end) => line([at(end * l, -w), at(end * r, 0), at(end * l, w)])).join("") +
    line([at(-r, 0), at(r, 0)]);
  const outline = loop(feature.points);
  return (
    <>
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      <path d={outline} fill="none" stroke={INK} stroke-width={2 * EAVES + 0.04} stroke-linejoin="miter" />
      <path d={outline} fill="none" stroke={ridge} stroke-width={2 * EAVES - 0.1} stroke-linejoin="miter" />
      <g clip-path={`url(#${clip})`}>
        {slopes.map(({ faces, points }) => {
          const [sunlit] = polar(faces - SUN, 1);
          return (
            <g key={faces}>
              <Turned points={points} angle={faces - 90} fill={fill} />
              <path
                d={loop(points)}
                fill={sunlit > 0 ? "#fff0c8" : SHADOW}
                opacity={Math.abs(sunlit) * (sunlit > 0 ? 0.16 : 0.32)}
              />
            </g>
          );
        })}
        <path d={ridges} fill="none" stroke={INK} stroke-width={0.24} stroke-opacity={0.7} />
        <path d={ridges} fill="none" stroke={ridge} stroke-width={0.16} />
      </g>
      <path d={outline} fill="none" stroke={INK} stroke-width={0.03} />
      {feature.look === "mission" && (
        <path
          d="M-1 -.17H.25V-.65H.59V-.17H1.05V.17H.59V.65H.25V.17H-1Z"
          transform={place(centre, -90, Math.min(1.2, width / 3.2))}
          fill="#fdf6e3"
          stroke={INK}
          stroke-width={0.06}
        />
      )}
      {!["thatch", "mission"].includes(feature.look) && (
        <g transform={place(at(r * 0.7, -width * 0.17), angle)} stroke={INK} stroke-width={0.04}>
          <path d="M-.32 -.26h.64v.52h-.64Z" fill={STONE.light} />
          <path d="M-.18 -.12h.36v.24h-.36Z" fill={INK} />
        </g>
      )}
    </>
  );
}

const ROOFS: Record<string, typeof HippedRoof> = { hut: HutRoof, mud_brick: MudRoof };

export function Roof({ feature }: { feature: Feature }) {
  const Kind = ROOFS[feature.look] ?? HippedRoof;
  return <Kind feature={feature} />;
}
