import { heart } from "../../geometry/polygons";
import { scatter } from "../scatter";
import { loop } from "../svg";
import { soften } from "./outline";
import { Ferns, type PropName, Strewn } from "./Props";
import { LEAF, WOOD } from "./palette";
import { type FeatureProps, showsAt } from "./survey";

interface Layer {
  name: PropName;
  spacing: number;
  sizes: [number, number];
  turn?: number;
  height?: number;
}

interface Look {
  wash: string;
  strength: number;
  /** Whether people put it there, in which case it is drawn on top of floors and piers. */
  stacked?: boolean;
  ferns?: boolean;
  layers: Layer[];
}

const SCRUB: Look = {
  wash: "#7d7a38",
  strength: 0.38,
  layers: [
    { name: "boulder", spacing: 1.3, sizes: [0.18, 0.36] },
    { name: "bush", spacing: 0.95, sizes: [0.45, 0.85] },
  ],
};

const BROADLEAF: Look = {
  wash: LEAF.dark,
  strength: 0.5,
  layers: [
    { name: "bush", spacing: 1.1, sizes: [0.4, 0.7] },
    { name: "tree", spacing: 1.55, sizes: [1.6, 2.3], height: 0.13 },
  ],
};

const stack = (layer: Layer): Look => ({ wash: WOOD.dark, strength: 0.2, stacked: true, layers: [layer] });

const LOOKS: Record<string, Look> = {
  "rough barrels": stack({ name: "barrel", spacing: 0.74, sizes: [0.66, 0.78], turn: 180 }),
  "rough crates": stack({ name: "crate", spacing: 0.86, sizes: [0.7, 0.92], turn: 18 }),
  "rough tables": stack({ name: "table", spacing: 1.2, sizes: [1.25, 1.35], turn: 180, height: 0.02 }),
  "rough rubble": {
    wash: "#7c7364",
    strength: 0.4,
    layers: [
      { name: "boulder", spacing: 0.5, sizes: [0.14, 0.3] },
      { name: "boulder", spacing: 1, sizes: [0.4, 0.75] },
    ],
  },
  "rough marsh": {
    wash: "#4f8572",
    strength: 0.55,
    layers: [{ name: "reeds", spacing: 0.85, sizes: [0.6, 0.85], turn: 6, height: 0 }],
  },
  "woods jungle": {
    wash: "#3d6a30",
    strength: 0.6,
    ferns: true,
    layers: [
      { name: "tree", spacing: 2.1, sizes: [1.6, 2.3], height: 0.13 },
      { name: "palm", spacing: 2.5, sizes: [1.8, 2.4], turn: 180, height: 0.1 },
    ],
  },
  "woods palms": {
    wash: LEAF.mid,
    strength: 0.5,
    layers: [
      { name: "bush", spacing: 1.2, sizes: [0.35, 0.65] },
      { name: "palm", spacing: 1.65, sizes: [1.8, 2.4], turn: 180, height: 0.12 },
    ],
  },
};

const lookOf = ({ feature }: FeatureProps) =>
  LOOKS[`${feature.kind} ${feature.look}`] ?? (feature.kind === "woods" ? BROADLEAF : SCRUB);

function Wash(props: FeatureProps) {
  const { wash, strength } = lookOf(props);
  const outline = loop(soften(props.feature.points, props.table));
  return (
    <path
      d={outline}
      fill={wash}
      fill-opacity={strength}
      stroke={wash}
      stroke-width={0.06}
      stroke-dasharray=".02 .14"
    />
  );
}

/** The ground beneath woods and rough, which shows exactly where they count. */
export const CoverFloor = (props: FeatureProps) => (lookOf(props).stacked ? null : <Wash {...props} />);

/** What grows or stands in woods and rough. */
export function Cover(props: FeatureProps) {
  const { stacked, ferns, layers } = lookOf(props);
  const { points } = props.feature;
  const placesFor = ({ spacing, sizes }: Omit<Layer, "name">) => {
    const places = scatter(points, spacing, sizes[0] * (stacked ? 0.45 : 0.35));
    return (places.length > 0 ? places : [heart(points)]).filter((place) => stacked || showsAt(props, place));
  };
  return (
    <>
      {stacked && <Wash {...props} />}
      {ferns && <Ferns places={placesFor({ spacing: 1.05, sizes: [0.8, 1.15] })} />}
      {layers.map((layer) => (
        <Strewn key={layer.spacing} {...layer} places={placesFor(layer)} />
      ))}
    </>
  );
}
