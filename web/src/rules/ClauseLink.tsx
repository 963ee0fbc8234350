import { openClause } from "../panel/panel";

/** Opens the rulebook at a clause. */
export function ClauseLink({ clause }: { clause: string }) {
  if (!clause) return null;
  return (
    <button
      type="button"
      class="clause-link"
      aria-label={`Rule ${clause}`}
      title={`Read rule ${clause}`}
      onClick={() => openClause(clause)}
    >
      {clause}
    </button>
  );
}
