import { distance, resample, within } from "../../geometry/points";
import { depthIn, edges, oblongRound } from "../../geometry/polygons";
import type { Layout, TerrainKind } from "../../protocol";
import { disc, line, loop } from "../svg";
import { offset, overhang, soften, stretches, type Verge, verges } from "./outline";
import { DEEP, DIRT, FOAM, GRASS, INK, SAND, SHADOW, SHALLOWS, STONE, shadowOf, WOOD } from "./palette";
import { type FeatureProps, groundUnder, isBarrier, isWater } from "./survey";
import { Turned } from "./Turned";

const PAINTS: Partial<Record<TerrainKind, { texture: string; tone: string }>> = {
  open: { texture: "url(#grass)", tone: GRASS },
  beach: { texture: "url(#sand)", tone: SAND },
  road: { texture: "url(#dirt)", tone: DIRT },
  shallows: { texture: "url(#shallows)", tone: SHALLOWS },
  deep_water: { texture: "url(#deep)", tone: DEEP },
};

export const textureOf = (kind: TerrainKind) => PAINTS[kind]?.texture ?? "url(#grass)";

/** Lines that follow a shore, each so many inches out to sea. */
const SURF = [
  { out: -0.2, stroke: "#8a6c38", width: 0.42, opacity: 0.2, dashes: "none" },
  { out: 0.3, stroke: "#e4f5e2", width: 0.6, opacity: 0.3, dashes: "none" },
  { out: 0.08, stroke: FOAM, width: 0.16, opacity: 0.95, dashes: "none" },
  { out: 0, stroke: "#5d6b55", width: 0.035, opacity: 0.7, dashes: "none" },
  { out: 0.42, stroke: FOAM, width: 0.06, opacity: 0.75, dashes: "2.2 .3 .5 .35 1.3 .4" },
  { out: 0.85, stroke: FOAM, width: 0.04, opacity: 0.45, dashes: "1 .6 1.9 .8" },
];

/** A river's edge is drawn with mud instead of surf, and with its current along the banks. */
const BANK: typeof SURF = [
  { out: -0.3, stroke: "#8f7a42", width: 0.7, opacity: 0.45, dashes: "none" },
  { out: -0.1, stroke: "#b79c62", width: 0.3, opacity: 0.9, dashes: "none" },
  { out: 0.05, stroke: "#4f5d40", width: 0.05, opacity: 0.8, dashes: "none" },
  { out: 0.5, stroke: FOAM, width: 0.05, opacity: 0.55, dashes: "1.6 .9 .5 1.4" },
];
const CURRENT = [0.7, 1.5, 2.4, 3.4, 4.4].map((out, i) => ({
  out,
  stroke: i % 2 ? "#1f5f72" : "#cdeee6",
  width: 0.08,
  opacity: 0.5,
  dashes: `${2.6 + i * 0.5} ${1.8 + i * 0.7} .9 ${2.4 - i * 0.3}`,
}));

function Shoreline(props: FeatureProps) {
  const { feature, table } = props;
  const wet = isWater(feature.kind);
  const beside = (verge: Verge) => groundUnder(props, within(table, offset(verge, 0.3), 0.01));
  const rim = verges(soften(feature.points, table));
  const shore = rim.map((verge) => (isWater(beside(verge)) === wet ? undefined : verge));
  const banks = rim.map((verge) => (distance(verge.at, within(table, verge.at)) < 1 ? verge : undefined));
  const river = wet && feature.look === "river";
  const lines = [
    ...(river ? BANK : SURF).map((style) => ({ ...style, along: shore })),
    ...(river && feature.kind === "deep_water" ? CURRENT : []).map((style) => ({ ...style, along: banks })),
  ];
  const whole = overhang(feature.points, table);
  const follow = (along: typeof shore, out: number) => {
    const points = along.map((verge) => verge && offset(verge, wet ? -out : out));
    // Inside a corner the line would cross itself.
    const clear = points.map((point) => (point && Math.abs(depthIn(whole, point)) > out - 0.22 ? point : undefined));
    return stretches(clear).map(line).join("");
  };
  return (
    <g fill="none">
      {lines.map(({ along, out, stroke, width, opacity, dashes }) => (
        <path
          key={out}
          d={follow(along, out)}
          stroke={stroke}
          stroke-width={width}
          stroke-opacity={opacity}
          stroke-dasharray={dashes}
        />
      ))}
    </g>
  );
}

