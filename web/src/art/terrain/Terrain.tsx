import type { ComponentChildren } from "preact";
import type { Feature, Layout } from "../../protocol";
import { Barrier } from "./Barrier";
import { Floor, Walls } from "./Building";
import { Cover, CoverFloor } from "./Cover";
import { Crops, Ground, Lagoon, textureOf } from "./Ground";
import { Hill } from "./Hill";
import { Pyramid } from "./Pyramid";
import { Boat, Rock } from "./Rock";
import { type FeatureProps, isBarrier } from "./survey";

const isCover = ({ kind }: Feature) => kind === "rough" || kind === "woods";
const isCrops = ({ kind, look }: Feature) => (kind === "open" || kind === "rough") && look === "crops";

/** The layers of the drawing, from the ground up. Every feature is passed to each layer in turn. */
const COATS: ((props: FeatureProps) => ComponentChildren)[] = [
  (props) => {
    if (isCrops(props.feature)) return <Crops {...props} />;
    return isCover(props.feature) ? <CoverFloor {...props} /> : <Ground {...props} />;
  },
  (props) =>
    props.feature.kind === "hill" && (props.feature.look === "pyramid" ? <Pyramid {...props} /> : <Hill {...props} />),
  ({ feature }) => feature.kind === "building" && <Floor feature={feature} />,
  (props) => props.feature.kind === "rough" && !isCrops(props.feature) && <Cover {...props} />,
  ({ feature }) => feature.kind === "beach" && feature.look === "rowboat" && <Boat points={feature.points} />,
  (props) => props.feature.kind === "rock" && <Rock {...props} />,
  (props) => isBarrier(props.feature.kind) && <Barrier {...props} />,
  ({ feature }) => feature.kind === "building" && <Walls feature={feature} />,
  (props) => props.feature.kind === "woods" && <Cover {...props} />,
];

/** The ground, and all that is built or grows on it. */
export function Terrain({ table }: { table: Layout }) {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <rect width={table.width} height={table.depth} fill={textureOf(table.ground)} />
      {table.ground === "shallows" && <Lagoon table={table} />}
      {COATS.map((coat) => table.features.map((feature) => coat({ feature, table })))}
    </g>
  );
}
