// Seats that roll real dice, and type them in.
#include <deque>

#include "match/notices.hpp"
#include "match/screen.hpp"
#include "match/support.hpp"
#include "rules/roll_words.hpp"
#include "saves/save_file.hpp"

namespace grapeshot {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

constexpr SideId first_seat{0};
constexpr SideId second_seat{1};

Match typed_game(std::string_view name, std::vector<Player> players, SideIds typists, std::uint64_t seed = 1) {
  return {
      load_shipped_scenario(name).value(), std::move(players), seed, History::kept, {.typists = std::move(typists)}};
}

void must(const Result<>& done) {
  if (!done) throw std::logic_error{done.error().describe()};
}

const Rolling& rolling_in(const Match& match) {
  if (match.pending() == nullptr) throw std::logic_error{"no roll is awaited"};
  return match.pending()->rolling;
}

Result<> type(Match& match, const Faces& faces) { return match.type_dice({rolling_in(match).id, faces}); }

Result<> type_all(Match& match, int face) { return type(match, Faces(rolling_in(match).roll.count, face)); }

/// Plays on, with the program rolling for everybody, until a roll is awaited for which `wanted` holds.
void play_until(Match& match, const std::function<bool(const Pending&)>& wanted) {
  while (match.pending() == nullptr || !wanted(*match.pending())) {
    if (match.waiting_for().empty()) throw std::logic_error{"the game ended first"};
    if (match.pending() != nullptr) {
      must(match.type_dice({rolling_in(match).id}));
    } else {
      must(match.bot_to_play() ? match.play_bot() : match.give(sensible_order(match)));
    }
  }
}

std::vector<std::string> story_of(std::span<const Event> events) {
  std::vector<std::string> lines;
  for (const Event& event : events) {
    if (!is_notice(event)) lines.push_back(event.text);
  }
  return lines;
}

std::string muskets_scenario() { return std::string{find_rule_set("muskets").value()->scenarios.front()}; }

/// A match that is waiting for a shot's roll to hit.
Match musket_raised() {
  Match match = typed_game(muskets_scenario(), {Player::person, Player::person}, {first_seat, second_seat});
  play_until(match, [](const Pending& pending) { return pending.awaited.purpose == "to_hit" && pending.dice.empty(); });
  return match;
}

class EveryGame : public testing::TestWithParam<std::string> {};

TEST_P(EveryGame, TypingInASeededGamesDiceGivesTheSameEventsAndDigest) {
  constexpr int most_orders = 250;
  const ScenarioPtr scenario = load_shipped_scenario(find_rule_set(GetParam()).value()->scenarios.front()).value();
  const std::vector people(scenario->board().sides.size(), Player::person);
  Match seeded{scenario, people, 7};
  while (!seeded.waiting_for().empty() && seeded.orders() < most_orders) must(seeded.give(sensible_order(seeded)));
  std::deque<Rolled> rolls;
  for (const Entry& entry : seeded.entries()) {
    std::ranges::copy_if(entry.dice, std::back_inserter(rolls),
                         [](const Rolled& rolled) { return rolled.sides > 0 && !rolled.faces.empty(); });
  }
  ASSERT_GT(rolls.size(), 10U);

  Match typed{scenario, people, 7, History::kept, {.typists = people_in(seeded)}};
  const auto type_what_fell = [&] {
    while (const Pending* pending = typed.pending()) {
      ASSERT_FALSE(rolls.empty());
      ASSERT_EQ(pending->awaited.purpose, rolls.front().purpose);
      ASSERT_TRUE(has_words_for(GetParam(), pending->awaited)) << pending->awaited.purpose;
      const View view = Screen{typed, {pending->rolling.typist}}.view(typed);
      EXPECT_FALSE(view.prompt);
      EXPECT_THAT(view.rolling.value().roll.text, AllOf(Not(IsEmpty()), Not(HasSubstr("{"))));
      const auto foretold = story_of(pending->rolling.events);
      const std::size_t logged = typed.journal().events.size();
      ASSERT_EQ(refusal(type(typed, rolls.front().faces)), "");
      rolls.pop_front();
      if (typed.pending() != nullptr) continue;
      EXPECT_GT(story_of(std::span{typed.journal().events}.subspan(logged)).size(), foretold.size());
    }
  };
  ASSERT_NO_FATAL_FAILURE(type_what_fell());
  for (const Entry& entry : seeded.entries()) {
    if (!is_order(entry.act)) continue;
    ASSERT_EQ(refusal(typed.give(std::get<Order>(entry.act))), "");
    ASSERT_NO_FATAL_FAILURE(type_what_fell());
  }

  EXPECT_THAT(rolls, IsEmpty());
  EXPECT_EQ(typed.journal().digest, seeded.journal().digest);
  EXPECT_EQ(story_of(typed.journal().events), story_of(seeded.journal().events));
  EXPECT_EQ(typed.citations(), seeded.citations());
  EXPECT_EQ(refusal(open_text(save_of(typed)).value().verify()), "");
}

INSTANTIATE_TEST_SUITE_P(RealDice, EveryGame,
                         testing::Values("ashore", "muskets", "riverbluff", "treasure", "morvalistan"),
                         [](const auto& game) { return game.param; });

TEST(RealDice, ARollIsAskedForInWordsAndTheHitIsShownBeforeTheWound) {
  Match match = musket_raised();
  const RollLook to_hit = rolling_in(match).roll;
  EXPECT_EQ(to_hit.title, "To hit");
  EXPECT_EQ(to_hit.clause, "M6");
  EXPECT_EQ(to_hit.side, rolling_in(match).typist);
  EXPECT_EQ(std::pair(to_hit.count, to_hit.sides), std::pair(2, 6));
  EXPECT_THAT(to_hit.text, StartsWith("A total of " + std::to_string(*match.pending()->awaited.needs) + " or more"));

  ASSERT_EQ(refusal(type(match, {6, 6})), "");
  const Rolling& wound = rolling_in(match);
  EXPECT_THAT(wound.fallen.at(0).faces, ElementsAre(6, 6));
  EXPECT_EQ(print_json(to_value(wound.roll.table)),
            print_json(to_value(std::vector<FaceRange>{{1, 2, "Dead"}, {3, 4, "Wounded"}, {5, 6, "A graze"}})));

  ASSERT_EQ(refusal(type(match, {3})), "");
  EXPECT_THAT(texts(match.journal().events), Contains(HasSubstr(". To hit: 6, 6. Result of the hit: 3.")));
}

TEST(RealDice, APurposeWithoutWordsIsFoundAndStillAskedFor) {
  EXPECT_FALSE(has_words_for("muskets", {.purpose = "juggle"}));
  EXPECT_FALSE(has_words_for("muskets", {.purpose = "to_hit"})) << "its words want a number";
  EXPECT_TRUE(has_words_for("muskets", Throw{.purpose = "to_hit"}.needing(7)));
  EXPECT_EQ(look_of("muskets", {.purpose = "juggle"}).title, "Juggle");
}

TEST(RealDice, AWrongCountOrAnImpossibleFaceIsRefusedAndTheRestIsKept) {
  Match match = musket_raised();
  EXPECT_EQ(refusal(type(match, {6})), "this roll takes 2 dice, not 1");
  const std::string answered = rolling_in(match).id;
  ASSERT_EQ(refusal(type(match, {6, 6})), "");
  const std::string before = save_of(match);
  EXPECT_EQ(refusal(type(match, {})), "this roll takes 1 die, not 0");
  EXPECT_EQ(refusal(type(match, {7})), "a D6 has no 7");
  EXPECT_EQ(refusal(type(match, {0})), "a D6 has no 0");
  EXPECT_THAT(refusal(match.type_dice({answered, Faces{1}})), HasSubstr("made already"));
  EXPECT_THAT(refusal(match.give(sensible_order(match))), HasSubstr("waiting for a roll by"));
  EXPECT_EQ(save_of(match), before);

  Match loaded = open_text(save_of(match)).value();
  EXPECT_EQ(print_json(to_value(rolling_in(loaded))), print_json(to_value(rolling_in(match))));
  ASSERT_EQ(refusal(type(loaded, {5})), "");
  EXPECT_EQ(refusal(loaded.verify()), "");
}

TEST(RealDice, ThoseLeftToTheProgramAreTheSeedsOwnAndNotLoggedAsTyped) {
  const std::vector players{Player::person, Player::person};
  Match asked = typed_game(muskets_scenario(), players, {first_seat, second_seat});
  play_until(asked, [&](const Pending& /*pending*/) { return asked.orders() >= 20; });
  Match plain = typed_game(muskets_scenario(), players, {});
  while (plain.orders() < asked.orders()) must(plain.give(sensible_order(plain)));
  EXPECT_EQ(asked.journal().digest, plain.journal().digest);
  EXPECT_THAT(texts(asked.journal().events), Not(Contains(StartsWith("Typed in"))));
}

TEST(RealDice, VerifyExcusesOnlyTheRollsThatWereTyped) {
  Match match = musket_raised();
  while (match.pending() != nullptr) must(type_all(match, 6));
  EXPECT_EQ(refusal(match.verify()), "");
  Record record = match.record();
  for (Rolled& rolled : record.history.back().dice) rolled.typed = false;
  EXPECT_THAT(refusal(Match::from_record(record).value().verify()), HasSubstr("is not what the seed gives"));
}

TEST(RealDice, TheOpeningRollsAreAskedOfEachSeatInTurn) {
  const std::string scenario{find_rule_set("riverbluff").value()->scenarios.front()};
  Match match = typed_game(scenario, {Player::person, Player::person}, {first_seat, second_seat});
  EXPECT_THAT(match.waiting_for(), ElementsAre(first_seat));
  ASSERT_EQ(refusal(type(match, {2})), "");
  match = open_text(save_of(match)).value();
  EXPECT_THAT(match.waiting_for(), ElementsAre(second_seat));
  ASSERT_EQ(refusal(type(match, {5})), "");
  EXPECT_EQ(match.pending(), nullptr);
  EXPECT_THAT(match.waiting_for(), ElementsAre(second_seat));
  EXPECT_EQ(refusal(match.verify()), "");
}

TEST(RealDice, ARollThatIsNobodysIsTypedOnlyIfEverySeatTypes) {
  const std::vector players{Player::person, Player::person};
  EXPECT_EQ(typed_game(muskets_scenario(), players, {first_seat}).pending(), nullptr);
  EXPECT_FALSE(rolling_in(typed_game(muskets_scenario(), players, {first_seat, second_seat})).roll.side);
}

TEST(RealDice, ABotsOrderWaitsForAPersonsRollAndCannotBeUndoneFreely) {
  Match match = typed_game("tavern-brawl", {Player::person, Player::regular}, {first_seat});
  play_until(match, [](const Pending& pending) {
    const auto* order = std::get_if<Order>(&pending.act);
    return order != nullptr && order->side == second_seat;
  });
  EXPECT_FALSE(match.bot_to_play());
  EXPECT_THAT(match.waiting_for(), ElementsAre(first_seat));
  EXPECT_THAT(refusal(match.undo(std::array{first_seat})), HasSubstr("waiting for its dice"));
  const int orders = match.orders();
  while (match.pending() != nullptr) must(type_all(match, 4));
  EXPECT_EQ(match.orders(), orders + 1);
}

TEST(RealDice, AnOrderIsWithdrawnFreelyOnlyUntilADieHasFallen) {
  Match match = musket_raised();
  const Order shot = std::get<Order>(match.pending()->act);
  const std::array seats{shot.side};
  const std::string first_id = rolling_in(match).id;
  const auto log = texts(match.journal().events);
  ASSERT_EQ(refusal(match.undo(seats)), "");
  EXPECT_EQ(match.pending(), nullptr);
  EXPECT_EQ(texts(match.journal().events), log);

  ASSERT_EQ(refusal(match.give(shot)), "");
  EXPECT_NE(rolling_in(match).id, first_id);
  ASSERT_EQ(refusal(type(match, {6, 6})), "");
  EXPECT_THAT(refusal(match.undo(seats)), HasSubstr("past a roll"));
  ASSERT_EQ(refusal(match.go_back(match.last_order_of(seats).value().orders_before, shot.side)), "");
  EXPECT_EQ(match.pending(), nullptr);
  EXPECT_THAT(match.journal().events.back().text, HasSubstr("undoing 1 order and 1 roll. The dice will fall afresh"));
  EXPECT_THAT(match.typists(), ElementsAre(first_seat, second_seat));
  EXPECT_EQ(refusal(match.verify()), "");
}

TEST(RealDice, ACardThatHasBeenDrawnCannotBeLookedAtAndPutBack) {
  Match match = typed_game("tavern-brawl", {Player::person, Player::person}, {first_seat, second_seat});
  play_until(match, [](const Pending& pending) { return is_order(pending.act) && pending.awaited.purpose == "move"; });
  EXPECT_THAT(rolling_in(match).events, Not(IsEmpty()));
  EXPECT_THAT(refusal(match.undo(std::array{first_seat, second_seat})), HasSubstr("undo cannot go back past a"));
}

TEST(RealDice, WhatHasHappenedSoFarKeepsItsSecrets) {
  const ScenarioPtr loaded = load_shipped_scenario("the-rescue").value();
  const std::size_t seats = loaded->board().sides.size();
  const Match match{loaded, std::vector(seats, Player::person), 1, History::kept, {.typists = {first_seat}}};
  const std::vector<Event>& events = rolling_in(match).events;
  const auto secret = std::ranges::find_if(events, [](const Event& event) { return event.only_for.has_value(); });
  ASSERT_NE(secret, events.end());
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const View view = Screen{match, {SideId{seat}}}.view(match);
    EXPECT_THAT(texts(view.rolling.value().events),
                Contains(secret->text).Times(secret->only_for == SideId{seat} ? 1 : 0));
    EXPECT_EQ(view.scene.briefings.size(), 1U);
  }
}

TEST(RealDice, TheProgramTakesOverARollWhenASeatGivesUpItsDiceOrItsPlace) {
  Match match = musket_raised();
  const SideId roller = rolling_in(match).typist;
  Match handed_over = open_text(save_of(match)).value();
  ASSERT_EQ(refusal(match.set_dice({{first_seat, second_seat}, false})), "");
  handed_over.set_player(roller, Player::regular);
  for (const Match* played : {&match, &handed_over}) {
    EXPECT_EQ(played->pending(), nullptr);
    EXPECT_THAT(played->typists(), Not(Contains(roller)));
    EXPECT_EQ(refusal(played->verify()), "");
  }
  EXPECT_THAT(texts(match.journal().events), Contains("The program now rolls for every side."));
}

TEST(RealDice, ASaveThatWaitsForNoRealRollIsRefused) {
  Record record = musket_raised().record();
  std::get<Order>(record.progress.unfinished->act).prompt += 1;
  EXPECT_THAT(refusal(Match::from_record(record)), HasSubstr("damaged"));
}

}  // namespace
}  // namespace grapeshot
