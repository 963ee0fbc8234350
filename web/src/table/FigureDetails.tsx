import type { Board, FigureLook, Scene } from "../protocol";
import { Crest } from "../ui/Crest";
import { sideOf } from "../ui/sides";
import { capitalised } from "../ui/words";

export function FigureDetails({ figure, board, scene }: { figure: FigureLook; board: Board; scene: Scene }) {
  const group = scene.groups.find(({ id }) => id === figure.group);
  return (
    <div class="figure-details">
      <h2>
        <Crest side={sideOf(board, figure.side)} named /> {capitalised(figure.name)}
      </h2>
      <p class="quiet">{[capitalised(figure.detail), group?.name].filter(Boolean).join(" · ")}</p>
      <ul>
        {figure.badges.map(({ icon, label }, i) => (
          <li key={i}>
            <svg class="badge" viewBox="-12 -12 24 24" aria-hidden="true">
              <use href={`#badge-${icon}`} />
            </svg>
            {label}
          </li>
        ))}
        {group?.notes.map((note) => (
          <li key={note} class="quiet">
            {note}
          </li>
        ))}
      </ul>
    </div>
  );
}
