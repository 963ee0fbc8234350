import type { Board, VesselLook } from "../protocol";
import { Crest } from "../ui/Crest";
import { sideOf } from "../ui/sides";
import { capitalised } from "../ui/words";

function condition({ hull, full_hull, sails, guns }: VesselLook): string {
  const torn = sails.filter((sail) => sail === "torn").length;
  const left = (what: string, count: number, full: number) => (full > 0 ? [`${what} ${count} of ${full}`] : []);
  return [
    ...left("Hull", hull, full_hull),
    ...left("Sails", sails.filter((sail) => sail !== "gone").length, sails.length).map((words) =>
      torn > 0 ? `${words}, ${torn} torn` : words,
    ),
    ...left("Guns", guns.filter(({ lost }) => !lost).length, guns.length),
  ].join(" · ");
}

export function VesselDetails({ vessel, board }: { vessel: VesselLook; board: Board }) {
  return (
    <div class="figure-details">
      <h2>
        <Crest side={sideOf(board, vessel.side)} named /> {capitalised(vessel.name)}
      </h2>
      <p>{condition(vessel)}</p>
      <p class="quiet">{vessel.notes.join(" · ")}</p>
    </div>
  );
}
