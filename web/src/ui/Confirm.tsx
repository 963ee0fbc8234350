import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";

interface ConfirmProps {
  title: string;
  yes: string;
  no: string;
  onYes(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before something that is hard to take back. The safe answer has the focus. */
export function Confirm({ title, yes, no, onYes, onClose, children }: ConfirmProps) {
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack confirmation">
        <p>{children}</p>
        <div class="actions">
          <button type="button" class="button" onClick={onClose}>
            {no}
          </button>
          <button type="button" class="button primary" onClick={agree}>
            {yes}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
