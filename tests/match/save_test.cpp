#include <functional>

#include "match/save_file.hpp"
#include "match/screen.hpp"
#include "match/support.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;

Result<Match> load_text(const std::string& text) {
  return parse_json(text).and_then([](const Value& save) { return Match::load(save); });
}

Match under_way() {
  Match match = brawl({Player::regular, Player::random}, std::numeric_limits<std::uint64_t>::max());
  play_bots(match, 20);
  return match;
}

/// A save that was wrong when it was written, so that its checksum is right.
Result<Match> load_altered(const std::function<void(Record&)>& alter) {
  Record record = under_way().record();
  alter(record);
  return Match::load(to_save(record));
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size())) {
    text.replace(at, old.size(), with);
  }
  return text;
}

TEST(Save, AGameResumedAfterEveryOrderEndsAsOneNeverStopped) {
  Match unbroken = brawl({Player::regular, Player::random}, 3);
  play_bots(unbroken);
  Match resumed = brawl({Player::regular, Player::random}, 3);
  while (resumed.bot_to_play()) {
    resumed = load_text(print_json(resumed.save())).value();
    ASSERT_EQ(refusal(resumed.play_bot()), "");
  }
  EXPECT_TRUE(resumed.game().outcome());
  EXPECT_EQ(resumed.journal().digest, unbroken.journal().digest);
  EXPECT_EQ(checksum_of(resumed.save()), checksum_of(unbroken.save()));
  EXPECT_EQ(refusal(resumed.verify()), "");
}

TEST(Save, KeepsTheClauseCountsThatAPlayTestWouldMake) {
  Match counted = brawl({Player::regular, Player::random}, 3, History::dropped);
  play_bots(counted);
  Match resumed = brawl({Player::regular, Player::random}, 3);
  play_bots(resumed, 10);
  ASSERT_TRUE(resumed.say({SideId{0}, "Talk is not counted"}));
  resumed = Match::load(resumed.save()).value();
  play_bots(resumed);
  EXPECT_GT(counted.citations().at("A1"), 0);
  EXPECT_EQ(resumed.citations(), counted.citations());
}

TEST(Save, KeepsWhatCanBeUndone) {
  Match match = brawl({Player::person, Player::person});
  const SideIds people = people_in(match);
  const auto summed = [](const Match& saved) {
    Record record = saved.record();
    record.progress.rewinds = {};
    return checksum_of(to_value(record));
  };
  Digest before;
  while (!match.may_undo(people)) {
    before = summed(match);
    ASSERT_TRUE(match.give(sensible_order(match)));
  }
  Match loaded = load_text(print_json(match.save())).value();
  ASSERT_EQ(refusal(loaded.undo(people)), "");
  EXPECT_EQ(summed(loaded), before);
}

TEST(Save, SurvivesAnEditorsSpacingAndLineEnds) {
  const Match match = under_way();
  const std::string text = "\xEF\xBB\xBF" + replaced(print_json(match.save()), "{\"", "{\r\n\t\"") + "\r\n";
  const auto loaded = load_text(text);
  ASSERT_EQ(refusal(loaded), "");
  EXPECT_EQ(loaded->journal().digest, match.journal().digest);
}

TEST(Save, ItsChecksumReadsMeaningAndNotSpelling) {
  const auto sum = [](std::string_view json) { return checksum_of(parse_json(json).value()); };
  EXPECT_EQ(sum(R"({"a": 5.0, "b": [12.345, -0.0]})"), sum(R"({"b":[1.2345e1,0],"a":5})"));
  EXPECT_NE(sum("[12.345]"), sum("[12.346]"));
  EXPECT_NE(sum("[5]"), sum(R"(["5"])"));
  EXPECT_NE(sum("[[1],2]"), sum("[[1,2]]"));
}

TEST(Save, DamageIsRefusedByName) {
  const std::string text = print_json(under_way().save());
  EXPECT_THAT(refusal(load_text(replaced(text, R"("faces":[)", R"("faces":[1,)"))), HasSubstr("damaged"));
  EXPECT_THAT(refusal(load_text(replaced(text, R"("checksum")", R"("sum")"))), HasSubstr("damaged"));
  EXPECT_THAT(refusal(load_text(text.substr(0, text.size() / 2))), HasSubstr("not valid JSON"));
  for (const char* other : {"[]", "null", R"({"format": "chess"})"}) {
    EXPECT_THAT(refusal(load_text(other)), HasSubstr("not a saved game"));
  }
}

TEST(Save, OneFromANewerVersionIsRefusedByName) {
  Value save = under_way().save();
  save.set("version", to_value(2));
  EXPECT_THAT(refusal(Match::load(save)), HasSubstr("newer Grapeshot (its version is 2"));
}

TEST(Save, AnOlderVersionGoesThroughEachLaterMigrationInTurn) {
  const std::array<Migration, 2> steps{[](Value& contents) { contents.set("second", to_value(true)); },
                                       [](Value& contents) { contents.set("third", to_value(true)); }};
  const auto opened = [&](std::size_t steps_then) {
    const Value file = wrap({"toy", std::span{steps}.first(steps_then)}, Value{Value::Object{}});
    return print_json(unwrap({"toy", steps}, file).value());
  };
  EXPECT_EQ(opened(0), R"({"second":true,"third":true})");
  EXPECT_EQ(opened(1), R"({"third":true})");
  EXPECT_EQ(opened(2), "{}");
}

TEST(Save, PartsThatDoNotFitTogetherAreRefused) {
  const std::vector<std::function<void(Record&)>> faults{
      [](Record& record) { record.origin.seed = "lucky"; },
      [](Record& record) { record.history.pop_back(); },
      [](Record& record) { record.progress.rewinds.prompt_offset = -1; },
      [](Record& record) { std::swap(record.history[0], record.history[1]); },
      [](Record& record) { std::get<Order>(record.history[1].act).side = SideId{9}; },
      [](Record& record) { record.progress.now.players.pop_back(); },
      [](Record& record) { record.progress.now.snapshot = to_value(1); },
      [](Record& record) { ++record.progress.undo_from.emplace(record.progress.now).pages; }};
  for (const auto& fault : faults) EXPECT_THAT(refusal(load_altered(fault)), HasSubstr("damaged"));
}

TEST(Save, VerifyFindsWhatTheOrdersAndDiceDoNotLeadTo) {
  const auto verdict = [](const auto& alter) { return refusal(load_altered(alter).value().verify()); };
  EXPECT_THAT(verdict([](Record& record) { record.progress.now.digest = {}; }), HasSubstr("digest"));
  EXPECT_THAT(verdict([](Record& record) { record.history[0].dice.clear(); }), HasSubstr("roll is missing"));
  EXPECT_THAT(verdict([](Record& record) { std::get<Order>(record.history[3].act).prompt = 999; }),
              HasSubstr("after order 2"));
  EXPECT_THAT(verdict([](Record& record) { record.origin.seed = "5"; }), HasSubstr("not what the seed gives"));
  const Value start = brawl({Player::regular, Player::random}).game().snapshot();
  EXPECT_THAT(verdict([&](Record& record) { record.progress.now.snapshot = start; }), HasSubstr("snapshot"));
}

TEST(Save, OneFromOtherRulesPlaysOnButIsNotVerified) {
  Match match = load_altered([](Record& record) { record.origin.revision = 0; }).value();
  play_bots(match);
  EXPECT_TRUE(match.game().outcome());
  EXPECT_THAT(refusal(Match::load(match.save()).value().verify()), HasSubstr("revision 0"));
}

}  // namespace
}  // namespace grapeshot
