import { signal } from "@preact/signals";
import type { StorageTrouble } from "../worker/messages";

/** Only a host in this browser has any. A server refuses a change that it cannot store. */
export const storageTrouble = signal<StorageTrouble | undefined>(undefined);
