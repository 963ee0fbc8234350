// What the scenario language does to this game's figures and vessels.

#include "kit/forces.hpp"
#include "games/riverbluff/events.hpp"
#include "games/riverbluff/show/show.hpp"
#include "games/riverbluff/steps/steps.hpp"

namespace grapeshot::riverbluff {
namespace {

class RiverbluffForces final : public ForcesOf<Play> {
 public:
  using ForcesOf::ForcesOf;

  void set_out(const Placing& placing) override {
    if (placing.vessel) {
      Vessel& vessel = play().edit(*placing.vessel);
      vessel.hull.centre = placing.vessel_at;
      if (vessel.condition == Condition::to_come) vessel.condition = Condition::sound;
      clear_lines(play(), *placing.vessel);
    }
    for (const auto& [id, at] : placing.figures) {
      Figure& figure = play().edit(id);
      figure.at = at;
      figure.away.reset();
      figure.swimming = false;
      if (!placing.vessel) figure.berth.reset();
    }
  }

  void take_off(const FigureIds& figures) override {
    for (const FigureId id : figures) play().edit(id).away = Away::left;
  }

  /// Whatever lies on its deck goes with it.
  void take_off(VesselId id) override {
    play().edit(id).condition = Condition::left;
    clear_lines(play(), id);
    for (std::size_t thing = 0; thing < play().state.stowage.size(); ++thing) {
      if (!play().state.stowage[thing] || play().state.stowage[thing]->vessel != id) continue;
      lay_down(thing);
      play().live.progress.things[thing].absent = true;
    }
  }

  void lay_down(std::size_t thing) override { play().live.stowage[thing].reset(); }

  /// R20: a hit kills.
  void hit(const FigureIds& figures, const std::string& weapon, std::optional<FigureId> by) override {
    const auto small_arm = value_named(play().tables().weapons.keys(), weapon);
    const Cause cause{!small_arm, small_arm};
    for (std::size_t i = 0; i < play().fixed.file.sides.size(); ++i) {
      const FigureIds own = those(figures, [&](FigureId id) { return play()[id].side == SideId{i}; });
      if (!own.empty()) play().journal.add(Killed{"R20", SideId{i}, own});
    }
    have_taken_off(play(), "R20", figures);
    for (const FigureId id : figures) {
      if (by && !play()[id].killed_by) play().edit(id).killed_by = play()[*by].side;
      remove_figure(play(), id, words_for(cause));
    }
  }
};

}  // namespace

Situation::operator Position() const {
  Position position = position_of(*this, referee());
  position.waters = &fixed.waters;
  return position;
}

Play::operator Stage() { return stage_of<RiverbluffForces>(*this, referee()); }

}  // namespace grapeshot::riverbluff
