import type { GunLook, SailLook, VesselLook } from "../../protocol";
import { disc, place, star } from "../svg";
import { CANVAS, INK, WOOD } from "../terrain/palette";

/** A yard's half length, as a share of the beam. It reaches over the water, where no crew can hide it. */
const YARD = 0.82;
/** The masts stand along this share of the length, and a little forward of the middle. */
const SPREAD = 0.74;
const RAKE = 0.05;

/** A sail's path in each state. It bellies to the right from a yard that runs from -100 to 100. */
const CLOTHS: Record<SailLook, string | undefined> = {
  whole: "M0 -96L16 -93Q34 -60 36 0Q34 60 16 93L0 96Q10 0 0 -96Z",
  torn: "M0 -96L14 -92L17 -80L7 -74L22 -62L9 -50L28 -38L30 -22L12 -14L32 -2L10 10L29 26L8 38L13 52L4 60L15 76L0 80Q12 0 0 -96Z",
  gone: undefined,
};

function Sail({ look }: { look: SailLook }) {
  const cloth = CLOTHS[look];
  return (
    <g class={`sail ${look}`} stroke={INK} stroke-width={1.6} stroke-linejoin="round">
      {cloth && <path d={cloth} fill={look === "torn" ? "#d9cdb0" : CANVAS} />}
      {look === "whole" && <path d="M3 -70L25 -68M5 -38L33 -37M5 38L33 37M3 70L25 68" stroke="#b7a583" />}
      <path d={cloth ? "M-2 -100H1L3 0L1 100H-2L-4 0Z" : "M-3 -26L0 -19L3 -29V17L0 12L-3 21Z"} fill={WOOD.dark} />
      <path d={disc([0, 0], 7)} fill={WOOD.mid} />
    </g>
  );
}

export function Sails({ vessel: { sails, length, beam } }: { vessel: VesselLook }) {
  return (
    <>
      {sails.map((look, i) => {
        const share = (i + 0.5) / sails.length - 0.5;
        const size = (beam * YARD * (1 - share * share * 1.3)) / 100;
        return (
          <g key={i} transform={place([(RAKE - share * SPREAD) * length, 0], 0, size)}>
            <Sail look={look} />
          </g>
        );
      })}
    </>
  );
}

export function Gun({ gun: { at, facing, size, lost, ready } }: { gun: GunLook }) {
  return (
    <g
      class={lost ? "gun lost" : "gun"}
      transform={place(at, facing, 0.008 + 0.002 * size)}
      stroke={INK}
      stroke-width={4}
      stroke-linejoin="round"
    >
      {lost ? (
        <>
          <path d={star([8, 0], 7, 44, 22)} fill="#21160d" stroke="none" />
          <path d="M-20 -22L22 12L15 20L-26 -14ZM-14 22L18 -20L25 -14L-7 27Z" fill={WOOD.light} />
        </>
      ) : (
        // A gun that is not ready has been run in.
        <g transform={ready ? undefined : "translate(-26 0)"}>
          <path d="M-28 -29h17v58h-17ZM6 -29h17v58h-17Z" fill={WOOD.dark} />
          <path d="M-34 -21h60v42h-60Z" fill="#a5502c" />
          <path
            d="M-24 -15L72 -10L82 -13V13L72 10L-24 15Q-40 0 -24 -15Z"
            fill={ready ? "#2f3238" : "#83878c"}
            stroke="#100c08"
          />
          <path d="M-20 -6L70 -4" stroke="#aab2b8" />
        </g>
      )}
    </g>
  );
}
