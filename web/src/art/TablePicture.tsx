import { useMemo } from "preact/hooks";
import type { ScenarioCard } from "../protocol";
import { Areas } from "./Areas";
import { facings } from "./pieces/facings";
import { Pieces } from "./pieces/Pieces";
import { Roofs } from "./Roofs";
import { Labels } from "./terrain/Labels";
import { Terrain } from "./terrain/Terrain";
import { Fleet } from "./vessels/Fleet";

/** A scenario as it is set up, to look at. */
export function TablePicture({ scenario: { board, scene } }: { scenario: ScenarioCard }) {
  const { table } = board;
  return useMemo(
    () => (
      <svg
        class="table-picture"
        viewBox={`0 0 ${table.width} ${table.depth}`}
        preserveAspectRatio="xMidYMid slice"
        role="img"
        aria-label={`The table of ${board.title}`}
      >
        <Terrain table={table} />
        <Roofs table={table} visits={scene.figures.map(({ at }) => at)} />
        <Areas board={board} />
        <Labels table={table} />
        <Fleet board={board} vessels={scene.vessels} />
        <Pieces
          sides={board.sides}
          scene={scene}
          things={scene.things}
          figures={scene.figures}
          facings={facings(scene.figures)}
        />
      </svg>
    ),
    [board.scenario],
  );
}
