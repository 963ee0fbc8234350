import { TurnCard } from "../hud/TurnCard";
import { links } from "../route";
import { IconButton } from "../ui/Icon";
import { sidesOf } from "../ui/sides";
import type { Replay } from "./replay";

export function ReplayBar({ replay, match }: { replay: Replay; match: string }) {
  const [position, { board, view }] = [replay.position.value, replay.opened];
  return (
    <section class="command-bar side-none" aria-label="Replay">
      <TurnCard stage={replay.stage} sides={sidesOf(board)} />
      <p class="asking">
        <strong class="who">Replay</strong>{" "}
        <span>
          Order {position} of {replay.length}.{" "}
          <a href={links.match(match)}>{view.outcome ? "See the result" : "Back to the game"}</a>
        </span>
      </p>
      <div class="scrubber">
        <IconButton icon="back" label="Step back" disabled={position === 0} onClick={() => replay.seek(position - 1)} />
        <input
          type="range"
          aria-label="Order"
          min={0}
          max={replay.length}
          value={position}
          onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
        />
        <IconButton
          icon="forward"
          label="Step forward"
          disabled={position === replay.length}
          onClick={() => replay.step()}
        />
      </div>
      <button type="button" class="button primary main" onClick={() => replay.toggle()}>
        {replay.running.value ? "Pause" : "Play"}
      </button>
    </section>
  );
}
