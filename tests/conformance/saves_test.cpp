// Stopping, saving, loading and replaying.
#include "conformance/orders.hpp"
#include "playtest/play_out.hpp"
#include "saves/recording.hpp"
#include "saves/save_file.hpp"

namespace grapeshot::conformance {
namespace {

struct LineUp {
  ScenarioPtr scenario;
  std::vector<Player> players;
};

/// Each bot in every seat, and the two mixed at each size of table.
std::vector<LineUp> line_ups(std::string_view name) {
  const ScenarioPtr shipped = scenario_of({.scenario = std::string{name}});
  const auto line_up = [&](Player first, Player rest, std::vector<std::string> settings = {}) {
    std::ranges::copy(cut_to_size(*shipped), std::back_inserter(settings));
    LineUp made{scenario_of({.scenario = std::string{name}, .settings = std::move(settings)})};
    made.players.assign(made.scenario->board().sides.size(), rest);
    made.players.front() = first;
    return made;
  };
  std::vector all{line_up(Player::random, Player::regular), line_up(Player::regular, Player::regular),
                  line_up(Player::random, Player::random)};
  for (const std::string& seating : other_seatings(*shipped))
    all.push_back(line_up(Player::random, Player::regular, {seating}));
  all.resize(most_games_for_a_check(all.size()));
  return all;
}

Match played_out(Match match) {
  const auto played = play_out(match, order_cap(match.scenario()));
  EXPECT_TRUE(played) << played.error().describe();
  EXPECT_TRUE(match.game().outcome());
  return match;
}

std::string save_of(const Match& match) { return write_save(match.record()).value(); }

/// Its position is read from its snapshot, as a stored game's is, and not found by playing it again.
Match reloaded(const Match& match) {
  const std::string save = save_of(match);
  auto loaded = GameFile::parse(save).and_then(read_save).and_then(
      [](Record record) { return Match::from_record(std::move(record)); });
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
  constexpr int most_stops = 100;
  for (const auto& [scenario, players] : line_ups(GetParam())) {
    SCOPED_TRACE(to_json(players));
    const Match unbroken = played_out({scenario, players, first_seed()});
    Match broken{scenario, players, first_seed()};
    // A battle's save is large as well as its orders many.
    const int stride = stride_for(*scenario);
    const int between_stops = std::max(stride * stride, unbroken.orders() * stride / most_stops);
    for (int stop = 0; stop <= unbroken.orders(); stop += between_stops) {
      ASSERT_TRUE(play_out(broken, stop));
      broken = reloaded(broken);
    }
    broken = played_out(std::move(broken));
    EXPECT_EQ(broken.journal().digest.stored(), unbroken.journal().digest.stored());
    EXPECT_TRUE(save_of(broken) == save_of(unbroken));
  }
}

TEST_P(Conformance, AReplayGivesTheSameDigest) {
  for (const auto& [scenario, players] : line_ups(GetParam())) {
    SCOPED_TRACE(to_json(players));
    const Match match = played_out({scenario, players, first_seed()});
    const auto verified = reloaded(match).verify();
    EXPECT_TRUE(verified) << verified.error().describe();

    const Digest digest = match.journal().digest;
    EXPECT_TRUE(played_out({scenario, players, first_seed(), History::dropped}).journal().digest == digest);
    EXPECT_FALSE(played_out({scenario, players, first_seed() + 1, History::dropped}).journal().digest == digest);
  }
}

TEST_P(Conformance, EachFrameIsWhatEachViewerSaw) {
  const auto [scenario, players] = line_ups(GetParam()).front();
  std::vector<std::optional<SideId>> viewers{std::nullopt};
  while (viewers.size() <= players.size()) viewers.emplace_back(viewers.size() - 1);
  std::vector<SceneSeeker> seekers(viewers.size());
  Match match{scenario, players, first_seed()};
  match.keep_frames();
  const int stride = stride_for(*scenario);
  for (int orders = 0; play_out(match, orders) && match.orders() == orders; orders += stride) {
    for (std::size_t i = 0; i < viewers.size(); ++i) {
      const Frame frame = frame_parts({viewers[i]}, match, orders).value().frame(seekers[i]).value();
      ASSERT_TRUE(Digest{}.add(frame.scene) == Digest{}.add(match.game().as_seen_by(viewers[i])->scene()))
          << "viewer " << i << " after " << orders << " orders";
    }
  }
  EXPECT_TRUE(match.outcome());
}

TEST_P(Conformance, AMatchKeepsNothingOfARefusedOrder) {
  const ScenarioPtr scenario = scenario_of({.scenario = std::string{GetParam()}});
  Match match{scenario, std::vector(scenario->board().sides.size(), Player::person), first_seed()};
  const std::string before = save_of(match);
  const Order sound = match.game().regular_order(match.game().waiting_for().at(0));
  Order stale = sound;
  --stale.prompt;

  EXPECT_FALSE(match.give(stale));
  EXPECT_TRUE(save_of(match) == before);
  EXPECT_TRUE(match.give(sound));
  EXPECT_EQ(match.orders(), 1);
}

}  // namespace
}  // namespace grapeshot::conformance
