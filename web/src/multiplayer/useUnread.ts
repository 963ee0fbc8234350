import { useRef } from "preact/hooks";
import type { Session } from "../match/session";
import { isSpoken } from "../panel/Log";
import { panel } from "../panel/panel";

/** Whether somebody has spoken since the log was last open. */
export function useUnread(session: Session): boolean {
  const log = session.log.value;
  const read = useRef(session.missedFrom.peek() ?? log.length);
  if (panel.value === "log" || read.current > log.length) read.current = log.length;
  return log.slice(read.current).some(isSpoken);
}
