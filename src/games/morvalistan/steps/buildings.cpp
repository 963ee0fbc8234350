#include "games/morvalistan/steps/forms.hpp"
#include "table/polygon.hpp"

// C31, C45: fires and ruins.
namespace grapeshot::morvalistan {
namespace {

constexpr bool is_lost_in_a_ruin(ItemKind kind) { return kind <= ItemKind::artefact; }

void bury(Play& play, BuildingId building, const FigureIds& figures, const ItemIds& items) {
  for (const FigureId id : figures) play.then(Strike{id, 0, {.cause = "ruin", .side = play[building].harmed_by}});
  for (const ItemId id : items) play.edit(id).destroyed = is_lost_in_a_ruin(play[id].kind);
}

/// Positions are not kept at a real table, so whatever has been moved or cut might be anywhere.
ItemIds ask_items_inside(Form& form, const Situation& now, const Points& walls) {
  const auto began_there = [&](ItemId id) { return !now[id].disturbed && contains(walls, now[id].at); };
  const ItemIds could = now.items_where([&](ItemId id) {
    const Item& item = now[id];
    return item.lies_free() && is_lost_in_a_ruin(item.kind) &&
           (item.disturbed || item.kind == ItemKind::wood || began_there(id));
  });
  const Picks picks = picks_named(could, [&](ItemId id) { return capitalised(now.name(id)); });
  return form.some_of("items", "What lies inside?", picks, any_number, those(could, began_there));
}

}  // namespace

void Burn::run(Play& play) {
  for (const BuildingId id : play.building_ids()) {
    Building& building = play.edit(id);
    if (building.fires == 0 || building.lit_on == play.turn()) continue;
    const Task fighting{Work::fight_fire, id.stored()};
    const FigureIds fighters = play.standing([&](FigureId it) { return play[it].task == fighting; });
    const int count = static_cast<int>(fighters.size());
    const Roller side = fighters.empty() ? std::nullopt : Roller{play[fighters.front()].commander()};
    const FireResult result = resolve_fire(building.fires, count, side, play.dice);
    play.journal.add(
        FireFought{play.plan(id).name, result.fire_face, building.fires, result.fighters_face, count, result.fires});
    building.fires = result.fires;
    if (building.fires >= play.tables().buildings[play.plan(id).fabric].fires) ruin(play, id, "C31");
    if (building.fires > 0) continue;
    for (const FigureId fighter : fighters) play.edit(fighter).task.reset();
  }
}

void ruin(Play& play, BuildingId building, Clause clause) {
  play.edit(building).ruined = true;
  play.edit(building).fires = 0;
  play.journal.add(Ruined{clause, play.plan(building).name});
  find_out(play, Collapse{building});
}

void Collapse::run(Play& play) const {
  const Points& walls = play.plan(building).outline;
  bury(play, building, play.standing([&](FigureId id) { return contains(walls, play[id].at); }),
       play.items_where([&](ItemId id) { return play[id].lies_free() && contains(walls, play[id].at); }));
}

Sheet<Play> Collapse::sheet(const Situation& now) const {
  const std::string text = capitalised(now.plan(building).name) + " falls on all who are in it.";
  return question<Play>(now.state.order.front(), text, "C45", [now, building = building](Form& form) {
    const FigureIds inside =
        ask_figures(form, now, "who", "Who is inside?", now.ashore(in_plain_sight(now)), any_number);
    const ItemIds items = ask_items_inside(form, now, now.plan(building).outline);
    return [building, inside, items](Play& play) { bury(play, building, inside, items); };
  });
}

}  // namespace grapeshot::morvalistan
