import { useId, useState } from "preact/hooks";
import type { OddsField } from "../protocol";
import { IconButton } from "../ui/Icon";
import { capitalised } from "../ui/words";

interface FieldProps {
  field: OddsField;
  value: string;
  problem?: string;
  onChange(value: string): void;
}

type Control = FieldProps & { aria: { id: string; "aria-invalid": boolean; "aria-describedby"?: string } };

/** A box that is emptied on the way to another number keeps its old one meanwhile. */
function NumberBox({ field, value, aria, onChange }: Control) {
  const [typed, setTyped] = useState<{ text: string; stands: string }>();
  return (
    <input
      {...aria}
      type="number"
      min={field.least}
      max={field.most}
      step={field.kind === "inches" ? "any" : 1}
      value={typed?.stands === value ? typed.text : value}
      onInput={({ currentTarget }) => {
        const stands = currentTarget.value ? `${currentTarget.valueAsNumber}` : value;
        setTyped({ text: currentTarget.value, stands });
        onChange(stands);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function Stepper(props: Control) {
  const { field, value, onChange } = props;
  const step = (by: number) => () =>
    onChange(`${Math.max(field.least, Math.min(field.most, Math.round(+value || 0) + by))}`);
  // The buttons are left out of the tab order, since the arrow keys already step the box.
  return (
    <div class="stepper">
      <IconButton icon="minus" label="Lower" disabled={+value <= field.least} onClick={step(-1)} tabIndex={-1} />
      <NumberBox {...props} />
      <IconButton icon="plus" label="Raise" disabled={+value >= field.most} onClick={step(1)} tabIndex={-1} />
    </div>
  );
}

function Inches(props: Control) {
  const { field, value, onChange } = props;
  return (
    <div class="inches">
      <NumberBox {...props} />
      <input
        type="range"
        aria-label={`Slide the ${field.label.toLowerCase()}`}
        max={field.most}
        step={0.5}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </div>
  );
}

function Choices({ field, value, aria, onChange }: Control) {
  return (
    <select {...aria} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {field.choices.map(({ name, label }) => (
        <option key={name} value={name}>
          {label}
        </option>
      ))}
    </select>
  );
}

function Tick({ value, aria, onChange }: Control) {
  return (
    <input
      {...aria}
      type="checkbox"
      checked={value === "1" || value === "true"}
      onChange={({ currentTarget }) => onChange(currentTarget.checked ? "1" : "0")}
    />
  );
}

const CONTROLS = { choice: Choices, flag: Tick, number: Stepper, inches: Inches };

export function Field(props: FieldProps) {
  const { field, problem } = props;
  const id = useId();
  const Control = CONTROLS[field.kind];
  const aria = { id, "aria-invalid": problem !== undefined, "aria-describedby": problem && `${id}-problem` };
  return (
    <div class={`odds-field is-${field.kind}`}>
      <label for={id}>
        {field.label}
        {field.kind === "inches" && " in inches"}
      </label>
      <Control {...props} aria={aria} />
      {problem && (
        <p id={`${id}-problem`} class="odds-problem" role="alert">
          {capitalised(problem)}
        </p>
      )}
    </div>
  );
}
