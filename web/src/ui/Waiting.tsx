import { links } from "../route";
import { capitalised } from "./words";

/** Stands in for a page that has not loaded, or cannot. */
export function Waiting({ failure }: { failure?: string }) {
  return (
    <main class="waiting">
      <h1>{failure ? "That cannot be opened" : "Laying the table…"}</h1>
      {failure && (
        <>
          <p>{capitalised(failure)}</p>
          <a class="button primary" href={links.front}>
            Front page
          </a>
        </>
      )}
    </main>
  );
}
