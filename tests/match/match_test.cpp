#include <set>

#include "host/feed.hpp"
#include "host/ruler.hpp"
#include "match/luck.hpp"
#include "match/screen.hpp"
#include "match/support.hpp"
#include "match/talk.hpp"
#include "match/toy.hpp"
#include "support/words.hpp"

namespace grapeshot {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Le;
using toy::blue;
using toy::red;

constexpr std::array reds{red};
constexpr std::array blues{blue};
constexpr std::array both{red, blue};

std::string state_of(const Match& match) {
  return to_json(match.game().snapshot()) + match.journal().digest.stored() + std::to_string(match.orders());
}

TEST(Match, TellsTheGameWhoIsAPerson) {
  Match match = toy::match({Player::person, Player::random});
  EXPECT_TRUE(match.game().seats()[0].person);
  EXPECT_FALSE(match.game().seats()[1].person);
  EXPECT_THAT(refusal(match.play_bot()), HasSubstr("no bot"));

  match.set_player(red, Player::regular);
  EXPECT_FALSE(match.game().seats()[0].person);
  EXPECT_TRUE(match.bot_to_play());
  EXPECT_EQ(refusal(match.verify()), "");
}

TEST(Match, ARefusedActLeavesNoTrace) {
  Match match = toy::match();
  const std::string before = to_json(match.record());
  EXPECT_EQ(refusal(match.give({.prompt = 9, .side = red})), "not now");
  EXPECT_THAT(refusal(match.give({.prompt = 1, .side = SideId{2}})), HasSubstr("no side 2"));
  EXPECT_THAT(refusal(match.give({.prompt = 1, .text = std::string(most_letters + 1, 'r')})), HasSubstr("keep it to"));
  EXPECT_THAT(refusal(match.set_standing({red, "pas", Standing::never})), HasSubstr(R"(did you mean "pass")"));
  EXPECT_EQ(to_json(match.record()), before);
}

TEST(Match, T11_AStandingOrderIsReplayedButIsNoOrder) {
  Match match = toy::match();
  ASSERT_TRUE(match.set_standing({red, "pass", Standing::always}));
  EXPECT_THAT(match.game().waiting_for(), ElementsAre(blue));
  EXPECT_THAT(texts(match.journal().events), ElementsAre("end"));
  EXPECT_EQ(match.orders(), 0);
  EXPECT_EQ(refusal(match.verify()), "");
}

TEST(Match, PlaysAlikeWithAndWithoutHistory) {
  Match kept = brawl({Player::regular, Player::random}, 5);
  Match dropped = brawl({Player::regular, Player::random}, 5, History::dropped);
  play_bots(kept);
  play_bots(dropped);
  EXPECT_EQ(state_of(dropped), state_of(kept));
  EXPECT_THAT(dropped.journal().events, IsEmpty());
  EXPECT_THAT(dropped.entries(), IsEmpty());
  EXPECT_THAT(texts(kept.journal().events), Each(testing::Not(IsEmpty())));
}

TEST(Undo, GoesBackOrderByOrderToTheLastRoll) {
  Match match = toy::match();
  EXPECT_THAT(refusal(match.undo(reds)), HasSubstr("no order to undo"));
  toy::play(match, {verbs::shoot});
  const std::string rolled = state_of(match);
  toy::play(match, {verbs::move, verbs::move});

  ASSERT_TRUE(match.undo(reds));
  EXPECT_EQ(match.game().scene().round, 1);
  ASSERT_TRUE(match.undo(reds));
  EXPECT_THAT(refusal(match.undo(reds)), HasSubstr("past a roll"));
  EXPECT_EQ(state_of(match), rolled);
  EXPECT_THAT(texts(match.journal().events), ElementsAre("shoot"));
}

TEST(Undo, StopsAtAnotherSeatsDecision) {
  Match match = toy::match();
  toy::play(match, {verbs::end, verbs::move});
  EXPECT_THAT(refusal(match.undo(reds)), HasSubstr("a decision by Blue"));
  ASSERT_TRUE(match.undo(blues));
  EXPECT_THAT(refusal(match.undo(blues)), HasSubstr("a decision by Red"));
  EXPECT_TRUE(match.undo(both));
}

TEST(Undo, StopsAtWhatRevealsASecretToTheSeat) {
  Match match = toy::match();
  toy::play(match, {verbs::end, verbs::speak});
  ASSERT_TRUE(match.undo(blues)) << "Blue knew it already";
  toy::play(match, {verbs::end, verbs::speak});
  EXPECT_THAT(refusal(match.undo(both)), HasSubstr("revealed"));
}

TEST(Undo, StopsAtARollMadeByStandingOrder) {
  Match match = toy::match();
  toy::play(match, {verbs::move});
  ASSERT_TRUE(match.set_standing({red, "pass", Standing::always}));
  EXPECT_THAT(refusal(match.undo(both)), HasSubstr("past a roll"));
}

TEST(Undo, KeepsTalkAndStandingOrders) {
  Match match = toy::match();
  toy::play(match, {verbs::move, verbs::move});
  ASSERT_TRUE(match.say({blue, "Sure?"}) && match.roll_freely({red, 3, 6}));
  ASSERT_TRUE(match.set_standing({blue, "pass", Standing::never}));
  auto log = texts(match.journal().events);

  match.mark();
  ASSERT_TRUE(match.undo(reds));
  log.erase(log.begin() + 1);
  EXPECT_EQ(texts(match.journal().events), log);
  EXPECT_EQ(match.game().seats()[1].standing_orders[0].answer, Standing::never);
  EXPECT_EQ(match.changes_since_mark().kept_events, 1);
  EXPECT_EQ(match.changes_since_mark().pages.size(), 3);
  EXPECT_EQ(refusal(match.verify()), "");
}

TEST(Talk, A27_ChatIsLoggedAsItWasTyped) {
  Match match = toy::match();
  ASSERT_TRUE(match.say({blue, "<b>{0}</b> ½"}));
  const Event& said = match.journal().events.at(0);
  EXPECT_EQ(said.text, "Blue: “<b>{0}</b> ½”");
  EXPECT_EQ(said.clause, "A27");
  EXPECT_EQ(said.side, blue);
}

TEST(Talk, A27_AFreeRollShowsFreshDice) {
  Match match = toy::match();
  ASSERT_TRUE(match.roll_freely({red, 20, 8}) && match.roll_freely({red, 20, 8}));
  const auto faces = [&](int line) { return std::get<DiceCue>(match.journal().events.at(line).cues.at(0)).faces; };
  EXPECT_THAT(faces(0), AllOf(testing::SizeIs(20), Each(AllOf(Ge(1), Le(8))), testing::Contains(Ge(7))));
  EXPECT_NE(faces(0), faces(1));
  EXPECT_THAT(match.journal().events[0].text, AllOf(HasSubstr("20D8"), HasSubstr(std::to_string(total(faces(0))))));
  EXPECT_EQ(match.journal().events[0].clause, "A27");
}

TEST(Talk, A27_NeverDisturbsTheGame) {
  Match quiet = brawl({Player::random, Player::regular});
  Match noisy = brawl({Player::random, Player::regular});
  play_bots(quiet);
  while (noisy.bot_to_play()) ASSERT_TRUE(noisy.say({red, "Arr"}) && noisy.roll_freely({blue}) && noisy.play_bot());
  EXPECT_EQ(state_of(noisy), state_of(quiet));
  EXPECT_EQ(to_json(luck_of(noisy.entries(), 2)), to_json(luck_of(quiet.entries(), 2)));
}

TEST(Talk, A27_HasLimits) {
  Match match = toy::match();
  std::string longest;
  for (std::size_t i = 0; i < most_letters; ++i) longest += "é";
  EXPECT_THAT(refusal(match.say({red, longest + "!"})), HasSubstr("501 characters"));
  EXPECT_THAT(refusal(match.say({red, " \n"})), HasSubstr("type something"));
  EXPECT_THAT(refusal(match.say({SideId{7}, "Boo"})), HasSubstr("no side 7"));
  for (const int count : {0, 21}) EXPECT_THAT(refusal(match.roll_freely({red, count, 6})), HasSubstr("1 to 20 dice"));
  for (const int sides : {1, 101}) EXPECT_THAT(refusal(match.roll_freely({red, 1, sides})), HasSubstr("2 to 100"));

  for (std::size_t i = 0; i < most_talk; ++i) ASSERT_TRUE(match.say({red, longest}));
  EXPECT_THAT(refusal(match.say({red, "More"})), HasSubstr("full"));
  EXPECT_THAT(refusal(match.roll_freely({red})), HasSubstr("full"));
}

TEST(Luck, CountsPipsInTheDirectionHopedFor) {
  const std::vector<Entry> entries{{.dice = {{"shot", {6, 6, 6}, red, 6, Hope::high},
                                             {"nerve", {1}, red, 6, Hope::low},
                                             {"scatter", {1, 1}, red, 6, Hope::neither},
                                             {"shot", {1, 2}, blue, 6, Hope::high},
                                             {"shot", {3, 4}, SideId{2}, 6, Hope::high}}}};
  EXPECT_EQ(to_json(luck_of(entries, 4)),
            to_json(std::vector<Luck>{
                {4, 2.5, "very lucky"}, {2, -2, "unlucky"}, {2, 0, "about average"}, {0, 0, "rolled no dice"}}));
}

Update news_for(SideId seat, const Match& match, Feed& feed) {
  Views views{match};
  return feed.news(Screen{match, {seat}}, views).value();
}

TEST(Screen, ShowsOnlyItsOwnSeatsSecrets) {
  Match match = toy::match();
  Feed feed{OpenMatch{}};
  toy::play(match, {verbs::hold, verbs::move});
  news_for(blue, match, feed);
  toy::play(match, {verbs::end});
  const auto& log = match.journal().events;
  EXPECT_THAT(texts(Viewpoint{red}.visible(log)), ElementsAre("hold", "move", "end"));
  EXPECT_THAT(texts(Viewpoint{}.visible(log)), ElementsAre("move", "end"));

  const Update update = news_for(blue, match, feed);
  EXPECT_EQ(update.kept, 1);
  EXPECT_THAT(texts(update.events), ElementsAre("end"));
  EXPECT_EQ(update.view.scene.deck, "7");
  EXPECT_EQ(Screen(match, {red}).view(match).scene.deck, "0");
}

TEST(Screen, FollowsWhicheverOfItsSeatsIsAsked) {
  Match match = toy::match();
  Screen shared{match, {red, blue}};
  EXPECT_EQ(shared.seat(), red);
  toy::play(match, {verbs::end});
  shared.follow(match);
  EXPECT_EQ(shared.view(match).prompt.value().side, blue);

  const View waiting = Screen(match, {red}).view(match);
  EXPECT_TRUE(waiting.seat == red && !waiting.prompt && waiting.can_undo);
  const View watching = Screen(match, {}).view(match);
  EXPECT_FALSE(watching.seat || watching.prompt || watching.can_undo);
}

TEST(Feed, HasNoNewsForThoseWhoCannotSeeAnOrderOrItsUndoing) {
  Match match = toy::match();
  const Screen blues_screen{match, {blue}};
  Feed feed{OpenMatch{}};
  const auto news = [&] {
    Views views{match};
    feed.keep_only(match.changes_since_mark().kept_events);
    match.mark();
    return feed.news(blues_screen, views);
  };
  EXPECT_TRUE(news());
  toy::play(match, {verbs::hold});
  EXPECT_FALSE(news());
  ASSERT_TRUE(match.set_standing({red, "pass", Standing::never}));
  EXPECT_FALSE(news());
  ASSERT_TRUE(match.say({red, "Hm"}));
  EXPECT_EQ(news().value().events.size(), 1);
  ASSERT_TRUE(match.undo(reds));
  EXPECT_FALSE(news());
  toy::play(match, {verbs::move});
  EXPECT_EQ(news().value().kept, 1);
}

TEST(Undo, NeverLetsAPromptsIdOrAnOrdersNumberComeTwice) {
  Match match = toy::match();
  std::set<int> prompts;
  std::set<int> numbers;
  for (const int orders : {1, 3, 2, 1}) {
    for (int order = 0; order < orders; ++order) {
      EXPECT_TRUE(prompts.insert(Screen(match, {red}).view(match).prompt.value().id).second);
      toy::play(match, {verbs::move});
      EXPECT_TRUE(numbers.insert(match.last_order_of(reds).value().number).second);
    }
    EXPECT_TRUE(prompts.insert(Screen(match, {red}).view(match).prompt.value().id).second);
    ASSERT_TRUE(orders == 2 ? match.go_back(0, red) : match.undo(reds));
  }
}

TEST(JsonWriter, WritesWhatTheCodecWrites) {
  Match match = brawl({Player::regular, Player::random});
  ASSERT_TRUE(match.say({red, "\"Quoted\", a\\b,\n\x01 ½ [,"}));
  play_bots(match);
  Feed feed{OpenMatch{}};
  const Update update = news_for(red, match, feed);
  EXPECT_EQ(to_json(update), print_json(to_value(update)));
  EXPECT_EQ(to_json(match.record()), print_json(to_value(match.record())));
  const std::string odd = R"([[],{},null,"",",",-9223372036854775808,-0.001,1e+30,{"a\"":[false]}])";
  EXPECT_EQ(to_json(parse_json(odd).value()), odd);
}

TEST(Ruler, T2_MeasuresFromTheEdgeOfABase) {
  const Feature rock{TerrainKind::rock, {{9_in, 1_in}, {11_in, 1_in}, {11_in, 9_in}, {9_in, 9_in}}};
  const Terrain terrain{{.width = 20_in, .depth = 20_in, .features = {rock}}};
  const Scene scene{.figures = {{.at = {2_in, 5_in}, .radius = 0.5_in}, {.at = {15_in, 5_in}, .radius = 1_in}}};

  const Measured to_ground = measure({{2.25_in, 5.25_in}, {8_in, 5_in}}, scene, terrain);
  EXPECT_EQ(to_ground.text, "5½\"");
  EXPECT_TRUE(to_ground.clear);
  const Measured between = measure({{2_in, 5_in}, {15.5_in, 5_in}}, scene, terrain);
  EXPECT_EQ(between.length, 11.5_in);
  EXPECT_FALSE(between.clear);
  EXPECT_EQ(measure({{-3_in, -4_in}, {}}, scene, terrain).length, 5_in);
}

}  // namespace
}  // namespace grapeshot
