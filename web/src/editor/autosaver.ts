import { computed, signal } from "@preact/signals";
import { host, Refusal, Unreachable } from "../host/host";
import type { Document } from "./entries";

/** The TOML that each document takes its comments from. It is kept for old documents too, so undo restores comments. */
const texts = new WeakMap<Document, string>();

/** Keeps the host's copy of a scenario up with the page's, one write at a time. */
export class Autosaver {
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
    text: string,
  ) {
    if (text.includes("#")) texts.set(document, text);
    this.stored = signal(document);
    this.wanted = signal(document);
  }

  commentsFor(document: Document): string {
    return texts.get(document) ?? "";
  }

  /** Saves a document in the background. `before` is the document that it was made from. */
  save(document: Document, before?: Document) {
    if (before && !texts.has(document)) texts.set(document, this.commentsFor(before));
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

  /** Lets the page close without a warning. */
  allowClosing() {
    removeEventListener("beforeunload", this.warn);
  }

  private readonly warn = (event: Event) => event.preventDefault();

  private async write() {
    addEventListener("beforeunload", this.warn);
    try {
      while (this.behind.peek()) await this.send(this.wanted.peek());
      this.refusal.value = undefined;
      this.allowClosing();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refusal.value = error;
    }
  }

  /**
   * Gets a document's TOML. The host tracks comments best one change at a time, so each text is the basis of the next.
   */
  private async textOf(document: Document): Promise<string> {
    const comments_from = this.commentsFor(document);
    if (!comments_from) return "";
    const { text } = await host.ask(
      { type: "download_scenario", with_sequels: false, document, comments_from },
      "downloaded",
    );
    texts.set(document, text);
    return text;
  }

  /** After a lost connection the same document is sent again, which the host counts once. */
  private async send(document: Document) {
    for (;;) {
      if (host.link.peek() !== "up") await host.mended();
      try {
        const { scenario, edition } = this;
        const comments_from = await this.textOf(document);
        await host.ask({ type: "save_scenario", scenario, edition, document, comments_from }, "done");
        this.edition++;
        this.stored.value = document;
        return;
      } catch (error) {
        if (!(error instanceof Unreachable)) throw error;
      }
    }
  }
}
