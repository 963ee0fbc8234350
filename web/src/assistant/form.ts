import { computed, signal } from "@preact/signals";
import { host, Unreachable } from "../host/host";
import type { Blank, Fact, Offer, Order, Preview, Prompt } from "../protocol";
import { report } from "../ui/notice";

export const orderFor = (
  { id, side }: Prompt,
  { verb, choice, figures, vessel }: Offer,
  facts: Fact[] = [],
): Order => ({
  prompt: id,
  side,
  verb,
  choice,
  figures,
  vessel,
  text: "",
  without: [],
  facts,
});

/** The order in a line, with its roll if it has just one. */
export const gistOf = ({ summary, lines }: Preview) =>
  [summary, lines.length === 1 && lines[0]?.text].filter(Boolean).join(" · ");

/** An offer's blanks, as they are being filled in. The rules say what is asked next, so each change is previewed. */
export class Form {
  /** Only those that the player has touched. The rest stand as the rules preset them. */
  readonly facts;
  readonly preview = signal<Preview | undefined>(undefined);
  /** Whether the preview is still that of an earlier change. */
  readonly stale = signal(true);
  /** The pick that must be made next, if any. */
  readonly missing = computed(() => {
    const last = this.preview.value?.blanks.at(-1);
    return last && last.picks.length > 0 && last.values.length < last.least ? last : undefined;
  });
  private previewed: Promise<void> = Promise.resolve();
  private asked = 0;

  constructor(
    private readonly prompt: Prompt,
    readonly offer: Offer,
    facts: Fact[] = [],
  ) {
    this.facts = signal(facts);
  }

  valuesOf({ name, values }: Blank): number[] {
    return this.facts.value.find((fact) => fact.name === name)?.values ?? values;
  }

  fill({ name, kind }: Blank, values: number[]) {
    const names = this.preview.peek()?.blanks.map((blank) => blank.name) ?? [];
    const earlier = names.slice(0, names.indexOf(name));
    // What comes after a pick may depend on it.
    const stands = (fact: Fact) =>
      kind === "one" || kind === "some" ? earlier.includes(fact.name) : fact.name !== name;
    this.facts.value = [...this.facts.peek().filter(stands), { name, values }];
    this.refresh();
  }

  refresh() {
    const number = ++this.asked;
    this.stale.value = true;
    const order = orderFor(this.prompt, this.offer, this.facts.peek());
    this.previewed = host.ask({ type: "get_preview", order }, "previewed").then(
      ({ preview }) => {
        if (number !== this.asked) return;
        this.preview.value = preview;
        this.stale.value = false;
      },
      (error) => {
        if (!(error instanceof Unreachable)) report(error);
      },
    );
  }

  /** The whole order, once the last change has been previewed. There is none if it would be refused. */
  async order(): Promise<Order | undefined> {
    await this.previewed;
    const preview = this.preview.peek();
    if (!preview || preview.refusal || this.stale.peek()) return undefined;
    const facts = preview.blanks.map(({ name, values }) => ({ name, values }));
    return orderFor(this.prompt, this.offer, facts);
  }
}
