import { useState } from "preact/hooks";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import { Dialog } from "../ui/Dialog";
import { capitalised } from "../ui/words";
import { rule } from "./referee";

/** The scenario's events, any of which the referee may set off. A referee may be a player too, so secrets start covered. */
export function EventsDialog({ onClose }: { onClose(): void }) {
  const { answer, failure } = useAnswer(() => host.ask({ type: "get_events" }, "events"), undefined);
  const [revealed, setRevealed] = useState(false);
  const events = answer?.events ?? [];
  const shown = events.filter(({ known }) => known || revealed);
  const setOff = (event: string) => {
    rule({ kind: "event", event });
    onClose();
  };
  return (
    <Dialog title="Set off an event" onClose={onClose}>
      <div class="stack">
        {failure && <p class="refusal">{failure}</p>}
        {answer && events.length === 0 && <p>This scenario has no events.</p>}
        <ul class="stack referee-events">
          {shown.map(({ name, text, happened }) => (
            <li key={name}>
              <p>
                <b>{capitalised(name)}</b> {happened && <small class="quiet">(has happened)</small>}
                <br />
                {text}
              </p>
              <button type="button" class="button" aria-label={`Set off ${name}`} onClick={() => setOff(name)}>
                Set off
              </button>
            </li>
          ))}
        </ul>
        {shown.length < events.length && (
          <button type="button" class="button" onClick={() => setRevealed(true)}>
            Show the events that players may not know
          </button>
        )}
      </div>
    </Dialog>
  );
}
