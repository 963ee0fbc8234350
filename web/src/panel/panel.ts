import { signal } from "@preact/signals";

type Page = "log" | "rules";

/** What has been opened beside the table. A wide window shows the log unasked. */
export const panel = signal<Page | undefined>(undefined);

/**
 * The clause to scroll to. It is wrapped in an object so that asking for the same one again still triggers a scroll.
 */
export const wantedClause = signal<{ id: string } | undefined>(undefined);

export function togglePanel(page: Page) {
  panel.value = panel.value === page ? undefined : page;
}

export function closePanel() {
  panel.value = undefined;
  wantedClause.value = undefined;
}

export function openClause(id: string) {
  wantedClause.value = { id };
  panel.value = "rules";
}
