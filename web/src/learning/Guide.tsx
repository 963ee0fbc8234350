import { useEffect, useState } from "preact/hooks";
import type { Command } from "../orders/command";
import { capitalised } from "../ui/words";
import { Hints, isCramped, Note } from "./Hints";
import { Lesson } from "./Lesson";
import { isLesson } from "./steps";
import { hinting } from "./told";

/** Where the scores are out of sight, a new game first says what it is about, unless a briefing or a lesson will. */
function AimsThenHints({ command }: { command: Command }) {
  const { session } = command;
  const [isRead, setRead] = useState(!session.isNew);
  useEffect(() => session.sending.subscribe((sending) => sending && setRead(true)), [session]);
  const { seat, scene } = session.view.value;
  const aims = session.board.sides[seat ?? -1]?.aims ?? [];
  if (isRead || aims.length === 0 || hinting.value === "off" || scene.briefings.length > 0 || isLesson(session))
    return <Hints command={command} />;
  const hint = { title: session.board.title, text: aims.map(capitalised).join(" "), clause: "" };
  return <Note hint={hint} isLast onRead={() => setRead(true)} />;
}

/** The strip above the table. */
export function Guide({ command }: { command: Command }) {
  return (
    <div class="guide">
      <Lesson command={command} />
      {isCramped.value && <AimsThenHints command={command} />}
    </div>
  );
}
