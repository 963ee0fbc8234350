import { Choice } from "../ui/Choice";
import { capitalised } from "../ui/words";
import type { Editor } from "./editor";

/** Which side new forces are for. */
export function SideChoice({ editor }: { editor: Editor }) {
  const sides = editor.sides.value;
  return (
    <Choice
      label="For"
      value={String(editor.side.value < sides.length ? editor.side.value : 0)}
      choices={sides.map(({ name }, side) => [String(side), capitalised(name)])}
      onChange={(side) => {
        editor.side.value = Number(side);
      }}
    />
  );
}
