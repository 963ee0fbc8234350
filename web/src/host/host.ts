import { signal } from "@preact/signals";
import type { Answer, Ask, Refused, Reply, Request, Update } from "../protocol";
import type { Transport } from "./transport";

export class Refusal extends Error {
  constructor(
    message: string,
    readonly clause = "",
  ) {
    super(message);
  }
}

const refusalOf = ({ problem }: Refused) => new Refusal(problem.message, problem.clause);
const unreachable = () => new Refusal("Grapeshot cannot be reached just now.");

/** Pairs requests with their replies. */
class Host {
  readonly link = signal<"connecting" | "up" | "lost">("connecting");
  /** Hears of changes to the open game. */
  onUpdate?: (update: Update) => void;

  /** Hears of trouble that answers no request. */
  onTrouble?: (refusal: Refusal) => void;

  private send?: (request: Request) => void;
  private lastId = 0;
  private readonly waiting = new Map<number, { resolve(answer: Answer): void; reject(refusal: Refusal): void }>();

  connect(transport: Transport) {
    this.send = transport({
      connected: () => {
        this.link.value = "up";
      },
      disconnected: () => {
        this.link.value = "lost";
        for (const { reject } of this.waiting.values()) reject(unreachable());
        this.waiting.clear();
      },
      received: (reply) => this.receive(reply),
    });
  }

  /** The answer, which should be of the type named. Anything else is thrown as a `Refusal`. */
  async ask<Type extends Answer["type"]>(ask: Ask, type: Type): Promise<Extract<Answer, { type: Type }>> {
    if (this.link.peek() !== "up") throw unreachable();
    const id = ++this.lastId;
    const answer = await new Promise<Answer>((resolve, reject) => {
      this.waiting.set(id, { resolve, reject });
      this.send?.({ id, ask });
    });
    if (answer.type === "refused") throw refusalOf(answer);
    if (answer.type !== type) throw new Refusal(`Expected "${type}" from the host, and got "${answer.type}".`);
    return answer as Extract<Answer, { type: Type }>;
  }

  private receive({ id, answer }: Reply) {
    if (answer.type === "update") this.onUpdate?.(answer);
    if (answer.type === "refused" && id === 0) this.onTrouble?.(refusalOf(answer));
    this.waiting.get(id)?.resolve(answer);
    this.waiting.delete(id);
  }
}

export const host = new Host();
