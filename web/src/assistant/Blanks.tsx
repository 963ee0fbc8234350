import { useId, useState } from "preact/hooks";
import type { Blank, Board, Pick } from "../protocol";
import { Crest } from "../ui/Crest";
import { IconButton } from "../ui/Icon";
import { sideOf } from "../ui/sides";
import { capitalised } from "../ui/words";
import { matching, Search } from "./Search";

/** A longer list can be searched. */
const MOST_UNSEARCHED = 16;
/** A number with more steps than this has a slider too. */
const MOST_STEPS = 4;

/** A longer list starts folded if all of it, or none of it, is picked. */
const MOST_UNFOLDED = 6;

interface BlankProps {
  board: Board;
  blank: Blank;
  values: number[];
  /** Whether this is the form's only blank. */
  alone: boolean;
  onChange(values: number[]): void;
}

const PickWords = ({ board, pick }: { board: Board; pick: Pick }) => (
  <>
    <Crest side={sideOf(board, pick.side)} named />
    <span>
      <b>{capitalised(pick.label)}</b> {pick.note && <small>{pick.note}</small>}
    </span>
  </>
);

function Picks({ board, blank, values, onPick }: Omit<BlankProps, "onChange"> & { onPick(value: number): void }) {
  const [sought, setSought] = useState("");
  const shown = blank.picks.filter(({ label, note, side }) =>
    matching(sought, [label, note, sideOf(board, side)?.name]),
  );
  return (
    <>
      {blank.picks.length > MOST_UNSEARCHED && <Search value={sought} onChange={setSought} />}
      <div class="picks">
        {shown.map((pick) => (
          <button
            key={pick.value}
            type="button"
            class="pick"
            aria-pressed={values.includes(pick.value)}
            onClick={() => onPick(pick.value)}
          >
            <PickWords board={board} pick={pick} />
          </button>
        ))}
      </div>
      {shown.length === 0 && <p class="quiet">There is nothing to pick.</p>}
    </>
  );
}

function One({ onChange, ...props }: BlankProps) {
  const { board, blank, values } = props;
  const [changing, setChanging] = useState(false);
  const picked = blank.picks.find(({ value }) => value === values[0]);
  const pick = (value: number) => {
    setChanging(false);
    if (value !== picked?.value) onChange([value]);
  };
  if (!picked || changing) {
    return (
      <fieldset class="blank unfilled" data-blank={blank.name}>
        <legend>{blank.label}</legend>
        <Picks {...props} onPick={pick} />
      </fieldset>
    );
  }
  const line = (
    <>
      <span class="asked">{blank.label}</span> <PickWords board={board} pick={picked} />
    </>
  );
  return blank.picks.length === 1 ? (
    <p class="folded" data-blank={blank.name}>
      {line}
    </p>
  ) : (
    <button type="button" class="folded" data-blank={blank.name} onClick={() => setChanging(true)}>
      {line} <u>Change</u>
    </button>
  );
}

function Some({ onChange, ...props }: BlankProps) {
  const { blank, values, alone } = props;
  const plain = values.length === blank.picks.length || (values.length === 0 && blank.least === 0);
  const [opened, setOpened] = useState(alone || !plain);
  const all = blank.picks.map(({ value }) => value);
  const toggle = (picked: number) => onChange(all.filter((value) => values.includes(value) !== (value === picked)));
  if (plain && !opened && all.length > MOST_UNFOLDED) {
    return (
      <button type="button" class="folded" data-blank={blank.name} onClick={() => setOpened(true)}>
        <span class="asked">{blank.label}</span> <b>{values.length > 0 ? `All ${values.length}` : "None"}</b>{" "}
        <u>Change</u>
      </button>
    );
  }
  return (
    <fieldset class={values.length < blank.least ? "blank unfilled" : "blank"} data-blank={blank.name}>
      <legend>
        {blank.label}{" "}
        <small class="picked-count">
          {values.length} of {blank.most < all.length ? `at most ${blank.most}` : all.length}
        </small>
      </legend>
      {all.length > 1 && (
        <div class="all-or-none">
          {blank.most >= all.length && (
            <button type="button" class="button" onClick={() => onChange(all)}>
              All
            </button>
          )}
          <button type="button" class="button" onClick={() => onChange([])}>
            None
          </button>
        </div>
      )}
      <Picks {...props} onPick={toggle} />
    </fieldset>
  );
}

function Amount({ blank: { name, label, least, most }, values: [value = least], onChange }: BlankProps) {
  const id = useId();
  const set = (wanted: number) => onChange([Math.max(least, Math.min(most, Math.round(wanted) || 0))]);
  const read = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => set(field.valueAsNumber);
  const bounds = { min: least, max: most, value };
  return (
    <div class="amount" data-blank={name}>
      <label for={id}>{label}</label>
      <IconButton icon="minus" label={`Less: ${label}`} disabled={value <= least} onClick={() => set(value - 1)} />
      <input id={id} type="number" {...bounds} onChange={read} />
      <IconButton icon="plus" label={`More: ${label}`} disabled={value >= most} onClick={() => set(value + 1)} />
      {most - least > MOST_STEPS && <input type="range" aria-label={label} {...bounds} onInput={read} />}
    </div>
  );
}

const Tick = ({ blank, values, onChange }: BlankProps) => (
  <label class="tick" data-blank={blank.name}>
    <input
      type="checkbox"
      checked={values[0] === 1}
      onChange={({ currentTarget }) => onChange([Number(currentTarget.checked)])}
    />
    {blank.label}
  </label>
);

const FIELDS = { one: One, some: Some, number: Amount, tick: Tick };

export function BlankField(props: BlankProps) {
  const Field = FIELDS[props.blank.kind];
  return <Field {...props} />;
}
