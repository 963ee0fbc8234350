#pragma once

#include "driver/driver.hpp"
#include "rules/scenario.hpp"

namespace grapeshot {

/// T26: its board, with no count of the figures that a spectator is not to expect.
Board without_secret_reserves(const Scenario& scenario);

/// A game's `Fixed` holds the scenario's `file`, `terrain` and `board`, and the state that it `start`s in.
template <GameRules Rules>
class DrivenScenario final : public Scenario {
 public:
  using Fixed = DrivenGame<Rules>::Fixed;
  using Data = DrivenGame<Rules>::Data;

  explicit DrivenScenario(Fixed fixed) {
    fixed.board.attack_verb = Rules::attack_verb;
    editions_ = std::make_shared<const Editions<Rules, Fixed>>(std::move(fixed));
    fixed_ = editions_->original();
  }

  const Board& board() const override { return fixed_->board; }
  Board open_board() const override {
    return std::ranges::any_of(fixed_->file.lineup.forces, &Force::reserve) ? without_secret_reserves(*this) : board();
  }
  const Terrain& terrain() const override { return fixed_->terrain; }
  Value document() const override { return to_value(fixed_->file); }

  std::vector<std::string> happenings() const override { return happenings_of(fixed_->file); }
  std::vector<EventLook> events() const override { return event_looks_of(fixed_->file); }

  std::vector<CastMember> cast() const override { return fixed_->file.lineup.cast; }

  ScenarioPtr without_events() const override {
    if (fixed_->file.events.empty()) return nullptr;
    Fixed fixed = *fixed_;
    fixed.file.lineup.is_watched = false;
    return std::make_shared<const DrivenScenario>(std::move(fixed));
  }

  ScenarioPtr drawn([[maybe_unused]] Dice& dice) const override {
    if constexpr (Provides<Rules, has::drawn>) return Rules::drawn(*fixed_, dice);
    return nullptr;
  }

  std::unique_ptr<Game> set_up() const override {
    std::vector<Seat> seats(board().sides.size(), Seat{.standing_orders = Rules::standing_orders()});
    return std::make_unique<DrivenGame<Rules>>(editions_, Data{.state = fixed_->start, .seats = std::move(seats)});
  }

  Result<std::unique_ptr<Game>> restore(const Value& snapshot) const override {
    auto data = from_value<Data>(snapshot, {}, own_rows_of(fixed_->file.tables));
    if (!data) return refuse(data.error());
    if (data->seats.size() != board().sides.size() || !belongs_to(fixed_->file, data->state.progress) ||
        !Rules::fits(*fixed_, data->state)) {
      return refuse("the saved position does not belong to the saved scenario");
    }
    return std::make_unique<DrivenGame<Rules>>(editions_, std::move(*data));
  }

 private:
  std::shared_ptr<const Editions<Rules, Fixed>> editions_;
  std::shared_ptr<const Fixed> fixed_;
};

template <GameRules Rules>
ScenarioPtr scenario_of(typename DrivenScenario<Rules>::Fixed fixed) {
  return std::make_shared<const DrivenScenario<Rules>>(std::move(fixed));
}

}  // namespace grapeshot
