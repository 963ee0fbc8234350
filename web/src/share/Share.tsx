import { useRef, useState } from "preact/hooks";
import { host, Refusal } from "../host/host";
import { links } from "../route";
import { Dialog } from "../ui/Dialog";
import { report } from "../ui/notice";
import { MOST_LETTERS, pack } from "./packing";

/** Some chat programs and forums cut a link at about this length. */
const SAFE_LETTERS = 2000;

interface ShareProps {
  what: string;
  /** Gives the link from its `#` on. */
  fragment(): Promise<string>;
  /** Whether it opens on a server for somebody who is not its host. */
  forAnybody?: boolean;
}

function ShareDialog({
  what,
  link,
  isPublic,
  onClose,
}: {
  what: string;
  link: string;
  isPublic: boolean;
  onClose(): void;
}) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A page that came over plain HTTP has no clipboard, so the link is left ready to copy by hand.
      field.current?.select();
    }
  };
  return (
    <Dialog title={`Share ${what}`} class="sharing" onClose={onClose}>
      <div class="stack">
        <p>
          All of it is inside this link, and nothing is uploaded.
          {!isPublic && " Your friend pastes it into their own Grapeshot, under “Open a link” on the front page."}
        </p>
        <div class="shared-link">
          <button type="button" class="button primary" onClick={copy}>
            {copied ? "Copied" : "Copy link"}
          </button>
          <input ref={field} aria-label="Link" readOnly value={link} onFocus={() => field.current?.select()} />
        </div>
        {link.length > SAFE_LETTERS && (
          <p class="quiet">
            It has {link.length.toLocaleString()} characters. Email carries that whole, but some chat programs cut it
            short.
          </p>
        )}
      </div>
    </Dialog>
  );
}

export function Share({ what, fragment, forAnybody = false }: ShareProps) {
  const [link, setLink] = useState<string>();
  // A file's address would give away the user's folders, and lead nowhere on another computer.
  const isFile = location.protocol === "file:";
  const share = async () => {
    const made = await fragment();
    if (made.length > MOST_LETTERS) throw new Refusal("This is too large for a link. Download it, and send the file.");
    setLink((isFile ? "grapeshot.html" : location.origin + location.pathname) + made);
  };
  const isLocal = ["localhost", "127.0.0.1"].includes(location.hostname);
  const isPublic = !isFile && !isLocal && (host.isInBrowser || forAnybody);
  return (
    <>
      <button type="button" class="button" onClick={() => share().catch(report)}>
        Share…
      </button>
      {link && <ShareDialog what={what} link={link} isPublic={isPublic} onClose={() => setLink(undefined)} />}
    </>
  );
}

/** For the open game, which must be over. */
export function ShareReplay() {
  const fragment = async () =>
    links.shared("replay", await pack((await host.ask({ type: "download" }, "downloaded")).text));
  return <Share what="this replay" fragment={fragment} />;
}
