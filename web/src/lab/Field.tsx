interface FieldProps {
  label: string;
  type: "text" | "number" | "search";
  value: string;
  onChange(value: string): void;
  required?: boolean;
  placeholder?: string;
  min?: number;
  max?: number;
  step?: "any";
}

export function Field({ label, onChange, required = true, ...rest }: FieldProps) {
  return (
    <label class="field">
      {label}
      <input {...rest} required={required} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </label>
  );
}
