import { signal } from "@preact/signals";
import type { Session } from "../match/session";
import type { Rolling } from "../protocol";
import { keep, recall } from "../ui/memory";

/** The faces of one roll as they are entered. The browser stores them until the last, which sends them all. */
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

  async add(face: number) {
    const { count, sides } = this.rolling.roll;
    const before = this.faces.peek();
    if (before.length >= count) return;
    if (face > sides) {
      this.refusal.value = `A D${sides} has no ${face}.`;
      return;
    }
    const faces = [...before, face];
    if (faces.length < count) return this.set(faces);
    this.faces.value = faces;
    if (!(await this.send(faces))) this.set(before);
  }

  takeBack() {
    const faces = this.faces.peek();
    if (faces.length < this.rolling.roll.count) this.set(faces.slice(0, -1));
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
