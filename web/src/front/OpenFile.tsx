import { useRef } from "preact/hooks";
import { openFile } from "../replay/file";

export function OpenFile() {
  const picker = useRef<HTMLInputElement>(null);
  const open = async ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [file] = currentTarget.files ?? [];
    if (file) await openFile(file);
    // Otherwise the same file could not be tried twice.
    currentTarget.value = "";
  };
  return (
    <p class="open-file">
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        Open a downloaded game…
      </button>
      <input ref={picker} type="file" hidden onChange={open} />
    </p>
  );
}
