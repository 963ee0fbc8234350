#include <functional>

#include "base/documents.hpp"
#include "match/screen.hpp"
#include "match/support.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;

Match under_way() {
  Match match = brawl({Player::regular, Player::random}, std::numeric_limits<std::uint64_t>::max());
  play_bots(match, 20);
  return match;
}

Record altered(const std::function<void(Record&)>& alter) {
  Record record = under_way().record();
  alter(record);
  return record;
}

/// A save that was wrong when it was written, so that its checksum is right.
Result<Match> load_altered(const std::function<void(Record&)>& alter) {
  return open_text(write_save(altered(alter)).value());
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
    resumed = open_text(save_of(resumed)).value();
    ASSERT_EQ(refusal(resumed.play_bot()), "");
  }
  EXPECT_TRUE(resumed.game().outcome());
  EXPECT_EQ(resumed.journal().digest, unbroken.journal().digest);
  EXPECT_EQ(save_of(resumed), save_of(unbroken));
  EXPECT_EQ(refusal(resumed.verify()), "");
}

TEST(Save, KeepsTheClauseCountsThatAPlayTestWouldMake) {
  Match counted = brawl({Player::regular, Player::random}, 3, History::dropped);
  play_bots(counted);
  Match resumed = brawl({Player::regular, Player::random}, 3);
  play_bots(resumed, 10);
  ASSERT_TRUE(resumed.say({SideId{0}, "Talk is not counted"}));
  resumed = open_text(save_of(resumed)).value();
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
  Match loaded = open_text(save_of(match)).value();
  ASSERT_EQ(refusal(loaded.undo(people)), "");
  EXPECT_EQ(summed(loaded), before);
}

TEST(Save, SurvivesAnEditorsSpacingAndLineEnds) {
  const Match match = under_way();
  const std::string text = "\xEF\xBB\xBF" + replaced(save_of(match), "{\"", "{\r\n\t\"") + "\r\n";
  const auto loaded = open_text(text);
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
  const std::string text = save_of(under_way());
  EXPECT_THAT(refusal(open_text(replaced(text, R"("faces":[)", R"("faces":[1,)"))), HasSubstr("damaged"));
  EXPECT_THAT(refusal(open_text(replaced(text, R"("checksum")", R"("sum")"))), HasSubstr("damaged"));
  EXPECT_THAT(refusal(open_text(text.substr(0, text.size() / 2))), HasSubstr("not valid JSON"));
  for (const char* other : {"[]", "null", R"({"format": "chess"})"}) {
    EXPECT_THAT(refusal(open_text(other)), HasSubstr("not a saved game"));
  }
}

TEST(Save, OneFromANewerVersionIsRefusedByName) {
  const std::string newer = replaced(save_of(under_way()), R"("version":2)", R"("version":3)");
  EXPECT_THAT(refusal(open_text(newer)), HasSubstr("newer Grapeshot (its version is 3"));
}

TEST(Save, SurvivesHavingItsKeysSorted) {
  const Match match = under_way();
  Value save = parse_json(save_of(match)).value();
  for (Value* object : {save.find("match"), &save}) {
    std::ranges::sort(std::get<Value::Object>(object->content), {}, &Value::Member::key);
  }
  EXPECT_EQ(save_of(open_text(print_json(save)).value()), save_of(match));
}

TEST(Save, HasTheChecksumOfItsWholeMatch) {
  const Value save = parse_json(save_of(under_way())).value();
  EXPECT_EQ(text_in(save, "checksum"), checksum_of(*save.find("match")).stored());
}

TEST(Save, OneWhoseSnapshotLacksALaterFieldGetsItFromItsOrders) {
  const auto opened = load_altered([](Record& record) { drop_member(record.progress.now.snapshot, "prompt"); });
  ASSERT_EQ(refusal(opened), "");
  EXPECT_EQ(save_of(*opened), save_of(under_way()));
}

TEST(Save, PartsThatDoNotFitTogetherAreRefused) {
  const std::vector<std::function<void(Record&)>> faults{
      [](Record& record) { record.origin.seed = "lucky"; },
      [](Record& record) { record.history.pop_back(); },
      [](Record& record) { record.history[0].frame.reset(); },
      [](Record& record) { record.history[2].frame = SceneChange{JsonText{R"({"scores":{"9":{}}})"}}; },
      [](Record& record) { record.history[2].frame = {{"{}"}, {{SideId{1}, {R"({"weather":1})"}}}}; },
      [](Record& record) { record.progress.rewinds.prompt_offset = -1; },
      [](Record& record) { std::swap(record.history[0], record.history[1]); },
      [](Record& record) { std::get<Order>(record.history[1].act).side = SideId{9}; },
      [](Record& record) { record.progress.now.players.pop_back(); },
      [](Record& record) { record.progress.now.snapshot = to_value(1); },
      [](Record& record) { ++record.progress.undo_from.emplace(record.progress.now).pages; }};
  for (const auto& fault : faults) EXPECT_THAT(refusal(load_altered(fault)), HasSubstr("damaged"));
}

TEST(Save, VerifyFindsWhatTheOrdersAndDiceDoNotLeadTo) {
  const auto verdict = [](const auto& alter) { return refusal(Match::from_record(altered(alter)).value().verify()); };
  EXPECT_THAT(verdict([](Record& record) { record.progress.now.digest = {}; }), HasSubstr("digest"));
  EXPECT_THAT(verdict([](Record& record) { record.history[0].dice.clear(); }), HasSubstr("roll is missing"));
  EXPECT_THAT(verdict([](Record& record) { std::get<Order>(record.history[3].act).prompt = 999; }),
              HasSubstr("after order 2"));
  EXPECT_THAT(verdict([](Record& record) { record.origin.seed = "5"; }), HasSubstr("not what the seed gives"));
  const Value start = brawl({Player::regular, Player::random}).game().snapshot();
  EXPECT_THAT(verdict([&](Record& record) { record.progress.now.snapshot = start; }), HasSubstr("snapshot"));
}

}  // namespace
}  // namespace grapeshot
