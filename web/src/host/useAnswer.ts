import { useEffect, useState } from "preact/hooks";
import { host } from "./host";

/** Loads something from the host, and loads it again after a reconnection or when `key` changes. */
export function useAnswer<T>(load: () => Promise<T>, key: unknown): { answer?: T; failure?: string } {
  const [state, setState] = useState<{ answer?: T; failure?: string }>({});
  const up = host.link.value === "up";
  useEffect(() => {
    if (!up) return;
    let wanted = true;
    load().then(
      (answer) => wanted && setState({ answer }),
      (error: Error) => wanted && host.link.peek() === "up" && setState({ failure: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [up, key]);
  return state;
}
