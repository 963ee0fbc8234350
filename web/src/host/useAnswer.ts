import { useEffect, useState } from "preact/hooks";
import { host, Unreachable } from "./host";

interface Loaded<T> {
  answer?: T;
  failure?: string;
}

/**
 * Loads something from the host, and loads it again when `key` changes. It is loaded again after a reconnection too,
 * unless it is `lasting` and so sees to that itself.
 */
export function useAnswer<T>(load: () => Promise<T>, key: unknown, { lasting = false } = {}): Loaded<T> {
  const [state, setState] = useState<Loaded<T>>({});
  const ready = host.link.value === "up" || (lasting && state.answer !== undefined);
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
