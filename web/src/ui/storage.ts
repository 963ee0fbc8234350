/** A browser may forbid storage, and then what is kept lasts only as long as the page. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
