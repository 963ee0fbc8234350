import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Invitation, SideLook } from "../protocol";
import { Confirm } from "../ui/Confirm";
import { Crest } from "../ui/Crest";
import { IconButton } from "../ui/Icon";
import { sideClass } from "../ui/sides";
import { QrCode } from "./QrCode";

interface LinkCardProps {
  link: Invitation;
  title: string;
  side?: SideLook;
  /** Words that stand over the code until it is asked for, so that nobody scans it by mistake. */
  cover?: ComponentChildren;
  onRenew(): void;
  children: ComponentChildren;
}

/** One secret link: its QR code, and the means to copy or replace it. */
export function LinkCard({ link, title, side, cover, onRenew, children }: LinkCardProps) {
  const field = useRef<HTMLInputElement>(null);
  const [uncovered, setUncovered] = useState(false);
  const [copied, setCopied] = useState<string>();
  const [doubting, setDoubting] = useState(false);
  const covered = cover && !uncovered;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link.address);
      setCopied(link.address);
    } catch {
      // A page that came over plain HTTP has no clipboard, so the link is left ready to copy by hand.
      setUncovered(true);
      requestAnimationFrame(() => field.current?.select());
    }
  };
  return (
    <li class={`link-card ${sideClass(side)}`} aria-label={title}>
      <h3>
        <Crest side={side} /> <span>{title}</span>
      </h3>
      <div class={covered ? "code covered" : "code"}>
        <QrCode rows={link.qr} label={`QR code for ${title}`} />
        {covered && (
          <div class="cover">
            {cover}
            <button type="button" class="button" onClick={() => setUncovered(true)}>
              Show the code
            </button>
          </div>
        )}
      </div>
      {children}
      <div class="link-row">
        {!covered && (
          <input
            ref={field}
            aria-label={`Link for ${title}`}
            readOnly
            value={link.address}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
        <button type="button" class="button" onClick={copy}>
          {copied === link.address ? "Copied" : "Copy link"}
        </button>
        <IconButton icon="renew" label={`Replace the link for ${title}`} onClick={() => setDoubting(true)} />
      </div>
      {doubting && (
        <Confirm
          title="Replace this link?"
          yes="Replace it"
          no="Keep it"
          onYes={onRenew}
          onClose={() => setDoubting(false)}
        >
          The old link for {title} will stop working, and whoever is using it will have to scan the new one.
        </Confirm>
      )}
    </li>
  );
}
