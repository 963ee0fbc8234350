import { signal } from "@preact/signals";
import type { Session } from "../match/session";
import type { Rolling } from "../protocol";
import { keep, recall } from "../ui/memory";

/** The faces of one roll as they are entered. The browser stores them until they are confirmed, so that any can be corrected. */
export class Entry {
  readonly faces;
  readonly refusal = signal("");
  private readonly key: string;

  constructor(
    private readonly session: Session,
    private readonly rolling: Rolling,
  ) {
    this.key = `${session.match} ${rolling.id}`;
    const [key, faces] = recall("faces")?.split(":") ?? [];
    this.faces = signal(key === this.key && faces ? faces.split(",").map(Number) : []);
  }

  get isComplete(): boolean {
    return this.faces.value.length >= this.rolling.roll.count;
  }

  /** Once all are in, a face takes the place of the last. */
  add(face: number) {
    const { count, sides } = this.rolling.roll;
    if (face > sides) this.refusal.value = `A D${sides} has no ${face}.`;
    else this.set([...this.faces.peek().slice(0, count - 1), face]);
  }

  takeBack() {
    this.set(this.faces.peek().slice(0, -1));
  }

  /** With no faces, the program rolls. */
  async send(faces?: number[]): Promise<boolean> {
    const { session, rolling } = this;
    // Wait for the order's reply, which arrives just after the call for its roll.
    await session.answered;
    return (
      session.view.peek().rolling?.id === rolling.id && session.send({ type: "type_dice", roll: rolling.id, faces })
    );
  }

  private set(faces: number[]) {
    this.faces.value = faces;
    this.refusal.value = "";
    keep("faces", `${this.key}:${faces}`);
  }
}
