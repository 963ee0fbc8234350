import { add, boxAbout, distance, type Point, polar, scale } from "../geometry/points";
import type { SiteLook } from "../protocol";
import { Plume, plank } from "./Smoke";
import { scatter, seededBy, times } from "./scatter";
import { disc, line, loop, place, xy } from "./svg";
import { STONE } from "./terrain/palette";

const CHAR = "#2a211b";
const MOST_FLAMES = 10;
/** A gauge with more steps than this is shown as a number, without pips. */
const MOST_PIPS = 8;
const PIP = 11;
const LETTER = 6.2;
const GAUGE_TOP = -12;
const INCHES_A_UNIT = 0.045;

export function FlameSymbol() {
  const tongue =
    "M.06 -.62C.1 -.3 .44 -.2 .42 .14A.42 .36 0 0 1 -.42 .14C-.42 -.04 -.34 -.2 -.26 -.3L-.16 -.08C-.2 -.32 -.1 -.5 .06 -.62Z";
  return (
    <g id="flame">
      <circle r={0.62} fill="#ff9a2e" opacity={0.3} />
      <path d={tongue} fill="#e8541c" stroke="#6d1710" stroke-width={0.04} />
      <path d={tongue} fill="#ffd75e" transform="translate(0 .19) scale(.55)" />
    </g>
  );
}

const groundOf = ({ outline, at }: SiteLook) =>
  outline.length > 2 ? outline : times(8, (i) => add(at, polar(45 * i, 1.2)));

function Fire({ site }: { site: SiteLook }) {
  const ground = groundOf(site);
  const places = scatter(ground, 0.8, 0.25).sort((a, b) => distance(a, site.at) - distance(b, site.at));
  const flames = (places.length > 0 ? places : [site.at]).slice(0, Math.min(2 * site.done + 2, MOST_FLAMES));
  return (
    <>
      <path d={loop(ground)} fill={CHAR} opacity={0.15 + (0.4 * site.done) / Math.max(site.needed, site.done, 1)} />
      {flames.map((at, i) => (
        <g key={xy(at)} transform={place(at, 0, 1.4)}>
          <use class="flame" href="#flame" style={{ animationDelay: `${-0.17 * i}s` }} />
        </g>
      ))}
      <Plume at={site.at} size={1 + flames.length / MOST_FLAMES} />
    </>
  );
}

function Ruin({ site }: { site: SiteLook }) {
  const ground = groundOf(site);
  const random = seededBy(ground);
  const beam = (at: Point) => {
    const half = polar(random(0, 180), random(0.3, 0.6));
    return line([add(at, half), add(at, [-half[0], -half[1]])]);
  };
  const rubble = scatter(ground, 0.9, 0).map((at) => plank(at, random(0, 360), random(0.25, 0.45), 0.22));
  const embers = scatter(ground, 1.1, 0.5).map((at) => disc(at, 0.06));
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d={loop(ground)} fill="#6a6055" stroke="#6a6055" stroke-width={0.6} />
      <path d={loop(ground)} fill="none" stroke={CHAR} stroke-width={0.26} stroke-dasharray="1.1 .6 .4 .7" />
      <path d={scatter(ground, 0.7, 0.4).map(beam).join("")} stroke={CHAR} stroke-width={0.15} />
      <path d={rubble.join("")} fill={STONE.mid} stroke={CHAR} stroke-width={0.04} />
      <path d={embers.join("")} fill="#ff8a2e" />
      <Plume at={site.at} size={0.7} />
    </g>
  );
}

function Ritual({ site }: { site: SiteLook }) {
  return (
    <g transform={place(site.at)}>
      <circle
        r={1.7}
        fill="#9c2b21"
        fill-opacity={0.22}
        stroke="#9c2b21"
        stroke-width={0.1}
        stroke-dasharray=".3 .15"
      />
      {times(4, (i) => (
        <use key={i} href="#flame" transform={place(polar(45 + 90 * i, 1.7), 0, 0.6)} />
      ))}
    </g>
  );
}

const GROUNDS = { fire: Fire, ruin: Ruin, ritual: Ritual, work: () => null };

/** What burns, or lies burnt, beneath the figures. */
export function Sites({ sites }: { sites: SiteLook[] }) {
  return (
    <g>
      {sites.map((site, i) => {
        const Ground = GROUNDS[site.kind];
        return <Ground key={i} site={site} />;
      })}
    </g>
  );
}

function gaugeOf({ kind, at, label, done, needed }: SiteLook) {
  const pips = needed <= MOST_PIPS ? needed : 0;
  const words = needed > MOST_PIPS ? `${label} ${done}/${needed}` : label;
  const size: Point = [Math.max(words.length * LETTER, pips * PIP) + 12, pips > 0 ? 29 : 17];
  return { pips, words, size, at: add(at, [0, kind === "ritual" ? -3 : -2.2]) };
}

const hasGauge = ({ kind }: SiteLook) => kind !== "ruin";

export const gaugeBoxes = (sites: SiteLook[]) =>
  sites
    .filter(hasGauge)
    .map(gaugeOf)
    .map(({ at, size }) =>
      boxAbout(add(at, [0, (GAUGE_TOP + size[1] / 2) * INCHES_A_UNIT]), scale(size, INCHES_A_UNIT)),
    );

function Gauge({ site }: { site: SiteLook }) {
  const { kind, done } = site;
  const { pips, words, size, at } = gaugeOf(site);
  return (
    <g class={`gauge gauge-${kind}`} transform={place(at, 0, INCHES_A_UNIT)}>
      <rect x={-size[0] / 2} y={GAUGE_TOP} width={size[0]} height={size[1]} rx={5} />
      <text y={0.5}>{words}</text>
      {times(pips, (i) => (
        <circle key={i} class={i < done ? "done" : undefined} cx={(i - (pips - 1) / 2) * PIP} cy={9.5} r={4} />
      ))}
    </g>
  );
}

/** Shows how far each task has come, above the figures. */
export function Gauges({ sites }: { sites: SiteLook[] }) {
  return <g>{sites.map((site, i) => hasGauge(site) && <Gauge key={i} site={site} />)}</g>;
}
