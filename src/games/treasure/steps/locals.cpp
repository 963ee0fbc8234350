#include <fmt/core.h>

#include "games/treasure/measure/forming.hpp"
#include "games/treasure/steps/actions.hpp"
#include "scenario/real_table.hpp"

namespace grapeshot::treasure {
namespace {

// I20
std::optional<GroupId> quarry_among(const Situation& now, GroupId band, const UnitIds& units) {
  const UnitIds carriers = those(units, [&](GroupId id) { return now.load_of(id).has_value(); });
  return now.nearest_of(carriers.empty() ? units : carriers, band);
}

PlannedAction action_against(const Situation& now, GroupId band, GroupId quarry) {
  if (now.in_contact_with(band, quarry)) return {band, Action::fight, quarry};
  if (auto volley = volley_at(now, band, quarry)) return {.unit = band, .action = Action::shoot, .volley = *volley};
  // Bows need no reloading, but house rules may give the locals guns.
  if (now[band].reloads > 0) return {band, Action::reload};
  if (charge_at(now, band, quarry)) return {band, Action::charge, quarry};
  return {.unit = band, .action = Action::move, .march = march_toward(now, band, now.centre_of(quarry))};
}

void place_ambush(Play& play, GroupId band, GroupId diggers) {
  const auto places = ambush_places(play, band, diggers);
  if (!places) {
    play.journal.add(NoAmbush{false});
    return;
  }
  set_down(play.live, band, *places);
  play.journal.add(Ambushed{play.locals(), band, diggers, *places, play.range_between(band, diggers)});
}

void instruct_ambush(Play& play, GroupId band, GroupId diggers) {
  bring_on(play, band);
  instruct(play.journal, "I19", play.locals(),
           fmt::format("Set out {} on land and in sight, as near as can be to {} from {}.", play.name(band),
                       to_words(play.distances().locals), play.name(diggers)));
}

}  // namespace

void rouse_locals(Play& play, GroupId diggers) {
  const auto& units = play.state.units;
  const auto reserve =
      std::ranges::find_if(units, [&](const Unit& unit) { return unit.side == play.locals() && !unit.on_table(); });
  if (reserve == units.end()) {
    play.journal.add(NoAmbush{true});
    return;
  }
  const GroupId band{reserve - units.begin()};
  play.measure().move([&] { place_ambush(play, band, diggers); }, [&] { instruct_ambush(play, band, diggers); });
  if (!play[band].on_table()) return;
  play.edit(band).acted = true;
  find_out(play, ShootOutOfTurn{band, diggers});
}

void LocalsAct::run(Play& play) const {
  const GroupId band = play.actors().front();
  if (play[band].is_shaken()) {
    carry_out(play, {band, Action::rally});
    return;
  }
  const UnitIds foes = play.foes_of(band);
  const auto next = quarry_among(play, band, foes.empty() ? play.enemies_of(band) : foes);
  if (!next) return;
  if (next != quarry) play.journal.add(Hunted{play.locals(), band, *next, play.load_of(*next).has_value()});
  carry_out(play, action_against(play, band, *next));
  play.then(LocalsAct{next});
}

Sheet<Play> LocalsAct::sheet(const Situation& now) { return ChooseAction::sheet(now); }

}  // namespace grapeshot::treasure
