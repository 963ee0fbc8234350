import { useMemo } from "preact/hooks";
import { Figure } from "../art/pieces/Figure";
import { line, place, xy } from "../art/svg";
import { groundAt, isWater } from "../art/terrain/survey";
import { Vessel } from "../art/vessels/Vessel";
import { add, bearing, between, distance, middle, type Point, toward } from "../geometry/points";
import type { Board, BurstCue, Layout, ShotCue, VesselLook } from "../protocol";
import { vesselAt } from "../table/spots";
import { sideOf } from "../ui/sides";
import type { Effect, Stage } from "./stage";

// In inches.
const MUZZLE = 0.7;
const OVERSHOOT = 0.9;
/** How much greater a cannon's smoke and splash are. */
const CANNON = 2.2;

/** What a shot may come down on. */
interface Surroundings {
  table: Layout;
  vessels: VesselLook[];
}

const isWet = ({ table, vessels }: Surroundings, at: Point) => isWater(groundAt(table, at)) && !vesselAt(vessels, at);

/** One of the page's symbols, and the class that moves it. */
function Sprite({ name, at, size, motion }: { name: string; at: Point; size: number; motion: string }) {
  return (
    <g transform={place(at, 0, size)}>
      <use class={motion} href={`#${name}`} />
    </g>
  );
}

function Splash({ at, size }: { at: Point; size: number }) {
  return (
    <>
      <Sprite name="ripple" at={at} size={size} motion="spreading late" />
      <Sprite name="splash" at={at} size={size} motion="spouting late" />
    </>
  );
}

/** A miss falls just beyond its mark. A cannon's goes on until it is clear of the hull. */
function landing({ from, to, hit, heavy }: ShotCue, { vessels }: Surroundings): Point {
  if (hit) return to;
  const beyond = (inches: number) => add(toward(from, to, distance(from, to) + inches), [0.3, -0.45]);
  const hull = heavy ? vesselAt(vessels, to, OVERSHOOT) : undefined;
  let inches = OVERSHOOT;
  while (hull && inches < 2 * hull.length && vesselAt([hull], beyond(inches), OVERSHOOT)) inches += OVERSHOOT;
  return beyond(inches);
}

function Impact({ shot: { hit, heavy }, at, around }: { shot: ShotCue; at: Point; around: Surroundings }) {
  const size = heavy ? CANNON : 1;
  if (hit && heavy) {
    return (
      <>
        <Sprite name="splinters" at={at} size={1.2} motion="spreading late" />
        <Sprite name="fireball" at={at} size={0.9} motion="flash late" />
      </>
    );
  }
  if (hit) return <Sprite name="spark" at={at} size={0.55} motion="flash late" />;
  if (isWet(around, at)) return <Splash at={at} size={0.5 * size} />;
  return <Sprite name="dust" at={at} size={0.35 * size} motion="spouting late" />;
}

function Shot({ shot, around }: { shot: ShotCue; around: Surroundings }) {
  const { from, to, thrown, heavy } = shot;
  const size = heavy ? CANNON : 1;
  const [muzzle, end] = [toward(from, to, MUZZLE), landing(shot, around)];
  const crest = add(between(from, end, 0.5), [0, -distance(from, end) / 3]);
  const flight = thrown ? `M${xy(from)}Q${xy(crest)} ${xy(end)}` : line([muzzle, end]);
  return (
    <g class={heavy ? "heavy" : undefined}>
      <path class="tracer-edge" d={flight} pathLength={1} />
      <path class="tracer" d={flight} pathLength={1} />
      {!thrown && (
        <>
          <Sprite name="powder-smoke" at={toward(from, to, MUZZLE + 0.4 * size)} size={0.5 * size} motion="smoke" />
          <g transform={`${place(muzzle, bearing(from, to), size)} scale(0.55 0.3)`}>
            <use class="flash" href="#fireball" />
          </g>
        </>
      )}
      <Impact shot={shot} at={end} around={around} />
    </g>
  );
}

function Burst({ burst: { at, radius }, around }: { burst: BurstCue; around: Surroundings }) {
  if (isWet(around, at)) return <Splash at={at} size={radius} />;
  return (
    <>
      <Sprite name="black-smoke" at={at} size={0.7 * radius} motion="smoke late" />
      <Sprite name="splinters" at={at} size={0.8 * radius} motion="spreading late" />
      <Sprite name="fireball" at={at} size={0.8 * radius} motion="flash late" />
    </>
  );
}

function draw(effect: Effect, board: Board, around: Surroundings) {
  switch (effect.type) {
    case "shot_cue":
      return <Shot shot={effect} around={around} />;
    case "burst_cue":
      return <Burst burst={effect} around={around} />;
    case "clash":
      return effect.at.map((at) => (
        <Sprite key={xy(at)} name="spark" at={toward(at, middle(effect.at), 0.45)} size={0.42} motion="flash" />
      ));
    case "sink": {
      const { vessel } = effect;
      return (
        <g transform={place(vessel.pose.at, vessel.pose.heading)}>
          <g class="foundering">
            <Vessel vessel={{ ...vessel, pose: { at: [0, 0], heading: 0 } }} side={sideOf(board, vessel.side)} />
          </g>
          {[-0.3, 0, 0.3].map((share) => (
            <Splash key={share} at={[share * vessel.length, 0]} size={vessel.beam * (0.6 - Math.abs(share) / 2)} />
          ))}
        </g>
      );
    }
    case "exit": {
      const { figure, hurt } = effect;
      const side = sideOf(board, figure.side);
      return (
        <g transform={place(figure.at)}>
          <g class={hurt ? "falling" : "leaving"}>
            {side && <Figure figure={{ ...figure, at: [0, 0] }} side={side} />}
          </g>
          {hurt && isWet(around, figure.at) && <Splash at={[0, 0]} size={0.7} />}
        </g>
      );
    }
  }
}

/** It is drawn once, among the vessels as they lay when it began. */
function Art({ effect, board, stage }: { effect: Effect; board: Board; stage: Stage }) {
  return useMemo(() => <>{draw(effect, board, { table: board.table, vessels: stage.vessels.peek() })}</>, [effect]);
}

/** Shots, smoke, splashes and falls. The style sheet moves them. */
export function Effects({ stage, board }: { stage: Stage; board: Board }) {
  return (
    <g class="effects">
      {stage.effects.value.map(({ key, what }) => (
        <Art key={key} effect={what} board={board} stage={stage} />
      ))}
    </g>
  );
}
