// A seat's secrets: its answer while others are still being asked, some standing orders, its hidden figures, and
// what the scenario tells it alone.
#include <fmt/core.h>

#include "base/documents.hpp"
#include "base/lists.hpp"
#include "conformance/orders.hpp"
#include "host/feed.hpp"
#include "saves/download.hpp"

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

/// The scenario with secrets for its first side, and an event that never comes due. Each `version` has other ones.
ScenarioPtr with_secrets(const Scenario& scenario, int version) {
  Value document = scenario.document();
  Value& keeper = std::get<Value::List>(document.find("sides")->content).front();
  keeper.set("briefing", to_value(fmt::format("Briefing {}", version)));
  const Value side = *keeper.find("name");
  const Point corner{4_in * version, 0_in};
  const Points outline{corner, corner + Point{3_in, 0_in}, corner + Point{3_in, 3_in}};
  const Value area = to_value(fmt::format("hideout {}", version));
  append(document, "areas", object_of({{"name", area}, {"points", to_value(outline)}}));
  append(document, "objectives",
         object_of({{"kind", to_value("hold")},
                    {"area", area},
                    {"side", side},
                    {"points", to_value(version)},
                    {"secret", Value{true}}}));
  append(document, "objectives",
         object_of(
             {{"kind", to_value("put_out")}, {"side", side}, {"points", to_value(version)}, {"secret", Value{true}}}));
  append(document, "events",
         object_of({{"name", to_value(fmt::format("surprise {}", version))},
                    {"when", object_of({{"round", to_value(190 + version)}})},
                    {"then", Value{Value::List{object_of({{"hit", to_value("musket")}, {"area", area}})}}}}));
  document.set("notes", to_value(fmt::format("Notes {}", version)));
  return load_scenario(document).value();
}

std::string downloaded_by(std::optional<SideId> viewer, const Match& match) {
  return download_of(match, {.seat = viewer}).file().value().text;
}

TEST_P(Conformance, T26_BriefingsSecretObjectivesAndEventsToComeShowToNoOtherSeat) {
  constexpr int most_orders = 40;
  constexpr int stride = 8;
  constexpr SideId keeper{0};
  const ScenarioPtr scenario = scenario_of({.scenario = std::string{GetParam()}});
  const std::vector people(scenario->board().sides.size(), Player::person);
  Match one{with_secrets(*scenario, 1), people, first_seed()};
  Match other{with_secrets(*scenario, 2), people, first_seed()};
  one.keep_frames();
  other.keep_frames();
  ASSERT_EQ(to_json(one.scenario().board()), to_json(other.scenario().board()));
  while (!HasFailure() && one.orders() < (is_hurried() ? stride : most_orders)) {
    SCOPED_TRACE(testing::Message{} << "after " << one.orders() << " orders");
    if (one.orders() % stride == 0) expect_only_the_keeper_can_tell(keeper, one, other);
    const Order order = one.game().regular_order(one.game().waiting_for().at(0));
    ASSERT_TRUE(one.give(order) && other.give(order));
    // The end of the game lifts the secrets.
    if (one.outcome()) return;
  }
  EXPECT_TRUE(downloaded_by(std::nullopt, one) == downloaded_by(std::nullopt, other)) << "a spectator can tell";
  for (const SideId side : people_in(one)) {
    EXPECT_EQ(downloaded_by(side, one) != downloaded_by(side, other), side == keeper) << "side " << side.index();
  }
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
