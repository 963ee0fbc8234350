import type { CampaignCard } from "../protocol";
import { counted } from "../ui/words";

export const lengthOf = ({ legs }: CampaignCard) => `A campaign of ${counted(legs.length, "game")}`;

/** A campaign's games in turn, with the scenarios that each may be. */
export function CampaignLegs({ campaign }: { campaign: CampaignCard }) {
  return (
    <ol class="legs">
      {campaign.legs.map((titles, i) => (
        <li key={i}>{titles.join(" or ")}</li>
      ))}
    </ol>
  );
}
