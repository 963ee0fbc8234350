import { computed, signal } from "@preact/signals";
import { host, Refusal, Unreachable } from "../host/host";
import type { Document } from "./entries";

/** Keeps the host's copy of a scenario up with the page's, one write at a time. */
export class Keeper {
  /** Why the last write was refused. */
  readonly refusal = signal<Refusal | undefined>(undefined);
  readonly behind = computed(() => this.stored.value !== this.wanted.value);

  private readonly stored;
  private readonly wanted;
  private writing?: Promise<void>;

  constructor(
    private readonly scenario: string,
    public edition: number,
    document: Document,
  ) {
    this.stored = signal(document);
    this.wanted = signal(document);
  }

  keep(document: Document) {
    this.wanted.value = document;
    this.writing ??= this.write().finally(() => {
      this.writing = undefined;
    });
  }

  /** Says whether all is stored, once the writes under way have ended. */
  async settled(): Promise<boolean> {
    await this.writing;
    return !this.behind.peek();
  }

  /** The page may now close without a warning. */
  letGo() {
    removeEventListener("beforeunload", this.warn);
  }

  private readonly warn = (event: Event) => event.preventDefault();

  private async write() {
    addEventListener("beforeunload", this.warn);
    try {
      while (this.behind.peek()) await this.send(this.wanted.peek());
      this.refusal.value = undefined;
      this.letGo();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal.value = error;
    }
  }

  /** After a lost connection the same document is sent again, which the host counts once. */
  private async send(document: Document) {
    for (;;) {
      if (host.link.peek() !== "up") await host.mended();
      try {
        await host.ask({ type: "save_scenario", scenario: this.scenario, edition: this.edition, document }, "done");
        this.edition++;
        this.stored.value = document;
        return;
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
      }
    }
  }
}
