#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "catalog/catalog.hpp"
#include "chance/seeded_dice.hpp"
#include "conformance/budget.hpp"
#include "rules/journal.hpp"

namespace grapeshot::conformance {

/// One way to play a scenario through.
struct Style {
  std::string scenario;
  Player bot = Player::regular;  ///< The bot that gives every seat's orders.
  bool persons = false;          ///< Whether the rules are told that people play the seats.
  std::optional<Standing> standing;
  std::vector<std::string> settings;
  std::uint64_t seed = 0;
};
GRAPESHOT_FIELDS(Style, scenario, bot, persons, standing, settings, seed)

/// Always the same, unless `--gtest_random_seed=N` asks for other games.
std::uint64_t first_seed();

/// A setting for each number of players that it can have, other than its usual one.
std::vector<std::string> other_seatings(const Scenario& scenario);

/// Both bots, bots' and people's seats, each standing order, each number of players, and each value of each option.
std::vector<Style> styles_of(std::string_view scenario);

ScenarioPtr scenario_of(const Style& style);

/// A seeded game, taken an order at a time.
class Walk {
 public:
  explicit Walk(const Style& style);

  /// On the map that was drawn for this game, where there is one for each.
  const Scenario& scenario() const { return *scenario_; }
  const Game& game() const { return *game_; }
  /// Its events have their text.
  const Journal& journal() const { return journal_; }
  int orders() const { return orders_; }

  /// The order that the bot would give next. It stays the same until it is given.
  Order next_order() const;
  /// False once the game is over. A refused order or a runaway game fails the test.
  bool step();
  Result<> overrule(const Ruling& ruling);
  /// Goes on with the game that its snapshot restores. If that is not the same, the test fails.
  void save_and_reload();
  /// For a test's own choices, which leave the game's dice alone.
  SeededDice spare_dice() const;

 private:
  void tell_new_events();

  Style style_;
  ScenarioPtr scenario_;
  std::unique_ptr<Game> game_;
  SeededDice dice_;
  Journal journal_{.keeps_losses = true};
  std::size_t told_ = 0;
  int orders_ = 0;
  int cap_;
};

/// What came of giving an order to a copy of a game.
struct Trial {
  Trial(const Game& original, const Order& order);

  std::unique_ptr<Game> game;
  Journal journal;
  std::vector<Rolled> rolled;
  Result<> result;
};

using Visit = std::function<void(const Walk&)>;

/// Its tests run once for each shipped scenario, and stop at the first state that fails.
class Conformance : public testing::TestWithParam<std::string_view> {
 protected:
  static void at_each_end(const Visit& visit);
  /// Wherever a game waits, and at its end.
  static void at_each_state(const Visit& visit);
  /// At one prompt in `sparseness` × `stride_for` up to `orders_to_sample`, and for a battle in only the first few
  /// styles.
  static void at_sampled_prompts(int sparseness, const Visit& visit);
};

Value through_text(const Value& document);

std::vector<Prompt> prompts_of(const Game& game);

}  // namespace grapeshot::conformance
