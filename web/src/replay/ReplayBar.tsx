import { TurnCard } from "../hud/TurnCard";
import { GoBack } from "../referee/GoBack";
import { links, route } from "../route";
import { IconButton } from "../ui/Icon";
import { sidesOf } from "../ui/sides";
import type { Replay } from "./replay";

export function ReplayBar({ replay }: { replay: Replay }) {
  const [position, { board, recording }, { match, view, attendance }] = [
    replay.position.value,
    replay.opened,
    replay.feed,
  ];
  return (
    <section class="command-bar replay-bar side-none" aria-label="Replay">
      <TurnCard stage={replay.stage} sides={sidesOf(board)} />
      <p class="asking">
        <strong class="who">Replay</strong>{" "}
        <span>
          Order {position} of {replay.length}.{" "}
          {route.value[3] === "lab" ? (
            <a href={links.lab()}>Back to the Lab</a>
          ) : recording ? (
            "This is one seat’s record of an unfinished game."
          ) : (
            <a href={links.match(match)}>{view.value.outcome ? "See the result" : "Back to the game"}</a>
          )}
        </span>
      </p>
      <div class="scrubber">
        <IconButton
          icon="back"
          label="Step back"
          disabled={position === 0}
          onClick={() => replay.seek(replay.position.peek() - 1)}
        />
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
      {attendance.value.referee && !recording && <GoBack replay={replay} />}
      <button type="button" class="button primary main" onClick={() => replay.toggle()}>
        {replay.running.value ? "Pause" : "Play"}
      </button>
    </section>
  );
}
