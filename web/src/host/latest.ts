/** Runs one job at a time. Of those that arrive meanwhile, only the latest is run. Failures are dropped. */
export function latestOnly(): (job: () => Promise<void>) => void {
  let next: (() => Promise<void>) | undefined;
  let running = false;
  return async (job) => {
    next = job;
    if (running) return;
    running = true;
    while (next) {
      const current = next;
      next = undefined;
      await current().catch(() => undefined);
    }
    running = false;
  };
}
