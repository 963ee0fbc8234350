import { useState } from "preact/hooks";
import type { Session } from "../match/session";
import type { Badge, Board, FigureLook, GroupLook, Scene } from "../protocol";
import { EventsDialog } from "../referee/EventsDialog";
import { rule } from "../referee/referee";
import { ScoreDialog } from "../referee/SideRulings";
import { ClauseLink } from "../rules/ClauseLink";
import { FigureDetails } from "../table/FigureDetails";
import { VesselDetails } from "../table/VesselDetails";
import { BadgeIcon } from "../ui/BadgeIcon";
import { Crest } from "../ui/Crest";
import { Dialog } from "../ui/Dialog";
import { sideOf, sidesOf } from "../ui/sides";
import { capitalised, counted } from "../ui/words";
import { matching, Search } from "./Search";

/** With more figures than this to show, the groups start folded. */
const MOST_UNFOLDED = 40;

const CORRECTIONS = [
  ["heal", "Heal"],
  ["reload", "Reload"],
  ["remove", "Remove"],
] as const;

const Badges = ({ badges }: { badges: Badge[] }) => (
  <>
    {badges.map((badge, i) => (
      <span key={i} class="state">
        <BadgeIcon badge={badge} />
        {badge.label}
      </span>
    ))}
  </>
);

const unnumbered = (name: string) => name.replace(/ \d+$/, "");

/** Figures that nothing but a number tells apart share a line, and a correction falls on the first of them. */
function alike(figures: FigureLook[]) {
  const lines = new Map<string, { figure: FigureLook; count: number }>();
  for (const figure of figures) {
    const key = JSON.stringify([unnumbered(figure.name), figure.detail, figure.badges, figure.aboard]);
    const line = lines.get(key) ?? { figure, count: 0 };
    lines.set(key, { ...line, count: line.count + 1 });
  }
  return [...lines.values()];
}

interface GroupProps {
  group: GroupLook;
  members: FigureLook[];
  unfolded: boolean;
  onPick(figure: number): void;
}

function Group({ group, members, unfolded, onPick }: GroupProps) {
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? unfolded;
  const marked = members.filter(({ badges }) => badges.length > 0).length;
  return (
    <div class="group">
      <button type="button" class="group-head" aria-expanded={open} onClick={() => setChosen(!open)}>
        <b>{capitalised(group.name)}</b>
        <small>
          {counted(members.length, "figure")}
          {marked > 0 && !open && `, ${marked} marked`}
        </small>
        <Badges badges={group.badges} />
        {group.notes.length > 0 && <span class="quiet">{group.notes.join(" · ")}</span>}
      </button>
      {open &&
        alike(members).map(({ figure: { id, name, detail, badges }, count }) => (
          <button key={id} type="button" class="member" onClick={() => onPick(id)}>
            <span>
              {capitalised(count > 1 ? unnumbered(name) : name)} {count > 1 && <b>×{count}</b>}
            </span>
            <small>{detail}</small> <Badges badges={badges} />
          </button>
        ))}
    </div>
  );
}

function Correction({
  board,
  scene,
  figure,
  onClose,
}: {
  board: Board;
  scene: Scene;
  figure: FigureLook;
  onClose(): void;
}) {
  const correct = (kind: (typeof CORRECTIONS)[number][0]) => {
    rule({ kind, figure: figure.id });
    onClose();
  };
  return (
    <Dialog title="Correct the record" onClose={onClose}>
      <div class="stack">
        <FigureDetails figure={figure} board={board} scene={scene} />
        <div class="actions">
          {CORRECTIONS.map(([kind, label]) => (
            <button key={kind} type="button" class="button" onClick={() => correct(kind)}>
              {label}
            </button>
          ))}
        </div>
        <p class="quiet">
          A correction is logged, and can be undone. <ClauseLink clause="T19" />
        </p>
      </div>
    </Dialog>
  );
}

