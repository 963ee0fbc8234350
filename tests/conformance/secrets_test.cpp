// Where several seats are asked at once, each one's answer is its secret until all have answered.
#include "conformance/orders.hpp"
#include "match/screen.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot::conformance {
namespace {

constexpr std::uint64_t most_games = 4;
constexpr int pairs_enough = 20;

Match after(const Match& match, const Order& order) {
  Match copy = Match::from_record(match.record()).value();
  EXPECT_TRUE(copy.give(order)) << to_json(order);
  return copy;
}

/// All that the viewer is sent, and all that its bot could go on.
std::string bytes_for(std::optional<SideId> viewer, const Match& match) {
  const Screen screen{match, viewer ? SideIds{*viewer} : SideIds{}};
  const auto seen = match.game().as_seen_by(viewer);
  std::string bytes = to_json(screen.update(match, 0)) + print_json(seen->snapshot());
  if (const auto prompt = viewer ? seen->prompt(*viewer) : std::nullopt) {
    bytes += to_json(seen->regular_order(*viewer));
    for (const Offer& offer : prompt->offers) bytes += to_json(seen->preview(order_for(*prompt, offer)));
  }
  return bytes;
}

void expect_only_the_keeper_can_tell(SideId keeper, const Match& one, const Match& other) {
  EXPECT_TRUE(bytes_for(std::nullopt, one) == bytes_for(std::nullopt, other)) << "a spectator can tell";
  for (const SideId side : people_in(one)) {
    EXPECT_EQ(bytes_for(side, one) != bytes_for(side, other), side == keeper) << "side " << side.index();
  }
}

/// How many pairs of answers were compared.
int compare_secret_answers(const Match& match) {
  if (match.game().waiting_for().size() < 2) return 0;
  int pairs = 0;
  for (const Prompt& prompt : prompts_of(match.game())) {
    const Match first = after(match, order_for(prompt, prompt.offers.front()));
    for (const Offer& offer : std::span{prompt.offers}.subspan(1)) {
      expect_only_the_keeper_can_tell(prompt.side, first, after(match, order_for(prompt, offer)));
      ++pairs;
    }
  }
  return pairs;
}

int look_for_secrets(const ScenarioPtr& scenario, std::uint64_t seed) {
  Match match{scenario, std::vector(scenario->board().sides.size(), Player::person), seed};
  const int most_orders = order_cap(*scenario);
  int pairs = 0;
  while (!match.game().outcome() && match.orders() < most_orders && pairs < pairs_enough &&
         !testing::Test::HasFailure()) {
    SCOPED_TRACE(testing::Message{} << "seed " << seed << " after " << match.orders() << " orders");
    pairs += compare_secret_answers(match);
    EXPECT_TRUE(match.give(match.game().regular_order(match.game().waiting_for().at(0))));
  }
  return pairs;
}

// One test for all the scenarios, since only some have secrets and it must be sure of having met one.
TEST(Secrets, StatesThatDifferOnlyInAnotherSeatsSecretGiveTheSameBytes) {
  int pairs = 0;
  for (const std::string_view name : shipped_scenario_names()) {
    SCOPED_TRACE(name);
    const ScenarioPtr scenario = scenario_of({.scenario = std::string{name}});
    const std::uint64_t games = is_battle(*scenario) ? 1 : most_games_for_a_check(most_games);
    for (std::uint64_t game = 0; game < games; ++game) pairs += look_for_secrets(scenario, first_seed() + game);
  }
  EXPECT_GT(pairs, 0);
}

}  // namespace
}  // namespace grapeshot::conformance
