import { links } from "../route";
import { Icon, type IconName } from "../ui/Icon";

const WAYS: { icon: IconName; link: string; title: string; words: string }[] = [
  {
    icon: "pencil",
    link: links.editor(),
    title: "Make a scenario",
    words: "Draw a table, paste in your rosters, add house rules.",
  },
  {
    icon: "scales",
    link: links.lab(),
    title: "The Lab",
    words: "Play-test a scenario many times over, and see if it is fair.",
  },
  { icon: "dice", link: links.odds(), title: "The odds", words: "The exact chances of a shot, a fight or a test." },
  {
    icon: "ruler",
    link: links.assistant(),
    title: "At a real table",
    words: "You move the figures, and Grapeshot keeps the books.",
  },
];

/** Links to the other things to do, besides playing on the screen. */
export function OtherActivities() {
  return (
    <nav class="ways" aria-label="Tools">
      {WAYS.map(({ icon, link, title, words }) => (
        <a key={title} href={link}>
          <Icon name={icon} />
          <b>{title}</b>
          <span>{words}</span>
        </a>
      ))}
    </nav>
  );
}
