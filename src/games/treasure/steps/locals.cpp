#include "games/treasure/measure/forming.hpp"
#include "games/treasure/steps/effects.hpp"

namespace grapeshot::treasure {
namespace {

// I20
std::optional<GroupId> quarry_among(const Situation& now, GroupId band, const UnitIds& units) {
  const UnitIds carriers = those(units, [&](GroupId id) { return now.load_of(id).has_value(); });
  return now.nearest_of(carriers.empty() ? units : carriers, band);
}

Deed going_for(const Situation& now, GroupId band, GroupId quarry) {
  if (now.in_contact_with(band, quarry)) return {band, Action::fight, quarry};
  if (auto volley = volley_at(now, band, quarry)) return {.unit = band, .action = Action::shoot, .volley = *volley};
  // Only a table whose locals have been given guns comes to this.
  if (now[band].reloads > 0) return {band, Action::reload};
  if (charge_at(now, band, quarry)) return {band, Action::charge, quarry};
  return {.unit = band, .action = Action::move, .march = march_toward(now, band, now.centre_of(quarry))};
}

}  // namespace

void rouse_locals(Play& play, GroupId diggers) {
  const auto& units = play.state.units;
  const auto reserve =
      std::ranges::find_if(units, [&](const Unit& unit) { return unit.side == play.locals() && !unit.on_table(); });
  const GroupId band{reserve - units.begin()};
  if (reserve != units.end() && play.at_real_table()) {
    rouse_at_real_table(play, band, diggers);
    return;
  }
  const auto places = reserve == units.end() ? std::nullopt : ambush_places(play, band, diggers);
  if (!places) {
    play.journal.add(NoAmbush{reserve == units.end()});
    return;
  }
  set_down(play.live, band, *places);
  play.edit(band).acted = true;
  play.journal.add(Ambushed{play.locals(), band, diggers, *places, play.range_between(band, diggers)});
  if (const auto volley = volley_at(play, band, diggers)) fire(play, band, *volley);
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
  carry_out(play, going_for(play, band, *next));
  play.then(LocalsAct{next});
}

}  // namespace grapeshot::treasure
