#include "bots/veteran.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <set>

#include "base/lists.hpp"
#include "bots/advice.hpp"
#include "bots/appraisal.hpp"
#include "bots/dealt_dice.hpp"
#include "bots/directives.hpp"
#include "match/support.hpp"

namespace grapeshot {
namespace {

constexpr SideId first_seat{0};

Match with_veteran_first(std::string_view name, std::uint64_t seed) {
  const ScenarioPtr scenario = load_shipped_scenario(name).value();
  std::vector players(scenario->board().sides.size(), Player::regular);
  players.front() = Player::veteran;
  return {scenario, players, seed};
}

/// Plays the `regular` bot's orders up to the veteran's next turn. Returns false if there is none.
bool skip_to_veteran(Match& match) {
  while (match.bot_to_play() && match.bot_turn()->player != Player::veteran) EXPECT_TRUE(match.play_bot());
  return match.bot_to_play();
}

/// A copy of the match, with `change` applied to its saved position.
template <class Change>
Match tampered(const Match& match, const Change& change) {
  Record record = match.record();
  change(record.progress.now.snapshot);
  record.progress.undo_from.reset();
  return Match::from_record(std::move(record)).value();
}

Value& part_of(Value& object, std::string_view key) {
  return std::ranges::find(std::get<Value::Object>(object.content), key, &Value::Member::key)->value;
}

Value::List& list_in_state(Value& snapshot, std::string_view key) {
  return std::get<Value::List>(part_of(part_of(snapshot, "state"), key).content);
}

/// How many of the veteran's first orders were given with a secret changed, and were not the regular's.
template <class Change>
int expect_same_orders(std::string_view scenario, int orders, const Budget& budget, const Change& change) {
  Match match = with_veteran_first(scenario, 3);
  int own_ideas = 0;
  for (int given = 0; given < orders && skip_to_veteran(match); ++given) {
    const Match twin = tampered(match, change);
    const Order order = match.bot_turn()->decide(budget);
    EXPECT_EQ(to_json(twin.bot_turn()->decide(budget)), to_json(order));
    const bool changed = twin.game().fingerprint() != match.game().fingerprint();
    own_ideas +=
        static_cast<int>(changed && to_json(order) != to_json(match.bot_turn()->view->regular_order(first_seat)));
    EXPECT_TRUE(match.give(order));
  }
  return own_ideas;
}

TEST(Veteran, GivesTheSameOrdersWhateverCardsTheOthersHold) {
  const auto deal_aces = [](Value& snapshot) {
    for (Value& hand : std::span{list_in_state(snapshot, "hands")}.subspan(1)) {
      for (Value& card : std::get<Value::List>(part_of(hand, "cards").content)) card.set("rank", to_value(1));
    }
  };
  EXPECT_GT(expect_same_orders("treasure-island", 25, {1500}, deal_aces), 0);
}

TEST(Veteran, KnowsNothingOfWhereHiddenFiguresAre) {
  const auto shift_the_unseen = [](Value& snapshot) {
    for (Value& figure : list_in_state(snapshot, "figures")) {
      if ((from_value<int>(part_of(figure, "seen_by")).value() & 1) != 0) continue;
      figure.set("at", to_value(from_value<Point>(part_of(figure, "at")).value() + Point{0.1_in, 0_in}));
    }
  };
  Match match = with_veteran_first("the-rescue", 3);
  ASSERT_TRUE(skip_to_veteran(match));
  const Match twin = tampered(match, shift_the_unseen);
  ASSERT_NE(twin.game().fingerprint(), match.game().fingerprint());
  SeededDice dice{1};
  const auto guess = match.bot_turn()->view->guessed(dice);
  EXPECT_EQ(guess->fingerprint(), twin.bot_turn()->view->guessed(dice)->fingerprint());
  EXPECT_EQ(guess->scene().figures.size(), match.bot_turn()->view->scene().figures.size());
  EXPECT_LT(match.bot_turn()->view->scene().figures.size(), match.game().scene().figures.size());
  expect_same_orders("the-rescue", 4, {300}, shift_the_unseen);
}

TEST(Veteran, GuessesWholeHandsThatVaryAndHoldNoCardTwice) {
  const Match match = with_veteran_first("uncharted-isles", 1);
  const auto view = match.game().as_seen_by(first_seat);
  SeededDice dice{1};
  std::set<std::uint64_t> guesses;
  for (int guess = 0; guess < 50; ++guess) {
    const auto game = view->guessed(dice);
    guesses.insert(game->fingerprint());
    std::set<std::string> cards;
    for (const HeldCards& hand : game->scene().hands) {
      ASSERT_EQ(hand.cards.size(), hand.count);
      for (const HeldCard& card : hand.cards) ASSERT_TRUE(cards.insert(card.choice).second) << card.choice;
    }
    EXPECT_EQ(to_json(game->scene().hands[0]), to_json(view->scene().hands[0]));
  }
  EXPECT_EQ(guesses.size(), 50);
}

TEST(Veteran, GivesLegalOrdersInEveryShippedScenario) {
  for (const std::string_view name : shipped_scenario_names()) {
    SCOPED_TRACE(name);
    const ScenarioPtr scenario = load_shipped_scenario(name).value();
    Match match{scenario, std::vector(scenario->board().sides.size(), Player::veteran), 1, History::dropped};
    while (match.bot_to_play() && match.orders() < 120) {
      ASSERT_EQ(refusal(match.play_bot({match.orders() % 10 == 0 ? 250 : 1})), "");
    }
  }
}

TEST(Veteran, WithNoTimeToThinkGivesTheRegularsOrder) {
  Match match = with_veteran_first("tavern-brawl", 1);
  while (skip_to_veteran(match)) {
    const Order regular = sensible_order(match);
    EXPECT_EQ(to_json(match.bot_turn()->decide({1})), to_json(regular));
    EXPECT_EQ(to_json(match.bot_turn()->decide({Budget::most_nodes, [] { return Budget::whole; }})), to_json(regular));
    ASSERT_TRUE(match.give(regular));
  }
}

TEST(Veteran, StopsAsSoonAsItsTimeIsGone) {
  Match match = with_veteran_first("the-ford", 1);
  ASSERT_TRUE(skip_to_veteran(match));
  int asked = 0;
  match.bot_turn()->decide({Budget::most_nodes, [&] { return ++asked / 2; }});
  EXPECT_GE(asked, 2 * Budget::whole);
  EXPECT_LT(asked, (2 * Budget::whole) + 10);
}

TEST(Veteran, GoesOnFromASaveAsItWouldHave) {
  const Budget budget{300};
  Match unbroken = with_veteran_first("tavern-brawl", 5);
  while (unbroken.orders() < 6) ASSERT_TRUE(unbroken.play_bot(budget));
  Match resumed = open_text(save_of(unbroken)).value();
  for (Match* match : {&unbroken, &resumed}) {
    while (match->bot_to_play()) ASSERT_TRUE(match->play_bot(budget));
  }
  EXPECT_EQ(resumed.journal().digest, unbroken.journal().digest);

  Match thoughtless = with_veteran_first("tavern-brawl", 5);
  while (thoughtless.bot_to_play()) ASSERT_TRUE(thoughtless.play_bot({1}));
  EXPECT_NE(thoughtless.journal().digest, unbroken.journal().digest);
}

TEST(Veteran, NeverGivesAndUndoesAnOrderForEver) {
  Match match = with_veteran_first("wood-for-the-steamer", 4);
  while (match.bot_to_play() && match.game().round() <= 4) {
    ASSERT_EQ(refusal(match.play_bot({150})), "");
    ASSERT_LT(match.orders(), 200);
  }
}

TEST(Veteran, TriesOtherPlansThatTheRulesAcceptInEveryGame) {
  for (const std::string_view name :
       {"buried-gold", "harbour-raid", "the-last-bridge", "treasure-island", "down-the-river"}) {
    SCOPED_TRACE(name);
    const ScenarioPtr scenario = load_shipped_scenario(name).value();
    Match match{scenario, std::vector(scenario->board().sides.size(), Player::regular), 1, History::dropped};
    int differences = 0;
    while (match.bot_to_play() && match.orders() < 60) {
      const auto view = match.bot_turn()->view;
      const Order usual = view->regular_order(match.bot_turn()->side);
      for (const planning::Directive& directive : directives_beside(*view, usual)) {
        const Order order = view->directed_order(usual.side, directive);
        ASSERT_FALSE(view->preview(order).refusal) << to_json(order);
        differences += static_cast<int>(to_json(order) != to_json(usual));
      }
      ASSERT_TRUE(match.give(usual));
    }
    EXPECT_GT(differences, 5);
  }
}

TEST(DealtDice, ShowEachFaceOnceInSixThrowsAndInSixSamplesAndStillThrowDoubles) {
  const std::multiset<int> every_face{1, 2, 3, 4, 5, 6};
  std::multiset<int> in_a_row;
  std::multiset<int> across;
  DealtDice dice{7, 0};
  for (int i = 0; i < 6; ++i) {
    in_a_row.insert(dice.roll_one({"shot"}));
    across.insert(DealtDice{7, i}.roll_one({"shot"}));
  }
  EXPECT_EQ(in_a_row, every_face);
  EXPECT_EQ(across, every_face);
  int doubles = 0;
  for (int i = 0; i < 6000; ++i) {
    const Faces faces = dice.roll({"turn", {}, 2});
    doubles += static_cast<int>(faces[0] == faces[1]);
  }
  EXPECT_NEAR(doubles, 1000, 100);
}

TEST(Advice, HasWordsAndAReasonForEveryOrderOfAGame) {
  for (const std::string_view name :
       {"tavern-brawl", "break-the-boom", "the-last-bridge", "treasure-island", "wood-for-the-steamer"}) {
    SCOPED_TRACE(name);
    const ScenarioPtr scenario = load_shipped_scenario(name).value();
    Match match{scenario, std::vector(scenario->board().sides.size(), Player::regular), 1, History::dropped};
    std::set<std::string> reasons;
    while (match.bot_to_play() && match.orders() < 100) {
      BotTurn turn = match.bot_turn().value();
      const Advice advice = advice_for({turn.decide()}, *turn.view);
      ASSERT_NE(advice.text, "");
      ASSERT_THAT(advice.reason, testing::EndsWith("."));
      reasons.insert(advice.reason);
      ASSERT_TRUE(match.give(advice.order));
    }
    EXPECT_GT(reasons.size(), 3);
  }
}

TEST(Appraisal, FavoursTheWinnerAndTheSideThatHasLostFewer) {
  for (const std::string_view name : {"tavern-brawl", "ship-duel", "the-ford"}) {
    SCOPED_TRACE(name);
    Match match{load_shipped_scenario(name).value(), {Player::regular, Player::regular}, 2};
    const Board& board = match.scenario().board();
    const std::int64_t at_first = appraise(match.game(), board, first_seat);
    EXPECT_EQ(appraise(match.game(), board, SideId{1}), -at_first);

    const auto thinned = match.game().clone();
    const Scene scene = thinned->scene();
    const FigureId victim = std::ranges::find(scene.figures, first_seat, &FigureLook::side)->id;
    SeededDice dice{1};
    Journal journal;
    ASSERT_EQ(refusal(thinned->overrule({.kind = RulingKind::remove, .figure = victim}, dice, journal)), "");
    EXPECT_LT(appraise(*thinned, board, first_seat), at_first);

    play_bots(match);
    EXPECT_GT(appraise(match.game(), board, match.game().outcome()->winners.at(0)), sure_win / 4);
  }
}

TEST(Appraisal, AmongFactionsWithSecretAimsSeesNoGainInAnAllysLoss) {
  const Match match = with_veteran_first("the-rescue", 1);
  const auto view = match.game().as_seen_by(first_seat);
  const Stocktaking before = stock_of(*view);
  EXPECT_TRUE(before.has_secret_scores);
  EXPECT_FALSE(stock_of(match.game()).has_secret_scores);
  const auto gain_from_a_loss_to = [&](SideId side) {
    SeededDice dice{1};
    Journal journal;
    const auto game = view->guessed(dice);
    const Scene scene = game->scene();
    const FigureId victim = std::ranges::find(scene.figures, side, &FigureLook::side)->id;
    EXPECT_EQ(refusal(game->overrule({.kind = RulingKind::remove, .figure = victim}, dice, journal)), "");
    return gain_since(before, *game, match.scenario().board(), first_seat);
  };
  EXPECT_LT(gain_from_a_loss_to(first_seat), 0);
  EXPECT_LE(gain_from_a_loss_to(SideId{1}), 0);
}

TEST(Appraisal, FavoursBeingNearWhereAKnownEventOrAStuntWouldPay) {
  const auto worth_with_the_mill_at = [](int y, std::string_view story) {
    const std::string text = fmt::format(R"(name = "mill"
game = "muskets"
rounds = 6
table = {{ width = 48, depth = 48 }}
sides = [{{ name = "West" }}, {{ name = "East" }}]
areas = [{{ name = "the mill", points = [[2, {0}], [8, {0}], [5, {1}]] }}]
objectives = [{{ kind = "put_out", points = 1 }}]
squads = [
  {{ name = "ours", side = "West", at = [5, 5], figures = [{{ name = "Private", count = 4 }}] }},
  {{ name = "theirs", side = "East", at = [44, 24], figures = [{{ name = "Fusilier", count = 4 }}] }},
]
{2})",
                                         y, y + 5, story);
    const Match match{load_scenario_text(text, "mill.toml").value(), {Player::regular, Player::regular}, 1};
    return appraise(match.game(), match.scenario().board(), first_seat);
  };
  const std::string event = R"([[events]]
name = "taken"
when = { round = 6, holds = "the mill", side = "West" }
then = [{ end = true, winner = "West" }]
)";
  const std::string stunt =
      R"(stunts = [{ name = "Burn it", area = "the mill", side = "West", then = [{ score = 6 }] }])";
  for (const std::string& story : {event + "known = true", stunt})
    EXPECT_GT(worth_with_the_mill_at(8, story), worth_with_the_mill_at(40, story)) << story;
  EXPECT_EQ(worth_with_the_mill_at(8, event), worth_with_the_mill_at(40, event));
}

