import { Figure } from "../art/pieces/Figure";
import { disc, line, place, xy } from "../art/svg";
import { Vessel } from "../art/vessels/Vessel";
import { add, bearing, between, distance, middle, toward } from "../geometry/points";
import type { ShotCue, SideLook } from "../protocol";
import type { Effect, Stage } from "./stage";

const SMOKE = disc([0, 0], 0.34) + disc([0.36, -0.14], 0.28) + disc([0.4, 0.2], 0.24) + disc([0.72, 0.02], 0.2);
const CLOUD =
  [0, 1, 2, 3, 4, 5]
    .map((i) => disc([Math.cos(i * 1.05) * 0.55, Math.sin(i * 1.05) * 0.55], 0.42 + (i % 2) * 0.1))
    .join("") + disc([0, 0], 0.4);
const MUZZLE = 0.7;
/** How much greater a cannon's smoke and splash are. */
const CANNON = 2.2;

function Shot({ from, to, thrown, hit, heavy }: ShotCue) {
  const muzzle = toward(from, to, MUZZLE);
  const end = hit ? to : add(toward(from, to, distance(from, to) + 0.9), [0.3, -0.45]);
  const crest = add(between(from, end, 0.5), [0, -distance(from, end) / 3]);
  const flight = thrown ? `M${xy(from)}Q${xy(crest)} ${xy(end)}` : line([muzzle, end]);
  const size = heavy ? CANNON : 1;
  return (
    <g class={heavy ? "heavy" : undefined}>
      <path class="tracer-edge" d={flight} pathLength={1} />
      <path class="tracer" d={flight} pathLength={1} />
      {!thrown && (
        <g transform={place(muzzle, bearing(from, to), size)}>
          <path class="smoke" d={SMOKE} />
          <g transform="scale(0.5 0.3)">
            <use class="flash" href="#spark" />
          </g>
        </g>
      )}
      <g transform={place(end, 0, size * (hit ? 0.55 : 0.4))}>
        {hit ? <use class="flash late" href="#spark" /> : <path class="smoke late" d={CLOUD} />}
      </g>
    </g>
  );
}

function Art({ effect, sides }: { effect: Effect; sides: SideLook[] }) {
  switch (effect.type) {
    case "shot_cue":
      return <Shot {...effect} />;
    case "burst_cue":
      return (
        <g transform={place(effect.at, 0, effect.radius * 0.75)}>
          <path class="smoke late" d={CLOUD} />
          <use class="flash late" href="#spark" />
        </g>
      );
    case "clash":
      return (
        <>
          {effect.at.map((at) => (
            <g key={xy(at)} transform={place(toward(at, middle(effect.at), 0.45), 0, 0.42)}>
              <use class="flash" href="#spark" />
            </g>
          ))}
        </>
      );
    case "sink": {
      const { vessel } = effect;
      return (
        <g transform={place(vessel.pose.at, vessel.pose.heading)}>
          <g class="foundering">
            <Vessel vessel={{ ...vessel, pose: { at: [0, 0], heading: 0 } }} side={sides[vessel.side ?? -1]} />
          </g>
          <g transform={`scale(${vessel.length / 4} ${vessel.beam / 3})`}>
            <path class="smoke late" d={CLOUD} />
          </g>
        </g>
      );
    }
    case "exit": {
      const side = sides[effect.figure.side];
      return (
        <g transform={place(effect.figure.at)}>
          <g class={effect.hurt ? "falling" : "leaving"}>
            {side && <Figure figure={{ ...effect.figure, at: [0, 0] }} side={side} />}
          </g>
        </g>
      );
    }
  }
}

/** Shots, smoke and falls. The style sheet moves them. */
export function Effects({ stage, sides }: { stage: Stage; sides: SideLook[] }) {
  return (
    <g class="effects">
      {stage.effects.value.map(({ key, what }) => (
        <Art key={key} effect={what} sides={sides} />
      ))}
    </g>
  );
}
