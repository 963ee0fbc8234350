#include "games/morvalistan/resolve/labour.hpp"
#include "games/morvalistan/steps/play.hpp"
#include "table/polygon.hpp"

namespace grapeshot::morvalistan {

// C45
void ruin(Play& play, BuildingId building, Clause clause) {
  const BuildingPlan& plan = play.plan(building);
  play.edit(building).ruined = true;
  play.edit(building).fires = 0;
  play.journal.add(Ruined{clause, plan.name});
  if (play.at_real_table()) {
    play.then(AskWhoIsInside{building});
    return;
  }
  bury(play, building, play.standing([&](FigureId id) { return contains(plan.outline, play[id].at); }),
       play.items_where([&](ItemId id) { return play[id].lies_free() && contains(plan.outline, play[id].at); }));
}

void bury(Play& play, BuildingId building, const FigureIds& figures, const ItemIds& items) {
  for (const FigureId id : figures) play.then(Strike{id, 0, {.cause = "ruin", .side = play[building].harmed_by}});
  for (const ItemId id : items) play.edit(id).destroyed = is_lost_in_a_ruin(play[id].kind);
}

void Burn::run(Play& play) {
  for (int i = 0; i < std::ssize(play.state.buildings); ++i) {
    const BuildingId id{i};
    Building& building = play.edit(id);
    if (building.fires == 0 || building.lit_on == play.turn()) continue;
    const FigureIds fighters = play.standing([&](FigureId it) { return play[it].task == Task{Work::fight_fire, i}; });
    const int hands = static_cast<int>(fighters.size());
    const Roller side = fighters.empty() ? std::nullopt : Roller{play[fighters.front()].commander()};
    const Blaze blaze = resolve_fire(building.fires, hands, side, play.dice);
    play.journal.add(
        FireFought{play.plan(id).name, blaze.fire_face, building.fires, blaze.fighters_face, hands, blaze.fires});
    building.fires = blaze.fires;
    if (building.fires >= play.tables().buildings[play.plan(id).fabric].fires) ruin(play, id, "C31");
    if (building.fires > 0) continue;
    for (const FigureId fighter : fighters) play.edit(fighter).task.reset();
  }
}

}  // namespace grapeshot::morvalistan