/** Things to be carried, counted where they are alike, and work that is under way. */
function oddments({ things, sites, figures, vessels }: Scene): string[] {
  const lines = things.map(({ name, note, bearer, aboard }) => {
    const [carrier, vessel] = [figures.find(({ id }) => id === bearer), vessels.find(({ id }) => id === aboard)];
    const where = carrier ? `carried by ${carrier.name}` : vessel && `aboard ${vessel.name}`;
    return [capitalised(name), note, where].filter(Boolean).join(", ");
  });
  const times = (line: string) => lines.filter((other) => other === line).length;
  return [
    ...[...new Set(lines)].map((line) => (times(line) > 1 ? `${line} ×${times(line)}` : line)),
    ...sites.map(({ label, done, needed }) => capitalised(label) + (needed > 0 ? `: ${done} of ${needed}` : "")),
  ];
}

/** The state that players would otherwise track on paper. */
export function Records({ session }: { session: Session }) {
  const { board } = session;
  const { scene, outcome } = session.view.value;
  const [sought, setSought] = useState("");
  const [picked, setPicked] = useState<number | "score" | "events">();
  const close = () => setPicked(undefined);
  const groupNames = new Map(scene.groups.map(({ id, name }) => [id, name]));
  const found = scene.figures.filter(({ name, detail, side, group, badges }) =>
    matching(sought, [
      name,
      detail,
      sideOf(board, side)?.name,
      groupNames.get(group),
      ...badges.map(({ label }) => label),
    ]),
  );
  const vessels = scene.vessels.filter(({ name }) => matching(sought, [name]));
  const others = oddments(scene).filter((line) => matching(sought, [line]));
  const figure = scene.figures.find(({ id }) => id === picked);
  return (
    <section class="records paper" aria-label="Records">
      <div class="records-tools">
        <Search value={sought} onChange={setSought} />
        <button type="button" class="button" disabled={outcome !== undefined} onClick={() => setPicked("score")}>
          Score…
        </button>
        <button type="button" class="button" disabled={outcome !== undefined} onClick={() => setPicked("events")}>
          Events…
        </button>
      </div>
      {sidesOf(board).map((side, index) => {
        const [own, score] = [found.filter((figure) => figure.side === index), scene.scores[index]];
        const fleet = vessels.filter((vessel) => vessel.side === index);
        if (own.length + fleet.length === 0 && (sought || !score)) return null;
        return (
          <section key={index} class={`force side-${side.colour}`}>
            <h2>
              <Crest side={side} /> <span>{capitalised(side.name)}</span>
              {score && (
                <small class="losses">
                  {score.lost} lost · {score.secret ? "? points" : counted(score.points, "point")}
                </small>
              )}
            </h2>
            {fleet.map((vessel) => (
              <VesselDetails key={vessel.id} vessel={vessel} board={board} />
            ))}
            {scene.groups.map((group) => {
              const members = own.filter((figure) => figure.group === group.id);
              const unfolded = found.length <= MOST_UNFOLDED;
              return (
                members.length > 0 && <Group key={group.id} {...{ group, members, unfolded }} onPick={setPicked} />
              );
            })}
          </section>
        );
      })}
      <section class="force side-none">
        {vessels.flatMap((vessel) =>
          vessel.side === undefined ? <VesselDetails key={vessel.id} vessel={vessel} board={board} /> : [],
        )}
        {others.length > 0 && <h2>Things and tasks</h2>}
        {others.map((line) => (
          <p key={line} class="member">
            {line}
          </p>
        ))}
      </section>
      {found.length + vessels.length + others.length === 0 && <p class="quiet">Nothing is called that.</p>}
      {figure && <Correction board={board} scene={scene} figure={figure} onClose={close} />}
      {picked === "events" && <EventsDialog onClose={close} />}
      {picked === "score" && <ScoreDialog session={session} onClose={close} />}
    </section>
  );
}
