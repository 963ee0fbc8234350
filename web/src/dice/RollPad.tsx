import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Session } from "../match/session";
import { rollCall } from "../multiplayer/seats";
import type { Board, Rolling, RollLook } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { isTaken } from "../table/keys";
import { Crest } from "../ui/Crest";
import { Dice } from "../ui/Dice";
import { IconButton } from "../ui/Icon";
import { sideClass, sideOf } from "../ui/sides";
import { capitalised, signed } from "../ui/words";
import { Entry } from "./entry";

/** Only this many earlier rolls are shown. A long fight has many, and the log will have them all. */
const MOST_FALLEN = 3;

const diceOf = ({ count, sides }: RollLook) => `${count === 1 ? "a " : count}D${sides}`;

function Fallen({ board, rolls }: { board: Board; rolls: RollLook[] }) {
  if (rolls.length === 0) return null;
  return (
    <ul class="rolled-so-far" aria-label="Rolled so far">
      {rolls.slice(-MOST_FALLEN).map(({ side, title, faces, sides, needs, bonus }, i) => (
        <li key={i}>
          <Crest side={sideOf(board, side)} named /> {title} <Dice faces={faces} sides={sides} needs={needs} />
          {bonus !== 0 && signed(bonus)}
        </li>
      ))}
    </ul>
  );
}

function Call({ board, roll }: { board: Board; roll: RollLook }) {
  const side = sideOf(board, roll.side);
  return (
    <div class="roll-call" role="status">
      <h2>
        {roll.title} <ClauseLink clause={roll.clause} />
      </h2>
      <p>
        <b>
          <Crest side={side} /> {capitalised(side?.name ?? "anybody")}: roll {diceOf(roll)}.
        </b>{" "}
        {roll.text} {roll.bonus !== 0 && <span class="modifier">{signed(roll.bonus)} is added for you</span>}
      </p>
      {roll.table.length > 0 && (
        <ul class="face-table">
          {roll.table.map(({ from, to, outcome }) => (
            <li key={from}>
              <b>{from === to ? from : `${from}–${to}`}</b> {outcome}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** Handles typed faces before the table's own keys do, since those would zoom on a 0. */
function useDiceKeys(entry: Entry) {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!/^(\d|backspace|m)$/.test(key) || isTaken(event)) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (key === "m") entry.send();
      else if (key === "backspace") entry.takeBack();
      else entry.add(Number(key) || 10);
    };
    addEventListener("keydown", listen, true);
    return () => removeEventListener("keydown", listen, true);
  }, [entry]);
}

function Keypad({ entry, roll: { count, sides, needs } }: { entry: Entry; roll: RollLook }) {
  const faces = entry.faces.value;
  const done = useRef<HTMLButtonElement>(null);
  useDiceKeys(entry);
  useLayoutEffect(() => done.current?.focus({ preventScroll: true }), [faces]);
  return (
    <div class="keypad">
      <div class="entered" role="status">
        {faces.length > 0 && <Dice faces={faces} sides={sides} needs={needs} />}
        {Array.from({ length: count - faces.length }, (_, i) => (
          <span key={i} class="die-place" />
        ))}
        <span class={entry.refusal.value ? "refusal" : "quiet"}>
          {entry.refusal.value ||
            (faces.length === 0 && count === 1 ? "Enter what it shows" : `${faces.length} of ${count} entered`)}
        </span>
      </div>
      <div class={sides > 6 ? "faces many" : "faces"}>
        {Array.from({ length: sides }, (_, i) => (
          <button
            key={i}
            type="button"
            aria-label={`${i + 1}`}
            aria-keyshortcuts={`${(i + 1) % 10}`}
            onClick={() => entry.add(i + 1)}
          >
            <Dice faces={[i + 1]} sides={sides} needs={needs} />
          </button>
        ))}
      </div>
      <div class="keypad-actions">
        {entry.isComplete ? (
          <button key="done" ref={done} type="button" class="button primary" onClick={() => entry.send(faces)}>
            That’s the roll <kbd class="roomy">Enter</kbd>
          </button>
        ) : (
          <button type="button" class="button" aria-keyshortcuts="M" onClick={() => entry.send()}>
            Roll {count === 1 ? "it" : "them"} for me <kbd class="roomy">M</kbd>
          </button>
        )}
        <IconButton
          icon="erase"
          label="Take back the last die"
          aria-keyshortcuts="Backspace"
          disabled={faces.length === 0}
          onClick={() => entry.takeBack()}
        />
      </div>
    </div>
  );
}

/** Asks for a roll of real dice, or says whose is awaited. */
export function RollPad({ session, rolling }: { session: Session; rolling: Rolling }) {
  const { board } = session;
  const attendance = session.attendance.value;
  // On a phone the log is out of sight, so its latest lines are shown here, except in the assistant.
  const lately = session.opened.real_table
    ? undefined
    : rolling.events.findLast(({ only_for }) => only_for === undefined);
  const entry = useMemo(() => new Entry(session, rolling), [rolling.id]);
  return (
    <section
      class={`roll-pad paper ${sideClass(sideOf(board, rolling.roll.side))}`}
      aria-label="Roll the dice"
      data-roll={rolling.id}
    >
      <div class="roll-words">
        {lately && <p class="quiet cramped">{lately.text}</p>}
        <Fallen board={board} rolls={rolling.fallen} />
        <Call key={rolling.id} board={board} roll={rolling.roll} />
      </div>
      {attendance.holds.includes(rolling.typist) ? (
        <Keypad entry={entry} roll={rolling.roll} />
      ) : (
        <div class="keypad-actions">
          <p>Waiting for {rollCall(board, attendance, [rolling.typist])}</p>
          {attendance.referee && (
            <button type="button" class="button" onClick={() => entry.send()}>
              Have the program roll
            </button>
          )}
        </div>
      )}
    </section>
  );
}
