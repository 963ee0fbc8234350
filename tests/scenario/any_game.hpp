#pragma once

#include <gmock/gmock.h>

#include <functional>

#include "rules/game.hpp"
#include "support/game_table.hpp"

namespace grapeshot::any_game {

constexpr SideId red{0};
constexpr SideId blue{1};
constexpr SideId green{2};
constexpr SideId gold{3};

/// Two figures with muskets, the first at `at` and the second near it.
struct Pair {
  std::string name;
  std::string side;
  Point at;
  std::string keys;  ///< More lines of TOML.
};

/// A scenario on a table of 60" by 40", with the areas "the west", "the middle" and "the east" down its length.
struct Script {
  std::string keys;  ///< Lines of TOML at the top of the file.
  std::vector<Pair> forces{{"the reds", "Red", at(6, 20)}, {"the blues", "Blue", at(54, 20)}};
  std::string sides = R"({ name = "Red" }, { name = "Blue" })";
  std::string features;
  int rounds = 4;
};

/// Red and Green against Blue and Gold.
Script in_teams(std::string keys = "");

/// The scenario language means the same in all five games, so each of its tests runs in all of them.
class AnyGame : public testing::TestWithParam<std::string_view> {
 protected:
  static std::string text_of(const Script& script);
  static bool is(std::string_view game) { return GetParam() == game; }

  /// Dice that the test does not script fall by chance.
  GameTable& set_up(const Script& script, const std::vector<std::string>& settings = {});
  GameTable& begin(const Script& script);
  GameTable& game() { return *table_; }

  /// Everybody does as little as can be until this holds. It ends the test if the game ends first.
  void wait_until(const std::function<bool()>& done);
  void wait_for_round(int round);
  Outcome wait_for_the_end();
  /// Until the side is offered that verb.
  Offer wait_for_offer(SideId side, Verb verb);
  /// One move by the side's figures, when their turn comes.
  void march(SideId side, Point to);
  /// One side is played by the `regular` bot, from its own view, and the rest do nothing.
  Outcome play_unopposed(SideId side);

  /// Force by force.
  FigureIds figures_of(SideId side);
  /// By the referee.
  void put(SideId side, Point at);
  void remove_all(SideId side);
  int points_of(SideId side) { return game().scene().scores.at(side.index()).points; }
  std::string seen_by(std::optional<SideId> viewer);

 private:
  void pass();

  std::optional<GameTable> table_;
};

}  // namespace grapeshot::any_game
