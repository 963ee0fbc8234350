import { useState } from "preact/hooks";
import type { Session } from "../match/session";
import { Choice } from "../ui/Choice";
import { Crest } from "../ui/Crest";
import { Dialog } from "../ui/Dialog";
import { capitalised } from "../ui/words";
import { rule } from "./referee";

const LARGEST_AWARD = 1000;

interface Props {
  session: Session;
  onClose(): void;
}

export function ScoreDialog({ session: { board, stage }, onClose }: Props) {
  const [side, setSide] = useState("0");
  const { scores } = stage.scene.value;
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const sign = event.submitter?.getAttribute("value") === "less" ? -1 : 1;
    rule({ kind: "score", side: Number(side), points: sign * Number(form.get("points")) });
    onClose();
  };
  const worded = (name: string, index: number) =>
    capitalised(name) + (scores[index]?.secret === false ? ` (${scores[index].points})` : "");
  return (
    <Dialog title="Change a score" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Choice
          label="Whose"
          value={side}
          choices={board.sides.map(({ name }, index) => [`${index}`, worded(name, index)])}
          onChange={setSide}
        />
        <div class="actions">
          <label class="field">
            Points <input name="points" type="number" min={1} max={LARGEST_AWARD} defaultValue="1" required />
          </label>
          <button type="submit" class="button primary" value="more">
            Award
          </button>
          <button type="submit" class="button" value="less">
            Take away
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function SkipDialog({ session: { board, feed }, onClose }: Props) {
  const skip = (side: number) => {
    rule({ kind: "skip", side });
    onClose();
  };
  return (
    <Dialog title="Skip a decision" onClose={onClose}>
      <div class="stack confirmation">
        <p>The side ends its turn, or holds. Where it must choose, the computer chooses for it.</p>
        <div class="actions">
          {feed.view.value.waiting_for.map((side) => (
            <button key={side} type="button" class="button" onClick={() => skip(side)}>
              <Crest side={board.sides[side]} /> Skip {board.sides[side]?.name}
            </button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}
