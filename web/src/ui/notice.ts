import { signal } from "@preact/signals";
import { host, Refusal } from "../host/host";
import type { Ask } from "../protocol";

/** The last thing that was refused. */
export const notice = signal<Refusal | undefined>(undefined);

/** By id, the topmost last. A dialog covers the whole page, so that one shows the refusal. */
export const openDialogs = signal<string[]>([]);

export function report(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
  notice.value = error;
}

/** Asks for a change and shows any refusal. Says whether it was done. */
export async function request(ask: Ask): Promise<boolean> {
  notice.value = undefined;
  try {
    await host.change(ask);
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}
