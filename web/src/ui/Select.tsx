interface SelectProps<T> {
  label: string;
  /** Shows the label too. */
  worded?: boolean;
  value: T;
  choices: [value: T, label: string][];
  onChange(value: T): void;
}

/** One of several choices, where there is no room to show them side by side. */
export function Select<T extends string>({ label, worded, value, choices, onChange }: SelectProps<T>) {
  const select = (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as T)}>
      {choices.map(([choice, words]) => (
        <option key={choice} value={choice}>
          {words}
        </option>
      ))}
    </select>
  );
  return worded ? (
    <span class="worded-select">
      <span aria-hidden="true">{label}</span> {select}
    </span>
  ) : (
    select
  );
}
