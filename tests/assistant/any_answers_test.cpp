// Every shipped scenario at a real table, with whatever answers the forms allow.
#include <gmock/gmock.h>

#include <iostream>

#include "catalog/catalog.hpp"
#include "chance/seeded_dice.hpp"
#include "rules/journal.hpp"

namespace grapeshot {
namespace {

constexpr int most_orders = 250;

class Anybody {
 public:
  Anybody(const std::string& scenario, std::uint64_t seed) : dice_{seed}, whim_{seed, 1} {
    scenario_ = load_shipped_scenario(scenario).value();
    if (const ScenarioPtr drawn = scenario_->drawn(dice_)) scenario_ = drawn;
    game_ = scenario_->set_up();
    game_->use_real_table();
    game_->begin(dice_, journal_);
    tell();
  }

  const Game& game() const { return *game_; }
  const std::string& log() const { return log_; }

  /// An offer at random. If its form comes to a refusal, that offer is passed over.
  void give_any_order() {
    const SideId side = game_->waiting_for().front();
    const auto view = game_->as_seen_by(side);
    const Prompt prompt = view->prompt(side).value();
    log_ += "  ? " + prompt.text + "\n";
    std::vector<Offer> offers = prompt.offers;
    while (!offers.empty()) {
      const auto offer = offers.begin() + static_cast<std::ptrdiff_t>(whim_.below(offers.size()));
      ASSERT_EQ(offer->aim, Aim::none) << offer->label;
      if (const auto order = filled(*view, {prompt.id, side, offer->verb, offer->choice})) {
        log_ += "  > " + offer->label + said_ + "\n";
        give(*order);
        return;
      }
      offers.erase(offer);
    }
    FAIL() << "no offer can be taken\n" << log_;
  }

  void skip() {
    ASSERT_TRUE(game_->overrule({.kind = RulingKind::skip, .side = game_->waiting_for().front()}, dice_, journal_))
        << log_;
    tell();
  }

  void remove_somebody() {
    const std::vector<FigureLook> figures = game_->scene().figures;
    // The rules may refuse it; they must not be broken by it.
    static_cast<void>(game_->overrule({RulingKind::remove, figures[whim_.below(figures.size())].id}, dice_, journal_));
    tell();
  }

  void save_and_reload() {
    const std::string saved = print_json(game_->snapshot());
    game_ = scenario_->restore(parse_json(saved).value()).value();
    EXPECT_EQ(print_json(game_->snapshot()), saved);
  }

 private:
  std::vector<int> any_values(const Blank& blank) {
    const auto between = [&](int least, int most) {
      return least + static_cast<int>(whim_.below(static_cast<std::size_t>(most - least) + 1));
    };
    if (blank.picks.empty()) return {between(blank.least, blank.most)};
    std::vector<int> values;
    std::vector<Pick> left = blank.picks;
    for (int count = between(blank.least, std::min(blank.most, blank.least + 5)); count > 0; --count) {
      const auto pick = left.begin() + between(0, static_cast<int>(left.size()) - 1);
      values.push_back(pick->value);
      left.erase(pick);
    }
    return values;
  }

  std::optional<Order> filled(const Game& view, Order order) {
    said_.clear();
    for (;;) {
      const Preview preview = view.preview(order);
      for (const PreviewLine& line : preview.lines) {
        EXPECT_THAT(line.text, testing::Not(testing::ContainsRegex(" at (just under )?[1-9][0-9.]*\"")));
      }
      if (preview.blanks.size() == order.facts.size()) return preview.refusal ? std::nullopt : std::optional{order};
      const Blank& blank = preview.blanks.at(order.facts.size());
      const bool keeps_preset = !blank.values.empty() && whim_.below(2) == 0;
      order.facts.push_back({blank.name, keeps_preset ? blank.values : any_values(blank)});
      said_ += " | " + blank.label;
      for (const int value : order.facts.back().values) {
        const auto pick = std::ranges::find(blank.picks, value, &Pick::value);
        said_ += " [" + (pick == blank.picks.end() ? std::to_string(value) : pick->label) + "]";
      }
    }
  }

  void give(const Order& order) {
    const auto given = game_->give(order, dice_, journal_);
    ASSERT_TRUE(given) << given.error().describe() << "\n" << log_;
    tell();
  }

  void tell() {
    for (const Event& event : std::exchange(journal_.events, {})) {
      log_ += event.clause + " " + game_->tell(event) + "\n";
      const auto moves_a_figure = [](const Cue& cue) { return std::holds_alternative<SlideCue>(cue); };
      EXPECT_TRUE(std::ranges::none_of(event.cues, moves_a_figure)) << game_->tell(event);
    }
  }

  SeededDice dice_, whim_;
  ScenarioPtr scenario_;
  std::unique_ptr<Game> game_;
  Journal journal_;
  std::string log_, said_;
};

class AtARealTable : public testing::TestWithParam<std::string_view> {
 protected:
  static std::string scenario() { return std::string{GetParam()}; }
  /// `--gtest_random_seed=N` asks for other games.
  static std::uint64_t seed() { return static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed)); }
};

TEST_P(AtARealTable, T20_WhatAPreviewAllowsIsAcceptedAndNothingIsMeasured) {
  Anybody anybody{scenario(), seed()};
  for (int orders = 1; orders <= most_orders && !anybody.game().outcome() && !HasFailure(); ++orders) {
    anybody.give_any_order();
    if (orders % 25 == 0) anybody.save_and_reload();
    if (orders % 30 == 0 && !anybody.game().outcome()) anybody.remove_somebody();
  }
  if (std::getenv("GRAPESHOT_SHOW_LOGS") != nullptr) std::cout << anybody.log();  // NOLINT(concurrency-mt-unsafe)
}

TEST_P(AtARealTable, T20_TheTurnRunsToTheEndOfTheGameIfNobodyDoesAnything) {
  Anybody anybody{scenario(), seed()};
  for (int skips = 0; skips < 2000 && !anybody.game().outcome() && !HasFailure(); ++skips) anybody.skip();
  EXPECT_TRUE(anybody.game().outcome()) << anybody.log();
}

INSTANTIATE_TEST_SUITE_P(Shipped, AtARealTable, testing::ValuesIn(shipped_scenario_names()), [](const auto& test) {
  std::string name{test.param};
  std::ranges::replace(name, '-', '_');
  return name;
});

}  // namespace
}  // namespace grapeshot
