import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { report } from "./notice";

export function FileButton({ onFile, children }: { onFile(file: File): Promise<void>; children: ComponentChildren }) {
  const picker = useRef<HTMLInputElement>(null);
  const open = async ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [file] = currentTarget.files ?? [];
    if (file) await onFile(file).catch(report);
    // Otherwise the same file could not be tried twice.
    currentTarget.value = "";
  };
  return (
    <>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input ref={picker} type="file" hidden onChange={open} />
    </>
  );
}
