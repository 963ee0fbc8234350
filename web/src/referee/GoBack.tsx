import { useState } from "preact/hooks";
import type { Replay } from "../replay/replay";
import { links } from "../route";
import { Confirm } from "../ui/Confirm";
import { request } from "../ui/notice";
import { counted } from "../ui/words";

/** Takes the game itself back to where its replay stands. */
export function GoBack({ replay }: { replay: Replay }) {
  const [orders, setOrders] = useState<number>();
  const position = replay.position.value;
  const doubt = () => {
    replay.seek(position);
    setOrders(position);
  };
  const goBack = async (orders: number) => {
    if (await request({ type: "go_back", orders })) location.hash = links.match(replay.feed.match);
  };
  return (
    <div class="go-back">
      <button type="button" class="offer" disabled={position === replay.length} onClick={doubt}>
        Take the game back to here…
      </button>
      {orders !== undefined && (
        <Confirm
          title={orders === 0 ? "Go back to the start?" : `Go back to order ${orders}?`}
          yes="Go back"
          no="Leave it"
          onYes={() => goBack(orders)}
          onClose={() => setOrders(undefined)}
        >
          The game loses its last {counted(replay.length - orders, "order")} for good, and goes on from here with fresh
          dice. The log will tell everybody.
        </Confirm>
      )}
    </div>
  );
}
