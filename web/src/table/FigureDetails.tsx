import type { Board, FigureLook, Scene } from "../protocol";
import { BadgeIcon } from "../ui/BadgeIcon";
import { Crest } from "../ui/Crest";
import { sideOf } from "../ui/sides";
import { capitalised } from "../ui/words";

export function FigureDetails({ figure, board, scene }: { figure: FigureLook; board: Board; scene: Scene }) {
  const group = scene.groups.find(({ id }) => id === figure.group);
  const commander = sideOf(board, figure.commander);
  const carried = scene.things.filter(({ bearer }) => bearer === figure.id);
  return (
    <div class="figure-details">
      <h2>
        <Crest side={sideOf(board, figure.side)} named /> {capitalised(figure.name)}
      </h2>
      <p class="quiet">{[capitalised(figure.detail), group?.name].filter(Boolean).join(" · ")}</p>
      <ul>
        {commander && (
          <li>
            <Crest side={commander} /> Takes orders from {commander.name}
          </li>
        )}
        {[...figure.badges, ...(group?.badges ?? [])].map((badge, i) => (
          <li key={i}>
            <BadgeIcon badge={badge} />
            {badge.label}
          </li>
        ))}
        {carried.map(({ name }, i) => (
          <li key={i}>Carrying: {name}</li>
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
