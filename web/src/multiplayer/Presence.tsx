import type { Feed } from "../match/feed";
import { PLAYERS } from "../ui/words";
import { peopleElsewhere } from "./seats";

export function Lamp({ lit }: { lit: boolean }) {
  return <span class={lit ? "lamp lit" : "lamp"} role="img" aria-label={lit ? "Connected" : "Not connected"} />;
}

/** Who plays a seat, whether they are there, and whether the game waits for them. */
export function Presence({ feed, side }: { feed: Feed; side: number }) {
  const attendance = feed.attendance.value;
  const { player = "person", name, connected = false } = attendance.chairs[side] ?? {};
  if (player !== "person") return <span class="presence">{PLAYERS[player]}</span>;
  const others = peopleElsewhere(attendance);
  if (!others.includes(side))
    return <span class="presence">{attendance.holds.length > 1 ? name || "Here" : "You"}</span>;
  const awaited = feed.view.value.waiting_for.includes(side);
  return (
    <span class="presence">
      <Lamp lit={connected} /> <bdi>{name || (connected ? "Connected" : "Not connected")}</bdi>
      {awaited && <strong class="to-play">to play</strong>}
    </span>
  );
}
