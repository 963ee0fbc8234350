// What the scenario language does to this game's units.

#include <utility>

#include "games/treasure/measure/forming.hpp"
#include "games/treasure/steps/actions.hpp"
#include "kit/forces.hpp"

namespace grapeshot::treasure {
namespace {

class TreasureForces final : public ForcesOf<Play> {
 public:
  using ForcesOf::ForcesOf;

  void set_out(const Placing& placing) override {
    if (placing.vessel) play().live.boat.value().hull.centre = placing.vessel_at;
    for (const auto& [id, at] : placing.figures) {
      Figure& figure = play().edit(id);
      figure.at = at;
      if (std::exchange(figure.present, true)) continue;
      figure.away.reset();
      play().edit(figure.unit).away.reset();
      play().edit(figure.unit).models.push_back(id);
    }
  }

  void move(FigureId id, Point to) override {
    ForcesOf::move(id, to);
    check_position(play(), play()[id].unit);
  }

  /// I22: a pile that leaves with them is brought off.
  void take_off(const FigureIds& figures) override {
    for (const GroupId unit : units_of(figures)) {
      if (play().load_of(unit)) bring_off(play(), unit);
      send_away(play().live, unit, Away::left);
    }
  }

  void hit(const FigureIds& figures, const std::string& weapon, std::optional<FigureId> by) override {
    for (const GroupId unit : units_of(figures)) {
      const FigureIds models = those(figures, [&](FigureId id) { return play()[id].unit == unit; });
      take_one_hit_each(play(), unit, models, enum_named<Arms>(weapon).value(),
                        by ? std::optional{play()[*by].unit} : std::nullopt);
    }
  }

  /// I16: the tide may have come in round a shaken unit.
  void settle() override {
    for (const GroupId unit : play().units_where([&](GroupId id) { return play()[id].is_shaken(); }))
      check_position(play(), unit);
  }

 private:
  Outcome outcome_now() const override {
    return outcome_of(play().fixed.file, play().state.progress, scores_in(play()));
  }

  UnitIds units_of(const FigureIds& figures) const {
    return play().units_where([&](GroupId unit) {
      return std::ranges::any_of(figures, [&](FigureId id) { return play()[id].unit == unit; });
    });
  }
};

}  // namespace

Situation::operator Position() const {
  Position position = position_of(*this, referee());
  if (fixed.waters) position.waters = &*fixed.waters;
  for (const Marker& marker : state.markers) {
    if (marker.lies_free()) position.loot.push_back(marker.at);
  }
  return position;
}

Play::operator Stage() { return stage_of<TreasureForces>(*this, referee()); }

}  // namespace grapeshot::treasure
