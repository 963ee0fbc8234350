// What the scenario language does to this game's figures and vessels.

#include "kit/forces.hpp"
#include "games/morvalistan/aims.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

/// C7, C9, C13. Nothing says how far off it was fired, so a firearm has its usual strength.
Strike strike_of(const Tables& tables, const std::string& weapon) {
  Strike strike{.strength = tables.bomb.burst.strike, .blow = {.cause = weapon}};
  if (const auto firearm = value_named(tables.firearms.keys(), weapon)) {
    strike.strength = tables.firearms[*firearm].strength;
    strike.shieldable = tables.firearms[*firearm].shieldable;
  } else if (const auto blade = value_named(tables.blades.keys(), weapon)) {
    strike.strength = tables.blades[*blade].strike;
    strike.shieldable = true;
  } else if (const auto machine_gun = value_named(tables.machine_guns.keys(), weapon)) {
    strike.strength = tables.machine_guns[*machine_gun].strength;
  } else if (const auto gun = value_named(tables.pack_guns.keys(), weapon)) {
    strike.strength = tables.pack_guns[*gun].shot_strength;
  }
  return strike;
}

class MorvalistanForces final : public ForcesOf<Play> {
 public:
  using ForcesOf::ForcesOf;

  void end_game() override {
    play().pending.clear();
    declare_result(play());
  }

  void set_out(const Placing& placing) override {
    if (placing.vessel) {
      Vessel& vessel = play().edit(*placing.vessel);
      vessel.hull.centre = placing.vessel_at;
      vessel.away.reset();
    }
    for (const auto& [id, at] : placing.figures) {
      Figure& figure = play().edit(id);
      figure.at = at;
      figure.absent.reset();
      if (!placing.vessel) figure.berth.reset();
    }
    // Nobody is spotted until all have deployed.
    play().state.progress.story.deploying ? note_banks() : settle();
  }

  void move(FigureId id, Point to) override {
    ForcesOf::move(id, to);
    if (const auto deck = play()[id].deck()) come_aboard(play(), id, *deck);
    after_moves(play());
  }

  void take_off(const FigureIds& figures) override {
    for (const FigureId id : figures) {
      reveal(play(), id);
      drop_everything(play(), id);
      play().edit(id).absent = Absence::left;
    }
  }

  void take_off(VesselId id) override {
    play().edit(id).away = Away::left;
    play().edit(id).goal.reset();
  }

  void hit(const FigureIds& figures, const std::string& weapon, std::optional<FigureId> by) override {
    Strike strike = strike_of(play().tables(), weapon);
    if (by) strike.blow.side = play()[*by].side;
    for (const FigureId id : figures) {
      strike.victim = id;
      play().then(strike);
    }
  }

  void settle() override {
    note_banks();
    after_moves(play());
  }

 private:
  Outcome outcome_now() const override { return outcome_of(play()); }

  /// C21: the vessel has been moved, or the bank has.
  void note_banks() const {
    for (Vessel& vessel : play().live.vessels) vessel.at_the_bank = is_at_the_bank(play().terrain(), vessel.hull);
  }
};

}  // namespace

Situation::operator Position() const {
  Position position = position_of(*this, referee());
  if (fixed.waters) position.waters = &*fixed.waters;
  return position;
}

Play::operator Stage() { return stage_of<MorvalistanForces>(*this, referee()); }

}  // namespace grapeshot::morvalistan
