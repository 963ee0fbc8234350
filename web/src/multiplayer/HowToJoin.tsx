import type { Invitations } from "../protocol";
import { Select } from "../ui/Select";

/** What somebody must do to reach links that begin with `base`. `whose` says which link is theirs. */
export function HowToJoin({
  title,
  whose,
  links,
  base,
}: {
  title: string;
  whose: string;
  links: Invitations;
  base: string;
}) {
  if (base === links.proxy) {
    return (
      <p>
        To play {title}, open {whose} link, or point your phone’s camera at its code.
      </p>
    );
  }
  if (new URL(base).hostname !== "127.0.0.1") {
    return (
      <p>
        To play {title}, join the same Wi-Fi as this computer, and point your phone’s camera at {whose} code.
      </p>
    );
  }
  const remedy = links.lan ? (
    <>
      {links.bases.length > 1 ? "choose another address below" : "connect it to the Wi-Fi, and open this sheet again"}.
    </>
  ) : (
    <>
      start Grapeshot again with <code>./run serve --lan</code>. This game will still be here.
    </>
  );
  return <p class="caution">These links work on this computer only. For phones, {remedy}</p>;
}

export function AddressChoice({
  links,
  base,
  onChange,
}: {
  links: Invitations;
  base: string;
  onChange(to: string): void;
}) {
  if (links.bases.length < 2) return null;
  const choices = links.bases.map((address): [string, string] => [address, address]);
  return <Select label="Address" worded value={base} choices={choices} onChange={onChange} />;
}
