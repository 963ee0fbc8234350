// A seat's secrets: its answer while others are still being asked, some standing orders, and its hidden figures.
#include "base/lists.hpp"
#include "conformance/orders.hpp"
#include "host/feed.hpp"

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
  Views views{match};
  std::string bytes = to_json(Feed{OpenMatch{}}.news(screen, views).value()) + print_json(seen->snapshot());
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
  const int most_orders = orders_to_sample(match.scenario());
  int pairs = 0;
  while (!match.game().outcome() && match.orders() < most_orders && pairs < pairs_enough &&
         !testing::Test::HasFailure()) {
    SCOPED_TRACE(testing::Message{} << "seed " << seed << " after " << match.orders() << " orders");
    pairs += compare_secret_answers(match);
    EXPECT_TRUE(match.give(match.game().regular_order(match.game().waiting_for().at(0))));
  }
  return pairs;
}

TEST_P(Conformance, ASecretStandingOrderShowsOnlyToItsSeat) {
  const ScenarioPtr scenario = scenario_of({.scenario = std::string{GetParam()}});
  const Match match{scenario, std::vector(scenario->board().sides.size(), Player::person), first_seed()};
  for (const SideId keeper : people_in(match)) {
    for (const StandingOrder& order : match.game().seats()[keeper.index()].standing_orders) {
      if (!order.secret) continue;
      const auto answering = [&](Standing answer) {
        Match copy = Match::from_record(match.record()).value();
        EXPECT_TRUE(copy.set_standing({.side = keeper, .question = order.question, .answer = answer}));
        return copy;
      };
      SCOPED_TRACE(order.question);
      expect_only_the_keeper_can_tell(keeper, answering(Standing::always), answering(Standing::never));
    }
  }
}

bool shows(const Game& game, FigureId id) { return std::ranges::count(game.scene().figures, id, &FigureLook::id) > 0; }

/// What the viewer has of the game once the referee has put a figure there, unless that shows it or sets play going.
std::optional<std::string> seen_with(const Walk& walk, std::optional<SideId> viewer, FigureId id, Point at) {
  const auto game = walk.game().clone();
  SeededDice dice = walk.spare_dice();
  Journal journal;
  if (!game->overrule({.kind = RulingKind::move, .figure = id, .to = at}, dice, journal)) return std::nullopt;
  const auto seen = game->as_seen_by(viewer);
  if (journal.events.size() > 1 || shows(*seen, id)) return std::nullopt;
  return print_json(seen->snapshot()) + to_json(seen->scene());
}

void expect_hidden_from(const Walk& walk, std::optional<SideId> viewer, const FigureLook& figure) {
  SCOPED_TRACE(figure.name);
  if (const auto prompt = viewer ? walk.game().as_seen_by(viewer)->prompt(*viewer) : std::nullopt) {
    for (const Offer& offer : prompt->offers) EXPECT_FALSE(among(offer.targets, figure.id)) << to_json(offer);
  }
  const auto here = seen_with(walk, viewer, figure.id, figure.at);
  const auto there = seen_with(walk, viewer, figure.id, figure.at + Point{figure.radius, 0_in});
  EXPECT_TRUE(!here || !there || here == there) << "the viewer can tell where it is";
}

TEST_P(Conformance, AViewThatLacksAFigureTellsNothingOfWhereItIs) {
  at_sampled_prompts(7, [](const Walk& walk) {
    const Scene whole = walk.game().scene();
    std::vector<std::optional<SideId>> viewers{std::nullopt};
    for (std::size_t side = 0; side < walk.game().seats().size(); ++side) viewers.emplace_back(SideId{side});
    for (const auto viewer : viewers) {
      const Scene seen = walk.game().as_seen_by(viewer)->scene();
      for (const FigureLook& figure : whole.figures) {
        if (std::ranges::count(seen.figures, figure.id, &FigureLook::id) > 0) continue;
        EXPECT_FALSE(figure.commander.value_or(figure.side) == viewer) << figure.name << " is hidden from its own seat";
        expect_hidden_from(walk, viewer, figure);
      }
    }
  });
}

// One test for all the scenarios, since only some have secrets and it must be sure of having met one.
TEST(Secrets, StatesThatDifferOnlyInAnotherSeatsSecretGiveTheSameBytes) {
  int pairs = 0;
  for (const std::string_view name : shipped_scenario_names()) {
    SCOPED_TRACE(name);
    const ScenarioPtr scenario = scenario_of({.scenario = std::string{name}});
    const std::uint64_t games = is_battle(*scenario) ? 1 : most_games_for_a_check(most_games);
    for (std::uint64_t game = 0; game < games; ++game) pairs += look_for_secrets(scenario, first_seed() + game);
    for (const std::string& seating : is_hurried() ? std::vector<std::string>{} : other_seatings(*scenario)) {
      SCOPED_TRACE(seating);
      pairs += look_for_secrets(scenario_of({.scenario = std::string{name}, .settings = {seating}}), first_seed());
    }
  }
  EXPECT_GT(pairs, 0);
}

}  // namespace
}  // namespace grapeshot::conformance
