import { useMemo } from "preact/hooks";
import { polar } from "../../geometry/points";
import type { FigureLook, SideLook } from "../../protocol";
import { posed } from "../posed";
import { place, star } from "../svg";
import { BadgeMark } from "./Badges";
import { isBeast } from "./Beasts";
import { FEATURES, likenessOf, OUTFITS, partsOf } from "./dress";
import { EMBLEMS } from "./emblems";
import type { Facing } from "./facings";
import { Drawing, facingId, OUTLINE } from "./Parts";

/** A figure is drawn on a base of this radius, and scaled. */
const RADIUS = 50;
const RIDER = 0.76;
const LARGER_THAN_LIFE = "translate(0 -4) scale(1.16)";
/** The edge of the base, but for where the head and the emblem are. */
const RIM = "M-33 -25A41.5 41.5 0 0 0 -22 35M33 -25A41.5 41.5 0 0 1 22 35";
const CHILD = "scale(0.72)";
const LYING = "scale(1 0.7) rotate(-80)";

const ON_THE_CHEST = new Map(
  Object.entries(EMBLEMS).map(([name, path]) => [name, posed(path, { at: [0, 26], size: 2.05 })]),
);

const hrefOf = (id: string, facing: Facing) => `#${facingId(id, facing)}`;

/** What a figure is to the order being given. */
export type Role = "idle" | "ready" | "selected" | "spent" | "target";

export function FigureSymbols() {
  return (
    <>
      <path id="braid" d={star([0, 0], 14, 70, 57)} fill="#ffd24d" stroke={OUTLINE} stroke-width={3.6} />
      {Object.entries(OUTFITS).flatMap(([dress, outfit]) => [
        <Drawing key={dress} id={`dress-${dress}`} parts={partsOf(outfit, false)} />,
        <Drawing key={`${dress}-leader`} id={`dress-${dress}-leader`} parts={partsOf(outfit, true)} />,
      ])}
      {Object.entries(FEATURES).map(([name, parts]) => (
        <Drawing key={name} id={`feature-${name}`} parts={parts} outline={2.4} />
      ))}
    </>
  );
}

interface FigureProps {
  figure: FigureLook;
  side: SideLook;
  /** The side that gives its orders, if that is another. */
  commander?: SideLook;
  /** The class that gives its team's colour. */
  team?: string;
  facing?: Facing;
  role?: Role;
}

/** All but the emblem is mirrored to face the enemy. */
function Bust({ figure: { id, name, named, leader, dress, silhouette }, side, team, facing = 1 }: FigureProps) {
  const likeness = named ? likenessOf(name) : undefined;
  const { skins } = OUTFITS[dress];
  return (
    <>
      <use
        href={hrefOf(`dress-${dress}${leader ? "-leader" : ""}`, facing)}
        style={{
          color: skins[(likeness?.number ?? id) % skins.length],
          "--hair": likeness?.hair,
          "--plume": likeness?.plume,
        }}
      />
      {likeness && dress !== "lady" && <use href={hrefOf(`feature-${likeness.feature}`, facing)} />}
      {team && <path class={`team-ring ${team}`} d={RIM} />}
      <path class="emblem" d={ON_THE_CHEST.get(side.emblem)} />
      {silhouette !== "unarmed" && <use href={hrefOf(`weapon-${silhouette}`, facing)} />}
    </>
  );
}

function Person(props: FigureProps) {
  const { figure, facing = 1 } = props;
  const { leader, mounted } = figure;
  return (
    <>
      <circle class="shadow" cx={6} cy={9} r={RADIUS} />
      {leader && <use href="#braid" />}
      <circle class="base" r={RADIUS - 2} />
      {mounted && <use href={hrefOf("horse", facing)} />}
      <g transform={mounted ? place([-8 * facing, -18], 0, RIDER) : leader ? LARGER_THAN_LIFE : undefined}>
        <Bust {...props} />
      </g>
    </>
  );
}

/** A herd grazes both ways, so each beast is turned by its number. */
function Beast({ figure: { id, shape }, facing = 1 }: FigureProps) {
  return (
    <>
      <circle class="pasture" r={RADIUS - 4} />
      <use href={hrefOf(`beast-${shape}`, shape === "beast" ? facing : id % 2 ? 1 : -1)} />
    </>
  );
}

function Token(props: FigureProps) {
  const { figure, commander, facing = 1 } = props;
  const { shape, fallen, badges } = figure;
  return (
    <>
      <g class={fallen ? "fallen" : undefined} transform={fallen ? LYING : shape === "child" ? CHILD : undefined}>
        {isBeast(shape) ? <Beast {...props} /> : <Person {...props} />}
      </g>
      {commander && (
        <g class={`commanded side-${commander.colour}`}>
          <circle class="commanded-ring" r={RADIUS - 2} />
          <circle class="roundel" cx={38 * facing} cy={32} r={19} />
          <path class="emblem" d={EMBLEMS[commander.emblem]} transform={place([38 * facing, 32], 0, 1.3)} />
        </g>
      )}
      {badges.map((badge, i) => {
        // Down the side that has no weapon, clear of the hat and the emblem.
        const [x, y] = polar(150 + 40 * i, 50);
        return (
          <g key={i} transform={place([x * facing, y], 0, 1.6)}>
            <BadgeMark badge={badge} />
          </g>
        );
      })}
    </>
  );
}

export function Figure(props: FigureProps) {
  const { figure, side, commander, facing, role = "idle" } = props;
  const { name, named, dress, silhouette, shape, leader, mounted, fallen, badges } = figure;
  const look = [
    named && name,
    dress,
    silhouette,
    shape,
    leader,
    mounted,
    fallen,
    ...badges.flatMap(({ icon, count }) => [icon, count]),
  ].join();
  const token = useMemo(() => <Token {...props} />, [look, side, commander, facing, props.team]);
  return (
    <g
      class={`figure side-${side.colour} ${role}`}
      data-figure={figure.id}
      transform={place(figure.at, 0, figure.radius / RADIUS)}
    >
      {token}
    </g>
  );
}
