import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "../host/host";
import { route } from "../route";
import { ClauseLink } from "../rules/ClauseLink";
import { IconButton } from "./Icon";
import { notice, openDialogs } from "./notice";
import { capitalised } from "./words";

const SHOWN_MS = 9000;

function dismiss() {
  notice.value = undefined;
}

export function RefusalNotice() {
  const refusal = notice.value;
  if (!refusal) return null;
  return (
    <p class="notice paper">
      <span>
        {capitalised(refusal.message)} <ClauseLink clause={refusal.clause} />
      </span>
      <IconButton icon="close" label="Dismiss" onClick={dismiss} />
    </p>
  );
}

export function Notices({ children }: { children?: ComponentChildren }) {
  const refusal = notice.value;
  useEffect(dismiss, [route.value]);
  useEffect(() => {
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return (
    <div class="notices" role="alert">
      {children}
      {host.link.value === "lost" && !host.isInBrowser && (
        <p class="notice paper">Lost touch with Grapeshot. Trying again… Your games are safe.</p>
      )}
      {openDialogs.value.length === 0 && <RefusalNotice />}
    </div>
  );
}
