// The saves beside this file were written by earlier builds, and must open for ever. docs/saves.md says how to add one.
#include <filesystem>
#include <fstream>
#include <sstream>

#include "match/screen.hpp"
#include "match/support.hpp"
#include "playtest/play_out.hpp"
#include "server/sodium.hpp"

namespace grapeshot {
namespace {

using testing::Contains;
using testing::Each;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> frozen_names() {
  std::vector<std::string> names;
  for (const auto& file : std::filesystem::directory_iterator{GRAPESHOT_SAVES}) {
    if (file.path().extension() == ".json") names.push_back(file.path().stem());
  }
  std::ranges::sort(names);
  return names;
}

class Frozen : public testing::TestWithParam<std::string> {
 public:
  void SetUp() override {
    std::ostringstream text;
    text << std::ifstream{std::filesystem::path{GRAPESHOT_SAVES} / (GetParam() + ".json")}.rdbuf();
    auto loaded = Match::load(parse_json(text.str()).value(), &sodium());
    ASSERT_EQ(refusal(loaded), "") << "add a migration to src/match/save_file.cpp";
    match = std::move(*loaded);
  }

  std::optional<Match> match;
};

TEST_P(Frozen, ShowsItsHistoryAndItsPrompt) {
  EXPECT_GT(match->orders(), 0);
  EXPECT_THAT(texts(match->journal().events), AllOf(Not(IsEmpty()), Each(Not(IsEmpty()))));
  const View view = Screen{*match, match->game().waiting_for()}.view(*match);
  EXPECT_THAT(view.prompt.value().offers, Not(IsEmpty()));
  EXPECT_THAT(view.scene.figures, Not(IsEmpty()));
  if (match->check_revision()) {
    EXPECT_EQ(refusal(match->verify()), "") << "the rules have changed, so raise their revision";
  }
}

TEST_P(Frozen, PlaysToTheEnd) {
  for (const SideId side : people_in(*match)) match->set_player(side, Player::regular);
  EXPECT_EQ(refusal(play_out(*match, order_cap(match->scenario()))), "");
  EXPECT_TRUE(match->game().outcome());
}

INSTANTIATE_TEST_SUITE_P(Saves, Frozen, testing::ValuesIn(frozen_names()), [](const auto& save) {
  std::string name = save.param;
  std::ranges::replace(name, '-', '_');
  return name;
});

TEST(FrozenSaves, ComeFromEveryGameAndSomeFromTheMiddleOfAnInterrupt) {
  const std::vector<std::string> names = frozen_names();
  for (const RuleSet& rule_set : rule_sets())
    EXPECT_THAT(names, Contains(StartsWith(std::string{rule_set.name} + "-")));
  EXPECT_THAT(names, Contains(testing::HasSubstr("-interrupt-")).Times(testing::Ge(2)));
}

}  // namespace
}  // namespace grapeshot
