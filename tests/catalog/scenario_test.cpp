#include <gmock/gmock.h>

#include "catalog/catalog.hpp"
#include "support/game_table.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;

const std::string smallest = R"(name = "yard"
game = "ashore"
rounds = 3
table = { width = 20, depth = 20, features = [{ kind = "rock", points = [[9, 9], [11, 9], [11, 11], [9, 11]] }] }
sides = [{ name = "Red" }, { name = "Blue" }]
objectives = [{ kind = "put_out", points = 1 }]

[[crews]]
side = "Red"
character = { name = "Ash" }
at = [3, 3]
dogs = [{ role = "gunner", weapon = "swivel", count = 2 }]

[[crews]]
side = "Blue"
character = { name = "Birch" }
at = [17, 17]
)";

std::string problem_with(const std::string& written, const std::string& instead) {
  std::string toml = smallest;
  return scenario_problem(toml.replace(toml.find(written), written.size(), instead));
}

TEST(Scenarios, EveryShippedOneLoadsUnderItsOwnNameAndAgainFromItsDocument) {
  for (const std::string_view name : shipped_scenario_names()) {
    const auto scenario = load_shipped_scenario(name);
    ASSERT_TRUE(scenario) << scenario.error().describe();
    EXPECT_EQ((*scenario)->board().scenario, name);
    const Value document = (*scenario)->document();
    EXPECT_EQ(print_json(load_scenario(document).value()->document()), print_json(document));
  }
}

TEST(Scenarios, AMistakeIsRefusedWithItsPlaceAndItsCure) {
  EXPECT_EQ(scenario_problem(smallest), "");
  EXPECT_EQ(problem_with("swivel", "swivle"),
            R"(test.toml:12:37: crews[0].dogs[0].weapon: unknown weapon "swivle"; did you mean "swivel"?)");
  EXPECT_EQ(problem_with(R"(side = "Blue")", R"(side = "Bleu")"),
            R"(test.toml:15:8: crews[1].side: unknown side "Bleu"; did you mean "Blue"?)");
  EXPECT_THAT(problem_with("[3, 3]", "[10, 10]"),
              HasSubstr("11:6: crews[0].at: a base here would be off the table, or in rock"));
  EXPECT_THAT(problem_with("[17, 17]", "[3.5, 3]"), HasSubstr("overlap"));
  EXPECT_THAT(problem_with("ashore", "ashor"), HasSubstr(R"(did you mean "ashore"?)"));
  EXPECT_THAT(problem_with("rounds = 3", "rounds = 0"), HasSubstr("rounds: must be from 1 to 200, not 0"));
  EXPECT_THAT(problem_with("rounds = 3", "format = 2"), HasSubstr("needs a newer Grapeshot"));
  EXPECT_THAT(problem_with("count = 2", "count = 2000000000"), HasSubstr("count: must be from 1 to 60"));
  EXPECT_THAT(problem_with("put_out", "hold"), HasSubstr(R"(a hold objective needs "area")"));
  EXPECT_THAT(problem_with("points = 1", "points = 1, edge = 'any'"), HasSubstr("has no use for this"));
  EXPECT_THAT(problem_with("width = 20", "width = -20"), HasSubstr("table.width"));
}

TEST(Scenarios, ASettingChangesAnOptionATableValueOrTheRounds) {
  const std::vector<std::string> settings{"bottles=true", "weapons.musket.long_range=20.5", "rounds=5"};
  const Value document = load_scenario_text(smallest, "", settings).value()->document();
  EXPECT_EQ(print_json(*document.find("options")->find("bottles")), "true");
  EXPECT_EQ(print_json(*document.find("tables")->find("weapons")->find("musket")->find("long_range")), "20.5");
  EXPECT_EQ(print_json(*document.find("rounds")), "5");
}

TEST(Scenarios, ABadSettingIsRefused) {
  EXPECT_THAT(scenario_problem(smallest, {"botles=true"}), HasSubstr(R"(did you mean "bottles"?)"));
  EXPECT_THAT(scenario_problem(smallest, {"bottles"}), HasSubstr("NAME=VALUE"));
  EXPECT_THAT(scenario_problem(smallest, {"bottles=maybe"}), HasSubstr("expected true or false"));
  EXPECT_THAT(scenario_problem(smallest, {"weapons.volley.dice=0"}), HasSubstr("must be from 1 to 12"));
}

}  // namespace
}  // namespace grapeshot
