import { FileButton } from "../ui/FileButton";
import type { Editor } from "./editor";

export function TracedPicture({ editor: { picture, layout } }: { editor: Editor }) {
  const [address, { width, depth }] = [picture.address.value, layout.value];
  if (!address) return null;
  return (
    <image
      class="traced"
      href={address}
      width={width}
      height={depth}
      preserveAspectRatio="none"
      opacity={picture.strength.value}
    />
  );
}

export function TracingTools({ editor: { picture } }: { editor: Editor }) {
  const isShown = picture.address.value !== undefined;
  return (
    <section class="tracing" aria-label="A picture to trace">
      <FileButton onFile={(file) => picture.open(file)}>
        {isShown ? "Another picture…" : "Trace a photo or sketch…"}
      </FileButton>
      {isShown && (
        <>
          <button type="button" class="button" onClick={() => picture.turn()}>
            Turn it
          </button>
          <button type="button" class="button" onClick={() => picture.set(undefined)}>
            Remove it
          </button>
          <label>
            Faint
            <input
              type="range"
              aria-label="How strongly the picture shows"
              min={0}
              max={1}
              step={0.05}
              value={picture.strength.value}
              onInput={({ currentTarget }) => {
                picture.strength.value = currentTarget.valueAsNumber;
              }}
            />
            Strong
          </label>
          <p class="quiet">It is stretched over the table. It stays in this browser, and is no part of the scenario.</p>
        </>
      )}
    </section>
  );
}
