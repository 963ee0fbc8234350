import { batch, computed, signal } from "@preact/signals";
import type { Point } from "../geometry/points";
import { host } from "../host/host";
import { latestOnly } from "../host/latest";
import type { Draft, EditorTab, EditorTool, Reviewed, ScenarioForm } from "../protocol";
import { Autosaver } from "./autosaver";
import { type Changed, setField } from "./changes";
import {
  type Document,
  type Entry,
  entryAt,
  fieldName,
  type Path,
  partOf,
  put,
  recordOf,
  rootOf,
  same,
} from "./entries";
import { Picture } from "./picture";
import { layersOf, layoutOf, sideLooks } from "./pieces";

const MOST_UNDOS = 500;

interface History {
  past: Document[];
  present: Document;
  future: Document[];
}

/** One scenario being edited. It outlives its page, so that undo still works after a game. */
export class Editor {
  readonly form: ScenarioForm;
  readonly sampleRoster: string;
  readonly autosaver: Autosaver;
  readonly history;
  readonly picture: Picture;
  readonly selection = signal<Path>([]);
  readonly tab = signal<EditorTab>("table");
  readonly tool = signal<EditorTool | undefined>(undefined);
  /** The number of the side that new pieces are for. */
  readonly side = signal(0);
  /** The host's latest review, with the document that it was about. */
  readonly review = signal<(Reviewed & { of: Document }) | undefined>(undefined);

  readonly root = computed(() => rootOf(this.form.scenario, this.history.value.present));
  readonly layers = computed(() => layersOf(this.root.value));
  readonly sides = computed(() => sideLooks(this.root.value));
  readonly sideName = computed(() => (this.sides.value[this.side.value] ?? this.sides.value[0])?.name ?? "");
  readonly flaws = computed(() => this.review.value?.problems ?? []);
  // Terrain is slow to draw, so its layout is made again only when it has changed.
  private readonly table = computed(() => this.history.value.present.table);
  readonly layout = computed(() => {
    const table = partOf(rootOf(this.form.scenario, { table: this.table.value }), "table");
    if (!table) throw new Error("The form has no table.");
    return layoutOf(table);
  });

  private typingIn?: string;
  private readonly inTurn = latestOnly();

  constructor(
    readonly scenario: string,
    draft: Draft,
    past: Document[],
  ) {
    const present = recordOf(draft.document);
    this.form = draft.form;
    this.picture = new Picture(scenario);
    this.sampleRoster = draft.sample_roster;
    this.autosaver = new Autosaver(scenario, draft.edition, present, draft.text);
    this.history = signal<History>({ past, present, future: [] });
  }

  get document(): Document {
    return this.history.value.present;
  }

  get centre(): Point {
    return [this.layout.value.width / 2, this.layout.value.depth / 2];
  }

  select(path: Path) {
    batch(() => {
      this.selection.value = path;
      this.tab.value = partOf(this.root.value, path[0])?.field.tab ?? this.tab.value;
    });
  }

  apply({ document, select }: Changed) {
    const { past, present } = this.history.value;
    batch(() => {
      if (!same(document, present))
        this.go({ past: [...past.slice(-MOST_UNDOS), present], present: document, future: [] });
      if (select) this.select(select);
    });
  }

  set(entry: Entry, value: unknown) {
    this.apply({ document: setField(entry, value, this.centre) });
  }

  /**
   * Sets a field as it is typed in. One visit to a field is one step of undo. Each keystroke starts again from the
   * document as it was, so a name that briefly equals another does not take over its references.
   */
  type({ path }: Entry, value: unknown) {
    const { past, present } = this.history.value;
    const before = this.typingIn === fieldName(path) ? past : [...past, present];
    const entry = entryAt(rootOf(this.form.scenario, before.at(-1) ?? present), path);
    if (!entry) return;
    this.go({ past: before, present: setField(entry, value, this.centre), future: [] });
    this.typingIn = fieldName(path);
  }

  stopTyping() {
    this.typingIn = undefined;
  }

  remove(entry: Entry) {
    this.apply({ document: put(entry, undefined), select: entry.path.slice(0, -1) });
  }

  undo() {
    const { past, present, future } = this.history.value;
    const last = past.at(-1);
    if (last) this.go({ past: past.slice(0, -1), present: last, future: [present, ...future] });
  }

  redo() {
    const { past, present, future } = this.history.value;
    const [next, ...rest] = future;
    if (next) this.go({ past: [...past, present], present: next, future: rest });
  }

  /** Has the host look the scenario over as it is now. */
  async lookOver(): Promise<Reviewed> {
    const { scenario, document } = this;
    const known = this.review.peek();
    if (known?.of === document) return known;
    const reviewed = await host.ask({ type: "review_scenario", scenario, document }, "reviewed");
    // The review of a later document may have come first.
    if (this.review.peek()?.of !== this.document) this.review.value = { ...reviewed, of: document };
    return reviewed;
  }

  lookOverSoon() {
    this.inTurn(async () => void (await this.lookOver()));
  }

  private go(history: History) {
    this.stopTyping();
    this.history.value = history;
    this.autosaver.save(history.present, history.past.at(-1));
    this.lookOverSoon();
  }
}

const editors = new Map<string, Editor>();

/** The editor that this page already has, unless the scenario has been changed elsewhere since. That can be undone. */
export async function openEditor(scenario: string): Promise<Editor> {
  const known = editors.get(scenario);
  if (known && !(await known.autosaver.settled())) return known;
  const draft = await host.ask({ type: "open_scenario", scenario }, "draft");
  const past = known ? [...known.history.peek().past, known.document] : [];
  const editor = known?.autosaver.edition === draft.edition ? known : new Editor(scenario, draft, past);
  editors.set(scenario, editor);
  // The scenarios that it leads to may have changed since it was last looked over.
  if (editor.document.campaign) editor.review.value = undefined;
  return editor;
}

export function forgetEditor(scenario: string) {
  editors.get(scenario)?.autosaver.allowClosing();
  editors.delete(scenario);
}
