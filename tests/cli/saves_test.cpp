// The program's handling of saves that none of its commands can make. The other tests of it are in JavaScript.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <fstream>

#include "catalog/catalog.hpp"
#include "saves/save_file.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;

struct Ran {
  int status = 0;
  std::string printed;
};

Ran run_on(const Record& record, std::string_view command) {
  const std::string file = fmt::format("{}grapeshot-cli-{}.json", testing::TempDir(), ::getpid());
  std::ofstream{file} << write_save(record).value();
  std::FILE* const output = ::popen(fmt::format("'{}' {} '{}' 2>&1", GRAPESHOT_PROGRAM, command, file).c_str(), "r");
  Ran ran;
  for (int letter = std::fgetc(output); letter != EOF; letter = std::fgetc(output)) {
    ran.printed += static_cast<char>(letter);
  }
  const int ended = ::pclose(output);
  ran.status = WIFEXITED(ended) ? WEXITSTATUS(ended) : -1;
  std::filesystem::remove(file);
  return ran;
}

Match against_a_person() {
  return {load_shipped_scenario("tavern-brawl").value(), {Player::random, Player::person}, 1};
}

TEST(Resume, GivesAPersonsSeatToRegular) {
  const Ran ran = run_on(against_a_person().record(), "resume --json");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.printed, HasSubstr(R"("players":["random","regular"],"finished":true)"));
}

/// The die for the first turn has been typed in.
Match at_a_real_table() {
  const ByHand by_hand{.real_table = true, .typists = {SideId{0}, SideId{1}}};
  Match match{load_shipped_scenario("the-ford").value(), {Player::person, Player::person}, 1, History::kept, by_hand};
  EXPECT_TRUE(match.type_dice({match.pending()->rolling.id, Faces{4}}));
  return match;
}

TEST(Resume, RefusesAGameAtARealTable) {
  const Ran ran = run_on(at_a_real_table().record(), "resume");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.printed, HasSubstr("the computer cannot play at a real table"));
}

TEST(Replay, SaysHowManyRollsWereTypedAndSoCannotBeChecked) {
  const Ran ran = run_on(at_a_real_table().record(), "replay --verify");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.printed, HasSubstr("Typed in. Who goes first: 4."));
  EXPECT_THAT(ran.printed, HasSubstr("every roll but the 1 typed in follows from the seed"));
}

TEST(Replay, RefusesAForgedDigestOnlyWhenAskedToVerify) {
  Record record = against_a_person().record();
  record.progress.now.digest.add(1);
  EXPECT_EQ(run_on(record, "replay").status, 0);
  const Ran verified = run_on(record, "replay --verify");
  EXPECT_EQ(verified.status, 2);
  EXPECT_THAT(verified.printed, HasSubstr(".json: "));
}

TEST(Resume, RefusesAForgedPositionThoughItsChecksumIsRight) {
  Record record = against_a_person().record();
  std::get<Value::List>(record.progress.now.snapshot.find("steps")->content).clear();
  const Ran forged = run_on(record, "resume");
  EXPECT_EQ(forged.status, 2);
  EXPECT_THAT(forged.printed, HasSubstr("do not lead to its snapshot"));
  record.origin.revision = 0;
  EXPECT_THAT(run_on(record, "resume").printed, HasSubstr("numbered from 1"));
  record.origin.revision = 999;
  EXPECT_THAT(run_on(record, "validate").printed, HasSubstr("newer Grapeshot"));
}

TEST(Replay, SpellsOutControlCharactersInTheLog) {
  Record record = against_a_person().record();
  record.history.at(0).events.at(0).text = "\x1b[2JAhoy\n";
  EXPECT_THAT(run_on(record, "replay").printed, HasSubstr(R"(\u001b[2JAhoy\u000a)"));
}

TEST(Replay, KeepsSecretsWhileTheGameIsInPlay) {
  Record record = against_a_person().record();
  Event& event = record.history.at(0).events.at(0);
  event.text = "The map is in the boot.";
  event.only_for = SideId{1};
  const Ran ran = run_on(record, "replay");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.printed, testing::Not(HasSubstr(event.text)));
}

}  // namespace
}  // namespace grapeshot
