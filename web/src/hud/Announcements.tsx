import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Command } from "../orders/command";
import type { Event } from "../protocol";
import { focusTable } from "../table/focus";
import { IconButton } from "../ui/Icon";
import { Paragraphs } from "../ui/Paragraphs";

const MOST_SHOWN = 3;

const isAnnouncement = ({ kind }: Event) => kind === "announced";

/** What the scenario has said since the seat's last order. It stays to be read, as a banner does not. */
export function Announcements({ command: { session, privacy } }: { command: Command }) {
  const { seat = -1 } = session.view.value;
  const opening = session.isNew ? 0 : session.opened.seen;
  const readTo = useSignal<Record<number, number>>({});
  const markRead = (reader: number) => {
    readTo.value = { ...readTo.peek(), [reader]: session.log.peek().length };
  };
  useEffect(() => session.sending.subscribe((sending) => sending && markRead(session.view.peek().seat ?? -1)), []);
  const unread = session.log.value
    .slice(readTo.value[seat] ?? opening)
    .filter((line) => isAnnouncement(line) && !(privacy.covered.value && line.only_for !== undefined));
  if (unread.length === 0) return null;
  const close = () => {
    markRead(seat);
    focusTable();
  };
  return (
    <section class="announcements paper" aria-label="Announcements">
      <div>
        {unread.slice(-MOST_SHOWN).map(({ text, only_for }, i) => (
          <div key={i}>
            {only_for !== undefined && <small class="quiet">For you alone</small>}
            <Paragraphs text={text} />
          </div>
        ))}
      </div>
      <IconButton icon="close" label="Put the announcement away" onClick={close} />
    </section>
  );
}
