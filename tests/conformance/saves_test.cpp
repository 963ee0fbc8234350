// Stopping, saving, loading and replaying.
#include "conformance/orders.hpp"
#include "match/match.hpp"
#include "playtest/play_out.hpp"

namespace grapeshot::conformance {
namespace {

Value through_text(const Value& document) { return parse_json(print_json(document)).value(); }

/// Each bot in every seat, and the two mixed.
std::vector<std::vector<Player>> line_ups(const Scenario& scenario) {
  const std::size_t seats = scenario.board().sides.size();
  std::vector<std::vector<Player>> all{std::vector(seats, Player::regular), std::vector(seats, Player::random)};
  all.emplace_back(seats, Player::regular).front() = Player::random;
  return all;
}

Match played_out(Match match) {
  const auto played = play_out(match, order_cap(match.scenario()));
  EXPECT_TRUE(played) << played.error().describe();
  EXPECT_TRUE(match.game().outcome());
  return match;
}

Match reloaded(const Match& match) {
  auto loaded = Match::load(through_text(match.save()));
  if (!loaded) throw std::runtime_error{loaded.error().describe()};
  return *std::move(loaded);
}

TEST_P(Conformance, ASnapshotAtAnyPromptRestoresTheSameGame) {
  at_sampled_prompts(1, [](const Walk& walk) {
    const Game& game = walk.game();
    const auto restored = walk.scenario().restore(through_text(game.snapshot()));
    ASSERT_TRUE(restored) << restored.error().describe();
    EXPECT_EQ(to_json(prompts_of(**restored)), to_json(prompts_of(game)));
    EXPECT_TRUE(Digest{}.add((*restored)->scene()) == Digest{}.add(game.scene()));

    // Whatever a snapshot left out would show in what happens next.
    const Order order = walk.next_order();
    EXPECT_EQ(to_json((*restored)->regular_order(order.side)), to_json(game.regular_order(order.side)));
    const Trial straight_on{game, order};
    const Trial after_restoring{**restored, order};
    EXPECT_TRUE(after_restoring.journal.digest == straight_on.journal.digest);
    EXPECT_TRUE(print_json(after_restoring.game->snapshot()) == print_json(straight_on.game->snapshot()));
  });
}

TEST_P(Conformance, AGameStoppedSavedAndResumedEndsAsOneNeverStopped) {
  const ScenarioPtr scenario = scenario_of({.scenario = std::string{GetParam()}});
  const int stride = stride_for(*scenario);
  for (const auto& players : line_ups(*scenario)) {
    SCOPED_TRACE(to_json(players));
    const Match unbroken = played_out({scenario, players, first_seed()});
    Match broken{scenario, players, first_seed()};
    // A battle's save is large as well as its orders many.
    for (int stop = 0; stop <= unbroken.orders(); stop += stride * stride) {
      ASSERT_TRUE(play_out(broken, stop));
      broken = reloaded(broken);
    }
    broken = played_out(std::move(broken));
    EXPECT_EQ(broken.journal().digest.stored(), unbroken.journal().digest.stored());
    EXPECT_TRUE(print_json(broken.save()) == print_json(unbroken.save()));
  }
}

TEST_P(Conformance, AReplayGivesTheSameDigest) {
  const ScenarioPtr scenario = scenario_of({.scenario = std::string{GetParam()}});
  for (const auto& players : line_ups(*scenario)) {
    SCOPED_TRACE(to_json(players));
    const Match match = played_out({scenario, players, first_seed()});
    const auto verified = reloaded(match).verify();
    EXPECT_TRUE(verified) << verified.error().describe();

    const Digest digest = match.journal().digest;
    EXPECT_TRUE(played_out({scenario, players, first_seed(), History::dropped}).journal().digest == digest);
    EXPECT_FALSE(played_out({scenario, players, first_seed() + 1, History::dropped}).journal().digest == digest);
  }
}

TEST_P(Conformance, AMatchKeepsNothingOfARefusedOrder) {
  const ScenarioPtr scenario = scenario_of({.scenario = std::string{GetParam()}});
  Match match{scenario, std::vector(scenario->board().sides.size(), Player::person), first_seed()};
  const std::string before = print_json(match.save());
  const Order sound = match.game().regular_order(match.game().waiting_for().at(0));
  Order stale = sound;
  --stale.prompt;

  EXPECT_FALSE(match.give(stale));
  EXPECT_TRUE(print_json(match.save()) == before);
  EXPECT_TRUE(match.give(sound));
  EXPECT_EQ(match.orders(), 1);
}

}  // namespace
}  // namespace grapeshot::conformance
