import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { RefusalNotice } from "./Notices";
import { notice, openDialogs } from "./notice";

interface DialogProps {
  title: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, class: kind = "", onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The first control takes the focus, and it may be at the foot of a long sheet.
    dialog.current?.scrollTo(0, 0);
    openDialogs.value = [...openDialogs.peek(), heading];
    return () => {
      openDialogs.value = openDialogs.peek().filter((id) => id !== heading);
    };
  }, []);
  return (
    <dialog ref={dialog} class={`paper ${kind}`} aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
      <IconButton icon="close" label="Close" class="icon-button dialog-close" onClick={() => dialog.current?.close()} />
      {notice.value && openDialogs.value.at(-1) === heading && (
        <div class="notices" role="alert">
          <RefusalNotice />
        </div>
      )}
    </dialog>
  );
}
