import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { report } from "../ui/notice";

interface SlowButtonProps {
  work(): Promise<void>;
  label?: string;
  children: ComponentChildren;
}

/** A button that cannot be pressed again until its work is done. */
export function SlowButton({ work, label, children }: SlowButtonProps) {
  const [busy, setBusy] = useState(false);
  const press = async () => {
    setBusy(true);
    await work().catch(report);
    setBusy(false);
  };
  return (
    <button type="button" class="button" aria-label={label} disabled={busy} onClick={press}>
      {children}
      {busy && "…"}
    </button>
  );
}
