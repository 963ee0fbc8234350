import type { Point } from "../geometry/points";
import { capitalised, counted } from "../ui/words";
import type { Editor } from "./editor";
import { pathOf, trailOf } from "./entries";

/** Removes the TOML terms from a message, since somebody using the editor need never have seen the file. */
export const withoutToml = (message: string) =>
  capitalised(message.replace(/(\w+) = "(.*?)"/g, "the $1 “$2”").replace(/ \(\w+ = true\)/, ""));

/** What is wrong just now. Each is numbered as it is on the map, and leads to its field. */
export function Flaws({ editor, onShow }: { editor: Editor; onShow(at: Point): void }) {
  const flaws = editor.flaws.value;
  const grave = flaws.filter(({ stops_play }) => stops_play).length;
  const verdict = grave > 0 ? `${counted(grave, "thing")} to put right before it can be played` : "Ready to play";
  return (
    <section
      class={grave > 0 ? "flaws grave" : "flaws"}
      aria-label="Problems"
      aria-busy={editor.review.value?.of !== editor.document}
    >
      <p role="status">
        {editor.review.value ? verdict : "Looking it over…"}
        {grave === 0 && flaws.length > 0 && `, with ${counted(flaws.length, "warning")}`}
      </p>
      <ol>
        {flaws.map(({ field, message, at, stops_play }, i) => {
          const show = () => {
            editor.select(pathOf(field));
            if (at) onShow(at);
          };
          return (
            <li key={i}>
              <button type="button" onClick={show}>
                <span class={stops_play ? "flaw-number" : "flaw-number mild"}>{i + 1}</span>
                <span>
                  <b>{capitalised(trailOf(editor.root.value, pathOf(field)).join(" › "))}</b> {withoutToml(message)}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
