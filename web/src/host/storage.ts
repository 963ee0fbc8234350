import { signal } from "@preact/signals";
import type { StorageTrouble } from "../worker/messages";

/**
 * Why changes cannot be stored, if they cannot. Only a host in the browser sets it; a server refuses the change
 * instead.
 */
export const storageTrouble = signal<StorageTrouble | undefined>(undefined);
