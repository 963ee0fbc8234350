import { useState } from "preact/hooks";
import { host } from "../host/host";
import { useAnswer } from "../host/useAnswer";
import type { Invitation } from "../protocol";
import { request } from "../ui/notice";

/** The open game's links, at the address that the host has chosen. */
export function useLinks() {
  const [chosen, setBase] = useState<string>();
  const [renewals, setRenewals] = useState(0);
  const { answer: links, failure } = useAnswer(
    () => host.ask({ type: "get_links", base: chosen }, "invitations"),
    `${renewals} ${chosen}`,
  );
  const renew = async ({ role, side }: Invitation) => {
    if (await request({ type: "renew_link", role, side })) setRenewals((count) => count + 1);
  };
  return { links, failure, base: chosen ?? links?.bases[0] ?? "", setBase, renew };
}
