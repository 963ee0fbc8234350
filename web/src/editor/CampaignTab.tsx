import { isOwnScenario } from "../front/settings";
import { host } from "../host/host";
import { links } from "../route";
import { IconButton } from "../ui/Icon";
import { report } from "../ui/notice";
import type { FieldProps } from "./Control";
import type { Editor } from "./editor";
import { type Entry, fieldName, itemsOf, partOf, recordOf } from "./entries";
import { Field, Fields } from "./Fields";

const sequelsOf = (editor: Editor) => itemsOf<object>(recordOf(editor.document.campaign).next);

/** A campaign with no sequels is dropped, unless it still has words that somebody wrote. */
function setSequels(editor: Editor, next: object[]) {
  const { campaign: old, ...alone } = editor.document;
  const { next: _, ...words } = recordOf(old);
  const campaign = next.length > 0 ? { ...words, next } : words;
  editor.apply({ document: Object.keys(campaign).length > 0 ? { ...editor.document, campaign } : alone });
}

let writing = false;

/** Copies this scenario to be one of its own sequels, and goes to the copy. A double click makes only one. */
async function writeSequel(editor: Editor, index: number) {
  if (writing) return;
  writing = true;
  try {
    if (!(await editor.autosaver.settled())) return;
    const { scenario } = await host.ask({ type: "create_scenario", like: editor.scenario, sequel: true }, "drafted");
    const sequels = sequelsOf(editor);
    setSequels(editor, sequels.toSpliced(index, 1, { ...sequels[index], scenario }));
    if (await editor.autosaver.settled()) location.hash = links.editor(scenario);
  } catch (error) {
    report(error);
  } finally {
    writing = false;
  }
}

function Sequel({ editor, entry, index }: FieldProps & { index: number }) {
  const { scenario } = recordOf(entry.value);
  const field = fieldName(entry.path);
  const review = editor.review.value;
  const sentence = review?.sentences.find((one) => one.field === field)?.text;
  const isOwn = isOwnScenario(String(scenario)) && review?.linkable.some(({ value }) => value === scenario);
  return (
    <li data-item={field}>
      <div>
        <Fields editor={editor} entry={entry} />
        {sentence && <p class="sentence">{sentence}</p>}
        {isOwn ? (
          <a class="button small" href={links.editor(String(scenario))}>
            Edit that scenario
          </a>
        ) : (
          <button type="button" class="button small" onClick={() => writeSequel(editor, index)}>
            Write a new scenario for this
          </button>
        )}
      </div>
      <div class="step-actions">
        <IconButton
          icon="bin"
          label={`Remove sequel ${index + 1}`}
          onClick={() => setSequels(editor, sequelsOf(editor).toSpliced(index, 1))}
        />
      </div>
    </li>
  );
}

/** A sequel for the first result that has none. Any result at all comes first, so that a draw leads somewhere. */
function freshSequel(editor: Editor): object | undefined {
  const taken = sequelsOf(editor).map((sequel) => recordOf(sequel).winner);
  if (!taken.includes(undefined)) return {};
  const winner = editor.sides.value.find(({ name }) => !taken.includes(name))?.name;
  return winner === undefined ? undefined : { winner };
}

export function CampaignTab({ editor }: { editor: Editor }) {
  const campaign = partOf(editor.root.value, "campaign");
  const next = partOf(campaign, "next");
  const sequels = sequelsOf(editor);
  const fresh = freshSequel(editor);
  const words = ["title", "blurb"].flatMap((key): Entry | [] => partOf(campaign, key) ?? []);
  return (
    <div class="form campaign-form">
      <p class="quiet">
        Say which scenario comes next after each result. Named figures who are in both are carried over, and the dead
        stay dead.
      </p>
      {sequels.length > 0 && (
        <ol class="steps" aria-label={next?.field.label}>
          {sequels.map((_, i) => {
            const entry = partOf(next, i);
            return entry && <Sequel key={i} editor={editor} entry={entry} index={i} />;
          })}
        </ol>
      )}
      <div class="actions">
        {sequels.length === 0 && (
          <button type="button" class="button primary" onClick={() => writeSequel(editor, 0)}>
            Write the next scenario
          </button>
        )}
        {fresh && (
          <button type="button" class="button" onClick={() => setSequels(editor, [...sequels, fresh])}>
            {sequels.length === 0 ? "Choose one, or write an ending" : "Add a sequel for another result"}
          </button>
        )}
      </div>
      {words.map((entry) => (
        <Field key={entry.field.key} editor={editor} entry={entry} />
      ))}
    </div>
  );
}
