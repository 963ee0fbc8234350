import { useEffect, useState } from "preact/hooks";
import { host, Unreachable } from "./host";

interface Loaded<T> {
  answer?: T;
  failure?: string;
}

/**
 * Loads something from the host, and again when `key` changes. It also reloads after a reconnection, unless the result
 * is `lasting` and handles that itself. With `forAnybody`, it loads even if the page has no link.
 */
export function useAnswer<T>(
  load: () => Promise<T>,
  key: unknown,
  { lasting = false, forAnybody = false } = {},
): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  const isUp = forAnybody ? host.isReachable.value : host.link.value === "up";
  const ready = isUp || (lasting && state.answer !== undefined);
  useEffect(() => {
    if (!ready) return;
    let wanted = true;
    load().then(
      (answer) => wanted && setState({ answer }),
      (error: Error) => wanted && !(error instanceof Unreachable) && setState({ failure: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [ready, key]);
  return state;
}
