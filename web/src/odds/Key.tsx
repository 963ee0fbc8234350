import { caseName } from "./chances";

/** A case's colour and pattern, with its name for those who cannot see them. */
export function Key({ index, named }: { index: number; named?: boolean }) {
  return (
    <>
      <span class={`odds-key case-${index + 1}`} />
      <span class={named ? undefined : "unseen"}>{caseName(index)} </span>
    </>
  );
}
