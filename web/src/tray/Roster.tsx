import type { Controls } from "../orders/controls";
import { groupOffer } from "../orders/offers";
import type { FigureLook, GroupLook, SideLook, VesselLook } from "../protocol";
import { focusTable } from "../table/focus";
import { BadgeIcon } from "../ui/BadgeIcon";
import { Icon } from "../ui/Icon";
import { sideOf } from "../ui/sides";
import { capitalised } from "../ui/words";

/** A group's name without its side's, which the side's own roster does not need. */
function shortName({ name }: GroupLook, side?: SideLook): string {
  const owner = `${side?.name}’s `.toLowerCase();
  return name.toLowerCase().startsWith(owner) ? name.slice(owner.length) : name;
}

function Row({ controls, group, members }: { controls: Controls; group: GroupLook; members: FigureLook[] }) {
  const { session, command } = controls;
  const [actors, selection] = [command.actors.value, command.selection.value];
  const offer = groupOffer(session.prompt.value, group.id);
  const everybody = selection.size === actors.size && actors.size > members.length;
  const able = members.filter(({ id }) => actors.has(id));
  // Those who have moved may still halt or put a load down, but should not look as if they were waiting.
  const ready = session.view.value.prompt?.offers.some(
    ({ aim, menu, at, figures }) => (aim !== "none" || at) && !menu && able.some(({ id }) => figures.includes(id)),
  );
  const pick = ({ shiftKey, detail }: MouseEvent) => {
    if (able.length > 0 || !offer) controls.selectGroup(group.id, shiftKey);
    else if (detail < 2) command.press(offer);
    focusTable();
  };
  const badges = group.badges.length > 0 || members.length > 1 ? group.badges : (members[0]?.badges ?? []);
  return (
    <button
      type="button"
      class={ready || offer ? "troop" : "troop resting"}
      data-group={group.id}
      aria-pressed={
        able.length > 0 && command.vessel.value === undefined && !everybody && able.every(({ id }) => selection.has(id))
      }
      title={group.notes.join("\n")}
      onClick={pick}
    >
      <span>{capitalised(shortName(group, sideOf(session.board, group.side)))}</span>
      {badges.map((badge, i) => (
        <BadgeIcon key={i} badge={badge} named />
      ))}
      <small>{members.length}</small>
    </button>
  );
}

function VesselRow({ controls: { command }, vessel }: { controls: Controls; vessel: VesselLook }) {
  const pick = () => {
    command.selectVessel(vessel.id);
    focusTable();
  };
  const able = command.fleet.value.has(vessel.id);
  return (
    <button
      type="button"
      class={able ? "troop" : "troop resting"}
      aria-pressed={able && command.vessel.value === vessel.id}
      title={vessel.notes.join("\n")}
      onClick={pick}
    >
      <span>{capitalised(vessel.name)}</span>
      <Icon name="boat" />
    </button>
  );
}

/** The seat's groups and vessels, each selected by one click. */
export function Roster({ controls }: { controls: Controls }) {
  const { session, command } = controls;
  const { seat, scene } = session.view.value;
  const actors = command.actors.value;
  const own = scene.figures.filter(
    ({ id, side, commander, fallen }) => actors.has(id) || ((commander ?? side) === seat && !fallen),
  );
  const rows = scene.groups
    .map((group) => ({ group, members: own.filter((figure) => figure.group === group.id) }))
    .filter(({ members }) => members.length > 0);
  if (rows.length === 0) return null;
  const selectAll = () => {
    command.selectAll();
    focusTable();
  };
  return (
    <section class="roster" aria-label="Your forces">
      <h2 class="roomy">Your forces</h2>
      {scene.hands.length === 0 && (
        <button
          type="button"
          class={actors.size > 0 ? "troop" : "troop resting"}
          aria-pressed={
            actors.size > 0 && command.vessel.value === undefined && command.selection.value.size === actors.size
          }
          aria-keyshortcuts="A"
          onClick={selectAll}
        >
          <span>Everybody</span>
          <small>{own.length}</small>
        </button>
      )}
      {rows.map((row) => (
        <Row key={row.group.id} controls={controls} {...row} />
      ))}
      {scene.vessels
        .filter(({ side, shape }) => side === seat && shape !== "battery")
        .map((vessel) => (
          <VesselRow key={vessel.id} controls={controls} vessel={vessel} />
        ))}
    </section>
  );
}
