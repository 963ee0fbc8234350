import { signal } from "@preact/signals";
import type { Event } from "../protocol";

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

/** The line of the log that is being pointed at. */
export const pointedLine = signal<Event | undefined>(undefined);
