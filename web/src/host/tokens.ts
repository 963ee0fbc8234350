import { computed, signal } from "@preact/signals";
import { guestToken, links, redirect, route } from "../route";
import { keep, recall } from "../ui/memory";
import { host } from "./host";

const hostToken = signal(recall("host") ?? "");

/** What the page signs in with. It is empty if the page was opened without a link. */
export const token = computed(() => guestToken.value ?? hostToken.value);

/** Signs in by whichever link is open. The host's is taken out of the address, which may be on a projector. */
export function followLinks() {
  route.subscribe(([page, given]) => {
    if (page !== "host") return;
    hostToken.value = given ?? "";
    redirect(links.front);
  });
  token.subscribe((token) => host.signIn(token));
  // A mistyped link must not displace one that works.
  host.identity.subscribe(() => host.isOurs && keep("host", token.peek()));
}
