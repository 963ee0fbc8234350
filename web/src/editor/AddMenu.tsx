interface AddMenuProps {
  label: string;
  /** What it reads while it is shut. */
  prompt: string;
  choices: [value: string, label: string][];
  onAdd(value: string): void;
}

/** A menu that adds what is picked from it, and keeps no choice. */
export function AddMenu({ label, prompt, choices, onAdd }: AddMenuProps) {
  if (choices.length === 0) return null;
  return (
    <select
      class="adding"
      aria-label={label}
      value=""
      onChange={({ currentTarget }) => {
        onAdd(currentTarget.value);
        currentTarget.value = "";
      }}
    >
      <option value="">{prompt}</option>
      {choices.map(([choice, words]) => (
        <option key={choice} value={choice}>
          {words}
        </option>
      ))}
    </select>
  );
}
