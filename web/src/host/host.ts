import { batch, computed, signal } from "@preact/signals";
import type { Answer, Ask, GameCard, Refused, Reply, SignedIn } from "../protocol";
import type { Line, Transport } from "./transport";

export class Refusal extends Error {
  constructor(
    message: string,
    readonly clause = "",
    readonly field = "",
  ) {
    super(message);
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Refusal {
  constructor() {
    super("Grapeshot cannot be reached just now.");
  }
}

/** Implemented by whatever has a game open, to hear of its changes. */
export interface Watcher {
  /** Receives the messages that answer no request, such as updates. */
  hear(news: Answer): void;
  /** Opens the game again, on a new connection. */
  resume(): Promise<void>;
}

interface Unanswered {
  type: Ask["type"];
  resolve(answer: Answer): void;
  reject(refusal: Refusal): void;
}

/** The requests that carry a whole game, or whose answers do. */
const BULKY: Ask["type"][] = [
  "download",
  "open_file",
  "open_match",
  "export_match",
  "import_match",
  "get_battle_report",
];

export type AnswerOf<Type extends Answer["type"]> = Extract<Answer, { type: Type }>;

const refusalOf = ({ problem }: Refused) => new Refusal(problem.message, problem.clause, problem.field);

// `crypto.randomUUID` is missing from pages that come over plain HTTP.
const randomKey = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

/** Signs in on each connection, and pairs requests with their replies. */
class Host {
  /** It is `up` once the page is signed in, with its game open again. */
  readonly link = signal<"connecting" | "up" | "lost" | "barred">("connecting");
  readonly identity = signal<SignedIn | undefined>(undefined);
  /** Whether the host answers, though it may have refused the page's link. */
  readonly isReachable = computed(
    () => this.link.value === "up" || (this.link.value === "barred" && this.connected.value),
  );
  /** The host is a worker of this page, which no other device can reach. */
  isInBrowser = false;
  /** The games on offer, if the page was built with them. It can then show them before its host has started. */
  games?: GameCard[];
  /** Called with any refusal that answers no request. */
  onTrouble?: (refusal: Refusal) => void;
  /** Counts the messages received. */
  heard = 0;

  private line?: Line;
  private readonly connected = signal(false);
  /** The game that is open. It has no watcher until the host has answered. */
  private game?: { watcher?: Watcher };
  private token = "";
  private lastId = 0;
  private readonly waiting = new Map<number, Unanswered>();

  get isOurs(): boolean {
    return this.identity.value?.role === "host";
  }

  /** Whether the connection may be busy with one long message. */
  get isTransferring(): boolean {
    return [...this.waiting.values()].some(({ type }) => BULKY.includes(type));
  }

  connect(transport: Transport) {
    this.line = transport({
      connected: () => {
        this.connected.value = true;
        this.greet();
      },
      disconnected: () => {
        this.connected.value = false;
        if (this.link.peek() !== "barred") this.link.value = "lost";
        for (const { reject } of this.waiting.values()) reject(new Unreachable());
        this.waiting.clear();
      },
      received: (reply) => this.receive(reply),
    });
  }

  redial() {
    if (this.connected.peek()) this.line?.redial();
  }

  /** Signs in with this token, now and after every reconnection. */
  signIn(token: string) {
    this.token = token;
    this.game = undefined;
    batch(() => {
      this.identity.value = undefined;
      if (this.link.peek() !== "lost") this.link.value = "connecting";
    });
    if (this.connected.peek()) this.greet();
  }

  /** Opens a game, and has it watched unless the page has left it meanwhile. */
  async openGame<W extends Watcher>(open: () => Promise<W>): Promise<W> {
    const game: { watcher?: W } = {};
    this.game = game;
    game.watcher = await open();
    return game.watcher;
  }

  /** Leaves the open game, so that the others there do not take this page to be present. */
  closeGame() {
    if (!this.game) return;
    this.game = undefined;
    if (this.connected.peek()) this.greet();
  }

  /** The answer, which should be of a type named. Anything else is thrown as a `Refusal`. */
  async ask<Type extends Answer["type"]>(ask: Ask, type: Type | Type[], once?: string): Promise<AnswerOf<Type>> {
    const answer = await this.exchange(ask, once);
    if (answer.type === "refused") throw refusalOf(answer);
    if (![type].flat().some((wanted) => wanted === answer.type))
      throw new Refusal(`Expected "${type}" from the host, and got "${answer.type}".`);
    return answer as AnswerOf<Type>;
  }

  /** Asks for a change. If the connection drops under it, it is sent again, with a key that makes it count once. */
  async change(ask: Ask) {
    if (this.link.peek() !== "up") throw new Unreachable();
    const [game, once] = [this.game, randomKey()];
    for (;;) {
      try {
        return await this.ask(ask, "done", once);
      } catch (error) {
        if (!(error instanceof Unreachable && game)) throw error;
        await this.mended();
        if (this.game !== game) throw error;
      }
    }
  }

  /** Waits until the link is up. */
  mended(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.link.subscribe((link) => {
        if (link !== "up") return;
        queueMicrotask(() => stop());
        resolve();
      });
    });
  }

  private exchange(ask: Ask, once?: string): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (!this.connected.peek()) throw new Unreachable();
      const id = ++this.lastId;
      this.waiting.set(id, { type: ask.type, resolve, reject });
      this.line?.send({ id, ask, once });
    });
  }

  private async greet() {
    const { token } = this;
    try {
      const answer = await this.exchange({ type: "sign_in", token });
      if (token !== this.token) return;
      if (answer.type === "refused") return this.refused(answer);
      await this.game?.watcher?.resume();
      if (token !== this.token || answer.type !== "signed_in") return;
      batch(() => {
        this.identity.value ??= answer;
        this.link.value = "up";
      });
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
    }
  }

  private refused(refused: Refused) {
    if (refused.problem.field !== "token") return this.onTrouble?.(refusalOf(refused));
    this.game = undefined;
    batch(() => {
      this.identity.value = undefined;
      this.link.value = "barred";
    });
  }

  private receive({ id, answer }: Reply) {
    this.heard++;
    if (id === 0 && answer.type === "refused") this.refused(answer);
    else if (id === 0) this.game?.watcher?.hear(answer);
    this.waiting.get(id)?.resolve(answer);
    this.waiting.delete(id);
  }
}

export const host = new Host();
