import { useRef, useState } from "preact/hooks";
import type { Session } from "../match/session";
import { nameOf, peopleElsewhere } from "../multiplayer/seats";
import { IconButton } from "../ui/Icon";
import { request } from "../ui/notice";
import { Select } from "../ui/Select";
import { FreeRoll } from "./FreeRoll";

const LONGEST_MESSAGE = 500;

/** It speaks for the seat in view, or else for the referee. */
export function Chat({ session }: { session: Session }) {
  const [side, attendance] = [session.view.value.seat, session.attendance.value];
  const [text, setText] = useState("");
  const [to, setTo] = useState<number | "referee">();
  const [rolling, setRolling] = useState(false);
  const sending = useRef<string>();
  // Whoever is chosen stays in the list even if a bot takes the seat, or the whisper would be said aloud.
  const hearers = [
    ...new Set([
      ...peopleElsewhere(attendance),
      ...(attendance.referee ? [] : ["referee" as const]),
      ...(to === undefined ? [] : [to]),
    ]),
  ];
  const say = async (event: Event) => {
    event.preventDefault();
    // A second press may come before the first is answered, while the words are still in the field.
    if (!text.trim() || sending.current === text) return;
    sending.current = text;
    const aside = to === "referee" ? { to_referee: true } : { to };
    if (await request({ type: "say", side, text, ...aside })) setText((now) => (now === text ? "" : now));
    sending.current = undefined;
  };
  return (
    <>
      <form class={to === undefined ? "chat" : "chat whispering"} onSubmit={say}>
        {hearers.length > 0 && (
          <Select
            label="Who hears it"
            value={`${to ?? ""}`}
            choices={[
              ["", "To everybody"],
              ...hearers.map((seat): [string, string] => [
                `${seat}`,
                `Whisper to ${seat === "referee" ? "the referee, and the host" : nameOf(session.board, attendance, seat)}`,
              ]),
            ]}
            onChange={(seat) => setTo(hearers.find((hearer) => `${hearer}` === seat))}
          />
        )}
        <input
          aria-label="Say something"
          placeholder={to === undefined ? "Say something…" : "Whisper…"}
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
