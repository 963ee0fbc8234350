#include "conformance/walk.hpp"

#include <algorithm>
#include <limits>

#include "base/lists.hpp"
#include "bots/bots.hpp"
#include "chance/typed_dice.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot::conformance {
namespace {

constexpr std::size_t styles_sampled_in_a_battle = 2;

// Streams of a style's seed.
constexpr std::uint64_t bot_streams = 1'000'000'000;
constexpr std::uint64_t spare_streams = 2'000'000'000;
constexpr std::uint64_t map_stream = 3'000'000'000;

std::vector<std::string> other_option_values(const Scenario& scenario) {
  std::vector<std::string> settings;
  for (const OptionLook& option : options_of(scenario)) {
    for (const std::string& choice : option.choices) {
      if (choice != option.value) settings.push_back(option.name + "=" + choice);
    }
  }
  return settings;
}

ScenarioPtr on_its_own_map(const Style& style) {
  const ScenarioPtr scenario = scenario_of(style);
  SeededDice dice{style.seed, map_stream};
  const ScenarioPtr drawn = scenario->drawn(dice);
  return drawn ? drawn : scenario;
}

void walk_each(const std::vector<Style>& styles, const Visit& visit,
               int most_orders = std::numeric_limits<int>::max()) {
  for (const Style& style : styles) {
    Walk walk{style};
    do {
      SCOPED_TRACE(to_json(style) + " after " + std::to_string(walk.orders()) + " orders");
      visit(walk);
    } while (!testing::Test::HasFailure() && walk.orders() < most_orders && walk.step());
    if (testing::Test::HasFailure()) return;
  }
}

std::string test_name(const testing::TestParamInfo<std::string_view>& info) {
  std::string name{info.param};
  std::ranges::replace(name, '-', '_');
  return name;
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(Shipped, Conformance, testing::ValuesIn(shipped_scenario_names()), test_name);

std::uint64_t first_seed() {
  constexpr std::uint64_t seeds_in_a_run = 1000;
  return 1 + (seeds_in_a_run * GTEST_FLAG_GET(random_seed));
}

std::vector<std::string> other_seatings(const Scenario& scenario) {
  return those(other_option_values(scenario),
               [](const std::string& setting) { return setting.starts_with("players="); });
}

std::vector<Style> styles_of(std::string_view scenario) {
  std::vector<Style> styles{{.bot = Player::regular},
                            {.bot = Player::random, .persons = true, .standing = Standing::ask},
                            {.bot = Player::random},
                            {.bot = Player::regular, .persons = true, .standing = Standing::ask},
                            {.bot = Player::regular, .persons = true, .standing = Standing::never}};
  const ScenarioPtr shipped = scenario_of({.scenario = std::string{scenario}});
  for (const std::string& seating : other_seatings(*shipped)) {
    styles.push_back({.bot = Player::random, .persons = true, .standing = Standing::ask, .settings = {seating}});
  }
  for (const std::string& setting : other_option_values(*shipped)) {
    styles.push_back({.bot = Player::regular, .persons = true, .settings = {setting}});
  }
  styles.resize(most_games_for_a_check(styles.size()));
  const std::vector<std::string> cut = cut_to_size(*shipped);
  const std::vector<std::string> glimpse{"rounds=2"};
  for (std::size_t i = 0; i < styles.size(); ++i) {
    styles[i].scenario = scenario;
    styles[i].seed = first_seed() + i;
    const bool is_glimpse = is_battle(*shipped) && styles[i].persons;
    std::ranges::copy(is_glimpse ? glimpse : cut, std::back_inserter(styles[i].settings));
  }
  return styles;
}

ScenarioPtr scenario_of(const Style& style) {
  auto scenario = load_shipped_scenario(style.scenario, style.settings);
  if (!scenario) throw std::runtime_error{scenario.error().describe()};
  return *scenario;
}

Walk::Walk(const Style& style)
    : style_{style},
      scenario_{on_its_own_map(style)},
      game_{scenario_->set_up()},
      dice_{style.seed},
      cap_{order_cap(*scenario_)} {
  for (std::size_t side = 0; side < game_->seats().size(); ++side) {
    Seat seat = game_->seats()[side];
    seat.person = style.persons;
    for (StandingOrder& order : seat.standing_orders) order.answer = style.standing.value_or(order.answer);
    game_->reseat(SideId{side}, seat, dice_, journal_);
  }
  game_->begin(dice_, journal_);
  tell_new_events();
}

Order Walk::next_order() const {
  SeededDice chances{style_.seed, bot_streams + orders_};
  const SideIds waiting = game_->waiting_for();
  const SideId side = waiting[chances.below(waiting.size())];
  const auto seen = game_->as_seen_by(side);
  if (style_.bot == Player::regular) return seen->regular_order(side);
  return random_order(*seen, side, chances, scenario_->board().table);
}

bool Walk::step() {
  if (game_->waiting_for().empty()) return false;
  const Order order = next_order();
  const auto given = orders_ < cap_ ? game_->give(order, dice_, journal_) : refuse("the game runs away");
  if (!given) {
    ADD_FAILURE() << to_json(style_) << " after " << orders_ << " orders: " << to_json(order) << ": "
                  << given.error().describe();
    return false;
  }
  ++orders_;
  tell_new_events();
  return true;
}

Result<> Walk::overrule(const Ruling& ruling) {
  return game_->overrule(ruling, dice_, journal_).map([&] { tell_new_events(); });
}

void Walk::save_and_reload() {
  auto restored = scenario_->restore(through_text(game_->snapshot()));
  ASSERT_TRUE(restored) << restored.error().describe();
  EXPECT_TRUE(Digest{}.add((*restored)->scene()) == Digest{}.add(game_->scene()));
  game_ = std::move(*restored);
}

SeededDice Walk::spare_dice() const { return SeededDice{style_.seed, spare_streams + orders_}; }

void Walk::tell_new_events() {
  for (; told_ < journal_.events.size(); ++told_) journal_.events[told_].text = game_->tell(journal_.events[told_]);
}

Trial::Trial(const Game& original, const Order& order) : game{original.clone()} {
  SeededDice source{static_cast<std::uint64_t>(order.prompt)};
  RecordingDice dice{source, rolled};
  result = game->give(order, dice, journal);
  for (Event& event : journal.events) event.text = game->tell(event);
}

void Conformance::at_each_state(const Visit& visit) { walk_each(styles_of(GetParam()), visit); }

void Conformance::at_each_end(const Visit& visit) {
  at_each_state([&](const Walk& walk) {
    if (walk.game().waiting_for().empty()) visit(walk);
  });
}

void Conformance::at_sampled_prompts(int sparseness, const Visit& visit) {
  std::vector<Style> styles = styles_of(GetParam());
  const ScenarioPtr shipped = scenario_of(styles.front());
  if (is_battle(*shipped)) styles.resize(most_games_for_a_check(styles_sampled_in_a_battle));
  int prompts = 0;
  const auto sample = [&](const Walk& walk) {
    if (walk.game().waiting_for().empty()) return;
    if (prompts++ % (sparseness * stride_for(walk.scenario())) == 0) visit(walk);
  };
  walk_each(styles, sample, orders_to_sample(*shipped));
  EXPECT_GT(prompts, 0);
}

Value through_text(const Value& document) { return parse_json(print_json(document)).value(); }

std::vector<Prompt> prompts_of(const Game& game) {
  std::vector<Prompt> prompts;
  for (const SideId side : game.waiting_for()) prompts.push_back(game.prompt(side).value());
  return prompts;
}

}  // namespace grapeshot::conformance
