import type { ComponentChildren } from "preact";
import type { Point } from "../../geometry/points";
import { type Random, seeded, times } from "../scatter";
import { disc, star, xy } from "../svg";
import { DEEP, DIRT, FOAM, GRASS, SAND, SHALLOWS } from "./palette";

// Tiles are drawn in tenths of an inch, since browsers round the size of a small one badly.
const TENTH = "scale(0.1)";
const FIELD = 130;

function Tile(props: { id: string; size: Point; fill: string; children: ComponentChildren }) {
  const [width, height] = props.size;
  return (
    <pattern id={props.id} width={width} height={height} patternUnits="userSpaceOnUse" patternTransform={TENTH}>
      <rect x={-1} y={-1} width={width + 2} height={height + 2} fill={props.fill} />
      {props.children}
    </pattern>
  );
}

function marks(seed: number, count: number, margin: number, draw: (at: Point, random: Random) => string): string {
  const random = seeded(seed);
  return times(count, () => draw([random(margin, FIELD - margin), random(margin, FIELD - margin)], random)).join("");
}

const specks = (seed: number, count: number, size: number) =>
  marks(seed, count, 1, (at, random) => disc(at, random(size / 2, size)));
const tuft = (at: Point) => `M${xy(at)}l-.9 -1.5m1.5 1.5l0 -2.1m.6 2.1l.9 -1.5`;
const wave = (at: Point) => `M${xy(at)}q1.3 1.3 2.6 0q1.3 1.3 2.6 0`;
const ripple = (at: Point) => `M${xy(at)}q1.8 -.9 3.6 0t3.6 0`;

/** Ground that is mottled like a wash of paint. */
function Field(props: { id: string; fill: string; seed: number; blot?: string; children: ComponentChildren }) {
  const random = seeded(props.seed);
  const blots = times(16, (i) => ({ x: random(0, FIELD), y: random(0, FIELD), r: random(14, 34), pale: i % 2 === 0 }));
  const wraps = [-FIELD, 0, FIELD].flatMap((dx) => [-FIELD, 0, FIELD].map((dy) => ({ dx, dy })));
  const onTile = (value: number, r: number) => value > -r && value < FIELD + r;
  return (
    <Tile id={props.id} size={[FIELD, FIELD]} fill={props.fill}>
      {blots
        .flatMap((blot) => wraps.map(({ dx, dy }) => ({ ...blot, x: blot.x + dx, y: blot.y + dy })))
        .filter(({ x, y, r }) => onTile(x, r) && onTile(y, r))
        .map(({ x, y, r, pale }) => (
          <circle
            key={`${x} ${y}`}
            cx={x}
            cy={y}
            r={r}
            fill={`url(#${props.blot ?? (pale ? "pale-blot" : "dark-blot")})`}
          />
        ))}
      <g fill="none" stroke-width={0.28} stroke-linecap="round">
        {props.children}
      </g>
    </Tile>
  );
}

/** Rows of boards, stones or tiles, each row offset from the last. */
function Courses(props: { id: string; unit: Point; gap: number; round: number; joint: string; tones: string[] }) {
  const [width, height] = props.unit;
  const [across, down] = [6, 8];
  const random = seeded(width + height);
  const pieces = times(down, (row) => {
    const tones = times(across, () => props.tones[Math.floor(random(0, props.tones.length))]);
    const shift = ((row % 2) / 2 + random(0, 0.25)) * width;
    return times(across + 1, (i) => ({ x: i * width - shift, y: row * height, fill: tones[i % across] }));
  }).flat();
  return (
    <Tile id={props.id} size={[across * width, down * height]} fill={props.joint}>
      {pieces.map(({ x, y, fill }) => (
        <rect
          key={`${x} ${y}`}
          x={x}
          y={y + props.gap / 2}
          width={width - props.gap}
          height={height - props.gap}
          rx={props.round}
          fill={fill}
        />
      ))}
    </Tile>
  );
}

function Blot({ id, colour, strength }: { id: string; colour: string; strength: number }) {
  return (
    <radialGradient id={id}>
      <stop offset={0} stop-color={colour} stop-opacity={strength} />
      <stop offset={1} stop-color={colour} stop-opacity={0} />
    </radialGradient>
  );
}

