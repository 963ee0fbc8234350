import { Dialog } from "../ui/Dialog";
import { request } from "../ui/notice";

/** With no side, the roll is the referee's. */
export function FreeRoll({ side, onClose }: { side?: number; onClose(): void }) {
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
