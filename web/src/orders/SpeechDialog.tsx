import { useRef } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import type { Command } from "./command";

const LONGEST_SPEECH = 500;

/** Takes the text of an order that asks for some. */
export function SpeechDialog({ command }: { command: Command }) {
  const field = useRef<HTMLInputElement>(null);
  const { offer, order } = command.unspoken.value ?? {};
  if (!offer || !order) return null;
  const close = () => {
    command.unspoken.value = undefined;
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    const text = field.current?.value.trim() ?? "";
    if (await command.session.send({ type: "give_order", order: { ...order, text } })) close();
  };
  return (
    <Dialog title={offer.label} onClose={close}>
      <form class="stack" onSubmit={submit}>
        <p>{offer.hint}</p>
        <label class="field">
          {offer.asks_text}
          <input ref={field} maxLength={LONGEST_SPEECH} autocomplete="off" />
        </label>
        <div class="actions">
          <button type="submit" class="button primary">
            {offer.label}
          </button>
          <button type="button" class="button" onClick={close}>
            Think again
          </button>
        </div>
      </form>
    </Dialog>
  );
}