/** The fills that every table refers to by name. */
export function Textures() {
  const straws = seeded(5);
  const straw = () => `M${xy([straws(0, 30), straws(0, 6)])}l${xy([straws(-0.3, 0.3), straws(2, 4)])}`;
  return (
    <>
      <radialGradient id="sheen" cx={0.36} cy={0.3} r={0.8}>
        <stop offset={0} stop-color="#fff" stop-opacity={0.3} />
        <stop offset={0.5} stop-color="#fff" stop-opacity={0} />
        <stop offset={1} stop-color="#000" stop-opacity={0.3} />
      </radialGradient>
      <Blot id="pale-blot" colour="#fff6c8" strength={0.17} />
      <Blot id="dark-blot" colour="#4a4a1c" strength={0.09} />
      <Field id="grass" fill={GRASS} seed={1}>
        <path d={marks(2, 60, 3, tuft)} stroke="#6f8442" opacity={0.6} />
        <path d={marks(3, 40, 3, tuft)} stroke="#d3db98" opacity={0.6} />
        <path d={specks(4, 260, 0.26)} fill="#6f8442" opacity={0.4} />
        <path d={specks(5, 22, 0.38)} fill="#fbf3cf" opacity={0.85} />
      </Field>
      <Field id="sand" fill={SAND} seed={6}>
        <path d={specks(7, 420, 0.22)} fill="#a9884e" opacity={0.42} />
        <path d={specks(8, 120, 0.3)} fill="#fff8e0" opacity={0.7} />
        <path d={marks(9, 26, 8, ripple)} stroke="#c4a568" opacity={0.45} />
      </Field>
      <Field id="dirt" fill={DIRT} seed={10}>
        <path d={specks(11, 380, 0.3)} fill="#8a6a3c" opacity={0.4} />
        <path d={specks(12, 90, 0.55)} fill="#ead8ae" stroke="#8a6a3c" stroke-width={0.12} opacity={0.8} />
      </Field>
      <Field id="shallows" fill={SHALLOWS} seed={13}>
        <path d={marks(14, 44, 8, ripple)} stroke={FOAM} opacity={0.55} />
      </Field>
      <Blot id="sea-blot" colour="#1d5f7c" strength={0.16} />
      <Field id="deep" fill={DEEP} seed={15} blot="sea-blot">
        <path d={marks(16, 30, 6, wave)} stroke="#b5e0dc" opacity={0.6} stroke-width={0.36} />
        <path d={marks(17, 30, 8, ripple)} stroke="#256a7e" opacity={0.5} />
      </Field>
      <Field id="stream" fill="#4a9598" seed={18} blot="sea-blot">
        <path d={marks(19, 22, 8, ripple)} stroke="#b5e0dc" opacity={0.4} />
      </Field>
      <Courses
        id="floorboards"
        unit={[34, 4.5]}
        gap={0.3}
        round={0}
        joint="#8b6740"
        tones={["#d2aa74", "#c9a06a", "#d8b27e", "#c39a64"]}
      />
      <Courses
        id="decking"
        unit={[60, 4]}
        gap={0.45}
        round={0.2}
        joint="#54402b"
        tones={["#b89a70", "#ab8c62", "#c2a67c", "#a58861"]}
      />
      <Courses
        id="cobbles"
        unit={[4.4, 3.2]}
        gap={0.45}
        round={1.2}
        joint="#a89b82"
        tones={["#cbc0a8", "#c2b69d", "#d3c9b2", "#bfb49f"]}
      />
      <Courses
        id="flagstones"
        unit={[11, 8]}
        gap={0.4}
        round={0.6}
        joint="#8f8878"
        tones={["#c9c2b0", "#bfb8a6", "#d1cab8"]}
      />
      <Courses
        id="tiles"
        unit={[2.8, 4]}
        gap={0.35}
        round={1}
        joint="#7e3a25"
        tones={["#c4653f", "#b95a38", "#cd7249", "#bf6040"]}
      />
      <Courses
        id="slates"
        unit={[5, 3.4]}
        gap={0.3}
        round={0.3}
        joint="#4c5058"
        tones={["#838890", "#787e88", "#8e9298"]}
      />
      <Courses
        id="mud-bricks"
        unit={[7, 3.6]}
        gap={0.3}
        round={0.6}
        joint="#b27e4e"
        tones={["#cf9c68", "#c8935e", "#d4a472"]}
      />
      <Tile id="furrows" size={[10, 7]} fill="#b08d58">
        <path d="M0 6.2H10" stroke="#7d5f34" stroke-width={1.6} opacity={0.6} />
        <path
          d={star([2.5, 2.7], 5, 2.6, 1) + star([7.5, 2.9], 6, 2.3, 0.9)}
          fill="#7fa544"
          stroke="#3f5f28"
          stroke-width={0.25}
        />
      </Tile>
      <Tile id="thatch" size={[30, 9]} fill="#d0ac5e">
        <path d="M0 8.4H30" stroke="#8f6c2e" stroke-width={1.2} opacity={0.45} />
        <path d={times(50, straw).join("")} stroke="#977232" stroke-width={0.2} />
        <path d={times(36, straw).join("")} stroke="#efd690" stroke-width={0.25} />
      </Tile>
    </>
  );
}