function Pier({ feature }: FeatureProps) {
  const outline = loop(feature.points);
  const posts = edges(feature.points).flatMap((edge) => resample(edge, 2.2).slice(1));
  return (
    <>
      <path d={outline} transform={shadowOf(0.18)} fill={SHADOW} opacity={0.3} />
      <Turned points={feature.points} angle={oblongRound(feature.points).angle + 90} fill="url(#decking)" />
      <path d={outline} fill="none" stroke={WOOD.dark} stroke-width={0.1} />
      <path d={posts.map((at) => disc(at, 0.17)).join("")} fill={WOOD.light} stroke={INK} stroke-width={0.07} />
    </>
  );
}

function Paving({ feature, table }: FeatureProps) {
  const outline = loop(overhang(feature.points, table));
  return (
    <>
      <path d={outline} fill="none" stroke={STONE.dark} stroke-width={0.36} stroke-opacity={0.55} />
      <path
        d={outline}
        fill="none"
        stroke={STONE.light}
        stroke-width={0.26}
        stroke-dasharray=".55 .06"
        stroke-linecap="butt"
      />
      <path d={outline} fill="url(#cobbles)" />
    </>
  );
}

export function Crops({ feature: { points } }: FeatureProps) {
  return (
    <>
      <path d={loop(points)} fill="none" stroke="#8a6c3c" stroke-width={0.24} stroke-opacity={0.7} />
      <Turned points={points} angle={oblongRound(points).angle} fill="url(#furrows)" />
    </>
  );
}

/** The widths of the bands of shallow water, in inches, the widest first. */
const SHOALS = [5.2, 4.2, 3.3, 2.5, 1.8];

/** A table of shallow water darkens away from its islands, which makes them stand out. */
export function Lagoon({ table }: { table: Layout }) {
  const coasts = table.features
    .filter(({ kind }) => !isWater(kind) && !isBarrier(kind))
    .map(({ points }) => loop(overhang(points, table)))
    .join("");
  return (
    <g fill="none">
      <rect width={table.width} height={table.depth} fill={DEEP} opacity={0.6} />
      {SHOALS.map((width) => (
        <path key={width} d={coasts} stroke="#a5dccb" stroke-opacity={0.2} stroke-width={width} />
      ))}
    </g>
  );
}

/** Grass, sand, roads and water. */
export function Ground(props: FeatureProps) {
  const { feature, table } = props;
  const paint = PAINTS[feature.kind];
  if (!paint || feature.look === "rowboat") return null;
  if (feature.kind === "road" && feature.look === "planks") return <Pier {...props} />;
  if (feature.kind === "road" && feature.look === "cobbles") return <Paving {...props} />;
  const outline = loop(soften(feature.points, table));
  return (
    <>
      <g fill="none" stroke={paint.tone} stroke-opacity={0.3}>
        <path d={outline} stroke-width={0.55} />
        <path d={outline} stroke-width={0.25} />
      </g>
      <path
        d={outline}
        fill={feature.look === "river" && feature.kind === "deep_water" ? "url(#stream)" : paint.texture}
      />
      {!isWater(feature.kind) && (
        <path
          d={outline}
          fill="none"
          stroke="#6d5c2c"
          stroke-opacity={0.35}
          stroke-width={0.035}
          stroke-dasharray=".7 .2 .1 .2 1.2 .3"
        />
      )}
      <Shoreline {...props} />
    </>
  );
}
