// What the scenario language does to this game's figures and boats.

#include "kit/forces.hpp"
#include "games/muskets/steps/steps.hpp"

namespace grapeshot::muskets {
namespace {

class MusketsForces final : public ForcesOf<Play> {
 public:
  using ForcesOf::ForcesOf;

  void set_out(const Placing& placing) override {
    if (placing.vessel) {
      Boat& boat = play().live.boats[placing.vessel->index()];
      boat.hull.centre = placing.vessel_at;
      boat.away.reset();
    }
    for (const auto& [id, at] : placing.figures) {
      Figure& figure = play().edit(id);
      figure.at = at;
      figure.away.reset();
      if (!placing.vessel) figure.berth.reset();
    }
  }

  void take_off(const FigureIds& figures) override {
    for (const FigureId id : figures) play().edit(id).away = Away::left;
  }

  void take_off(VesselId boat) override { play().live.boats[boat.index()].away = Away::left; }

  void hit(const FigureIds& figures, const std::string& weapon, std::optional<FigureId> by) override {
    const Weapon kind = value_named(play().tables().weapons.keys(), weapon).value();
    const auto side = by ? std::optional{play()[*by].side} : std::nullopt;
    for (const FigureId id : figures) take_hit(play(), id, kind, roll_result(play().rules(), side, play().dice), side);
  }

  /// M21: in the middle of an action, the ending waits until its reactions are over.
  void settle() override {
    if (!std::holds_alternative<ChooseAction>(play().pending.back())) return;
    play().pending.back() = CheckEnding{};
  }
};

}  // namespace

Situation::operator Position() const {
  Position position = position_of(*this, referee());
  if (fixed.waters) position.waters = &*fixed.waters;
  return position;
}

Play::operator Stage() { return stage_of<MusketsForces>(*this, referee()); }

}  // namespace grapeshot::muskets