/// What West's view credits East with under this name, after each order of a game in which East has a secret aim.
std::vector<std::int64_t> easts_asset_as_west_sees_it(std::string_view aim, std::string_view asset) {
  const std::string text = fmt::format(R"(name = "secret"
game = "muskets"
rounds = 12
table = {{ width = 96, depth = 48 }}
sides = [{{ name = "West" }}, {{ name = "East" }}]
things = [{{ name = "the chest", at = [88, 20] }}]
objectives = [{{ kind = "put_out", points = 1 }}, {{ {}, side = "East", points = 20, secret = true }}]
squads = [
  {{ name = "ours", side = "West", at = [3, 45], figures = [{{ name = "Private", count = 2 }}] }},
  {{ name = "theirs", side = "East", at = [90, 28], figures = [{{ name = "Fusilier", count = 4 }}] }},
])",
                                       aim);
  Match match{load_scenario_text(text, "secret.toml").value(), {Player::regular, Player::regular}, 1};
  std::vector<std::int64_t> amounts;
  while (match.bot_to_play()) {
    const Stocktaking stock = stock_of(*match.game().as_seen_by(first_seat));
    const auto found = std::ranges::find(stock.assets, asset, &Asset::name);
    amounts.push_back(found == stock.assets.end() ? 0 : found->amounts[1]);
    EXPECT_TRUE(match.play_bot());
  }
  return amounts;
}

TEST(Appraisal, SuspectsASecretAimOnlyOnceItHasSeenTheEnemyAtIt) {
  for (const auto& [aim, asset] : {std::pair{R"(kind = "carry", thing = "the chest", edge = "north")", "thing_carried"},
                                   std::pair{R"(kind = "exit", edge = "north")", "exit_near"}}) {
    const std::vector amounts = easts_asset_as_west_sees_it(aim, asset);
    EXPECT_EQ(amounts.front(), 0) << aim;
    EXPECT_GT(std::ranges::max(amounts), 0) << aim;
  }
}

}  // namespace
}  // namespace grapeshot
