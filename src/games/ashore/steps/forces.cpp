// What the scenario language does to this game's figures.

#include <utility>

#include "games/ashore/steps/play.hpp"
#include "kit/forces.hpp"

namespace grapeshot::ashore {
namespace {

class AshoreForces final : public ForcesOf<Play> {
 public:
  using ForcesOf::ForcesOf;

  void muster() override { roll_up_crews(play()); }

  /// A1: a crew that comes on has its cards shuffled into what is left of the deck.
  void set_out(const Placing& placing) override {
    for (const auto& [id, at] : placing.figures) {
      Figure& figure = play().edit(id);
      figure.at = figure.card.began_at = at;
      if (std::exchange(figure.status, Status::standing) != Status::to_come) continue;
      play().edit(figure.crew).mood = Mood::steady;
      play().live.deck[figure.crew.index()] = play().tables().cards;
    }
  }

  /// Dogs whose Character has gone ahead choose another, with no roll.
  void take_off(const FigureIds& figures) override {
    for (const FigureId id : figures) play().edit(id).status = Status::left;
    for (const FigureId id : those(figures, [&](FigureId it) { return play().is_character(it); })) {
      const CrewId its_crew = play()[id].crew;
      Crew& crew = play().edit(its_crew);
      crew.character.reset();
      crew.fallen = id;
      crew.wounds = {};
      if (!play().dogs(its_crew).empty()) promote(play(), its_crew);
    }
  }

  void hit(const FigureIds& figures, const std::string& weapon, std::optional<FigureId> by) override {
    take_one_hit_each(play(), figures, value_named(play().tables().weapons.keys(), weapon).value(), by);
  }
};

}  // namespace

Situation::operator Position() const { return position_of(*this, referee()); }

Play::operator Stage() { return stage_of<AshoreForces>(*this, referee()); }

}  // namespace grapeshot::ashore
