import { AddressChoice, HowToJoin } from "../multiplayer/HowToJoin";
import { LinkCard } from "../multiplayer/LinkCard";
import { useLinks } from "../multiplayer/useLinks";
import { Dialog } from "../ui/Dialog";
import { capitalised } from "../ui/words";

/** At a real table the referee's link holds every seat, so it is the assistant itself. */
export function PhoneLink({ title, onClose }: { title: string; onClose(): void }) {
  const { links, failure, base, setBase, renew } = useLinks();
  const link = links?.links.find(({ role }) => role === "referee");
  return (
    <Dialog title="On a phone" class="phone-link" onClose={onClose}>
      <div class="stack">
        {failure && <p>{capitalised(failure)}</p>}
        {links && link && (
          <>
            <HowToJoin title={title} whose="this" links={links} base={base} />
            <ul class="link-cards">
              <LinkCard link={link} title="The assistant" onRenew={() => renew(link)}>
                <p class="quiet">It plays every side of this game, and opens no other.</p>
              </LinkCard>
            </ul>
            <AddressChoice links={links} base={base} onChange={setBase} />
          </>
        )}
      </div>
    </Dialog>
  );
}
