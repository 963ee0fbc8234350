import { keep, recall } from "../ui/memory";
import { request } from "../ui/notice";

const LONGEST_NAME = 30;

interface NameFormProps {
  side: number;
  name: string;
  action: string;
  onDone(): void;
}

/** What a seat's player is called. It offers the name last given in this browser. */
export function NameForm({ side, name, action, onDone }: NameFormProps) {
  const submit = async (event: SubmitEvent) => {
    event.preventDefault();
    const given = String(new FormData(event.currentTarget as HTMLFormElement).get("name")).trim();
    if (given !== name && !(await request({ type: "set_name", side, name: given }))) return;
    keep("name", given);
    onDone();
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <input
        name="name"
        aria-label="Your name"
        placeholder="Your name, if you like"
        autocomplete="nickname"
        maxLength={LONGEST_NAME}
        defaultValue={name || recall("name")}
      />
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
