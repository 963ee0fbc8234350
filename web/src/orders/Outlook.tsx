import type { Offer, Preview, SideLook } from "../protocol";
import { ClauseLink } from "../rules/ClauseLink";
import { Crest } from "../ui/Crest";
import { Icon } from "../ui/Icon";
import { percent, signed } from "../ui/words";

/** More rolls than this would make the card hide the table, so the rest are only counted. */
const MOST_LINES = 5;

interface OutlookProps {
  preview: Preview;
  offer?: Offer;
  sides: SideLook[];
  /** How many rolls it has room for. */
  most?: number;
}

/** What an order would do, or why it is refused. */
export function Outlook({ preview, offer, sides, most = MOST_LINES }: OutlookProps) {
  const { refusal, summary, lines, chances, notes } = preview;
  const warning = preview.warning || offer?.warning;
  return (
    <div class="outlook">
      {refusal ? (
        <p class="refusal">
          {refusal.message} <ClauseLink clause={refusal.clause} />
        </p>
      ) : (
        <p class="summary">{summary}</p>
      )}
      {warning && !refusal && (
        <p class="warning">
          <Icon name="warning" /> {warning}
        </p>
      )}
      {lines.slice(0, most).map(({ text, modifiers, side }, i) => (
        <p key={i} class="preview-line">
          <Crest side={sides[side ?? -1]} named /> {text}
          {modifiers.map(({ label, amount }) => (
            <span key={label} class="modifier">
              {signed(amount)} {label}
            </span>
          ))}
        </p>
      ))}
      {lines.length > most && <p class="quiet">…and {lines.length - most} more.</p>}
      {chances.map(({ label, share, welcome }) => (
        <p key={label} class={welcome ? "chance" : "chance unwelcome"} style={{ "--share": `${share * 100}%` }}>
          <span>{label}</span> <b>{percent(share)}</b>
        </p>
      ))}
      {notes.map((note) => (
        <p key={note} class="quiet">
          {note}
        </p>
      ))}
    </div>
  );
}
