import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useWhenIdle } from "../front/useWhenIdle";
import type { Sketch } from "../protocol";
import { sidesOf } from "../ui/sides";
import { Areas } from "./Areas";
import { Labels } from "./labels/Labels";
import { facings } from "./pieces/facings";
import { Pieces } from "./pieces/Pieces";
import { Roofs } from "./Roofs";
import { Terrain } from "./terrain/Terrain";
import { Fleet } from "./vessels/Fleet";
import { Wrecks } from "./vessels/Wreckage";

export function TableArt({ board, scene }: Sketch) {
  const [{ table }, { figures, things, vessels }] = [board, scene];
  return (
    <>
      <Terrain table={table} />
      <Roofs table={table} visits={figures.map(({ at }) => at)} />
      <Areas board={board} />
      <Labels board={board} scene={scene} />
      <Wrecks wrecks={scene.wrecks} />
      <Fleet board={board} vessels={vessels} />
      <Pieces sides={sidesOf(board)} scene={scene} things={things} figures={figures} facings={facings(figures)} />
    </>
  );
}

/** A scenario as it is set up, to look at. A page has many, so each is drawn only once it is scrolled to. */
export function TablePicture({ scenario }: { scenario: Sketch }) {
  const { table, title } = scenario.board;
  const frame = useRef<SVGSVGElement>(null);
  const [seen, setSeen] = useState(false);
  const [isDrawn, setDrawn] = useState(false);
  useWhenIdle(() => setDrawn(true), seen);
  useEffect(() => {
    const observer = new IntersectionObserver((sightings) => {
      if (sightings.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  const art = useMemo(() => isDrawn && <TableArt {...scenario} />, [isDrawn, scenario.board.scenario]);
  return (
    <svg
      ref={frame}
      class="table-picture"
      viewBox={`0 0 ${table.width} ${table.depth}`}
      preserveAspectRatio="xMidYMid slice"
      role="img"
      aria-label={`The table of ${title}`}
    >
      {art}
    </svg>
  );
}
