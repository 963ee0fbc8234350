import type { OptionLook } from "../protocol";
import { Choice } from "../ui/Choice";
import { spelled } from "../ui/words";
import type { Changes } from "./settings";

const SWITCH: Record<string, string> = { true: "Yes", false: "No" };

/** One of a game's options, among the settings that have been `changed`. */
export function OptionChoice({
  option,
  changed,
  onChange,
}: {
  option: OptionLook;
  changed: Changes;
  onChange(to: Changes): void;
}) {
  return (
    <Choice
      label={option.label}
      value={changed[option.name] ?? option.value}
      choices={option.choices.map((choice, i) => [choice, option.words[i] ?? SWITCH[choice] ?? spelled(choice)])}
      onChange={(choice) => onChange({ ...changed, [option.name]: choice })}
    />
  );
}
