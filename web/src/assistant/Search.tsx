/** Whether every word that is sought is somewhere among these. */
export function matching(sought: string, texts: (string | undefined)[]): boolean {
  const whole = texts.join(" ").toLowerCase();
  return sought
    .toLowerCase()
    .split(" ")
    .every((word) => whole.includes(word));
}

export function Search({ value, onChange }: { value: string; onChange(value: string): void }) {
  return (
    <input
      type="search"
      class="seek"
      aria-label="Find"
      placeholder="Find by name, weapon or state"
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
