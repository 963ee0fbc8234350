#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "bots/planning/abilities.hpp"
#include "scenario/position.hpp"

namespace grapeshot::planning {

/// What each side has that bears on winning, under names. An amount is a rough guess at its worth, which the veteran's
/// weights correct (data/bots/veteran.toml). A name must be a literal.
class Ledger {
 public:
  enum class Unit : std::uint8_t { figures, points };

  struct Entry {
    std::string_view name;
    Unit unit = Unit::figures;
    std::array<std::int64_t, Teams::most_sides> amounts{};  ///< By side, in hundredths.
  };

  void add_figures(std::string_view name, SideId side, std::int64_t hundredths) {
    entry(name, Unit::figures).amounts.at(side.index()) += hundredths;
  }
  void add_points(std::string_view name, SideId side, std::int64_t hundredths) {
    entry(name, Unit::points).amounts.at(side.index()) += hundredths;
  }
  /// Notes so many prizes that the game began with, each of which a side may win or miss.
  void add_prizes(std::int64_t count, std::int64_t points) { squared_prizes_ += count * points * points; }

  /// Notes that some side scores by aims that this view cannot see, so nobody can tell who is ahead.
  void note_secret_scores() { has_secret_scores_ = true; }

  bool has_secret_scores() const { return has_secret_scores_; }
  const std::vector<Entry>& entries() const { return entries_; }
  /// About how many points luck decides in a whole game.
  std::int64_t spread_of_points() const;

 private:
  Entry& entry(std::string_view name, Unit unit);

  std::vector<Entry> entries_;
  std::int64_t squared_prizes_ = 0;
  bool has_secret_scores_ = false;
};

/// The name under which points that have been scored are entered.
constexpr std::string_view scored = "scored";

/// A game as it stands, for a bot that knows no game's rules.
struct Survey {
  const Position& now;
  const Abilities& abilities;
  /// How far the figure shoots.
  std::function<Length(FigureId)> range;
  /// Enters what only the game knows: wounds, empty guns, hulls, and the points that its own rules give.
  std::function<void(Ledger&)> take_stock;

  bool fight_together(SideId a, SideId b) const { return now.are_friends(a, b) || abilities.allied(a, b); }
};

}  // namespace grapeshot::planning
