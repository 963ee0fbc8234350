import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/Icon";
import { request } from "../ui/notice";

const LONGEST_MESSAGE = 500;

function FreeRoll({ side, onClose }: { side: number; onClose(): void }) {
  const roll = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    request({ type: "roll_freely", side, count: Number(form.get("count")), sides: Number(form.get("sides")) });
    onClose();
  };
  return (
    <Dialog title="Roll some dice" onClose={onClose}>
      <form class="stack" onSubmit={roll}>
        <p class="quiet">To settle a wager or an argument. The roll goes in the log and changes nothing.</p>
        <div class="actions">
          <label class="field">
            Dice <input name="count" type="number" min={1} max={20} defaultValue="1" required />
          </label>
          <label class="field">
            Sides <input name="sides" type="number" min={2} max={100} defaultValue="6" required />
          </label>
          <button type="submit" class="button primary">
            Roll
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function Chat({ side }: { side: number }) {
  const [text, setText] = useState("");
  const [rolling, setRolling] = useState(false);
  const say = async (event: Event) => {
    event.preventDefault();
    if (text.trim() && (await request({ type: "say", side, text }))) setText((now) => (now === text ? "" : now));
  };
  return (
    <>
      <form class="chat" onSubmit={say}>
        <input
          aria-label="Say something"
          placeholder="Say something…"
          maxLength={LONGEST_MESSAGE}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <IconButton icon="send" label="Say it" type="submit" />
        <IconButton icon="dice" label="Roll some dice" onClick={() => setRolling(true)} />
      </form>
      {rolling && <FreeRoll side={side} onClose={() => setRolling(false)} />}
    </>
  );
}
