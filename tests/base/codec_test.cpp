#include "base/codec.hpp"

#include <gtest/gtest.h>

#include "base/digest.hpp"

namespace grapeshot {
namespace {

GRAPESHOT_ENUM(Rig, sloop, brig)

struct Ship {
  static constexpr std::array required{"name"};
  std::string name;
  Rig rig = Rig::sloop;
  int guns = 4;
  std::size_t tons = 0;
  std::optional<bool> leaks;
};
GRAPESHOT_FIELDS(Ship, name, rig, guns, tons, leaks)

struct Wreck {};
GRAPESHOT_FIELDS(Wreck)

struct Fleet {
  std::vector<Ship> ships;
  EnumMap<Rig, int> prices{{10, 20}};
  std::variant<Wreck, Ship> flagship;
};
GRAPESHOT_FIELDS(Fleet, ships, prices, flagship)

std::string problem_in(std::string_view toml) {
  const auto fleet = parse_toml(toml).and_then([](const Value& document) { return from_value<Fleet>(document); });
  return fleet ? "" : fleet.error().describe();
}

TEST(Codec, WhatIsWrittenIsReadBackTheSame) {
  const Fleet fleet{.ships = {{"<b>\"Tern\"\n", Rig::brig, -2, 3'000'000'000, true}}, .flagship = Ship{"Auk"}};
  const std::string json = to_json(fleet);
  EXPECT_EQ(
      json,
      R"({"ships":[{"name":"<b>\"Tern\"\n","rig":"brig","guns":-2,"tons":3000000000,"leaks":true}],)"
      R"("prices":{"sloop":10,"brig":20},"flagship":{"type":"ship","name":"Auk","rig":"sloop","guns":4,"tons":0}})");
  EXPECT_EQ(to_json(from_json<Fleet>(json).value()), json);
}

TEST(Codec, WhatIsLeftOutKeepsItsDefault) {
  const Fleet fleet = from_json<Fleet>(R"({"prices": {"brig": 5}})").value();
  EXPECT_EQ(fleet.prices[Rig::sloop], 10);
  EXPECT_EQ(fleet.prices[Rig::brig], 5);
}

TEST(Codec, AProblemNamesItsLineItsFieldAndTheNearestName) {
  EXPECT_EQ(problem_in("[[ships]]\nname = 'Tern'\nrig = 'brug'"),
            R"(line 3, column 7: ships[0].rig: unknown rig "brug"; did you mean "brig"?)");
  EXPECT_EQ(problem_in("[[ships]]\nname = 'Tern'\ngnus = 3"),
            R"(line 3, column 1: ships[0].gnus: unknown key "gnus"; did you mean "guns"?)");
  EXPECT_EQ(problem_in("\n[[ships]]\nguns = 3"), R"(line 2, column 1: ships[0]: "name" is missing; add it)");
}

TEST(Codec, ANumberIsNeverRoundedOrWrappedToFit) {
  for (const std::string field :
       {"guns = 2.5", "guns = 4294967297", "guns = '4'", "tons = -1", "leaks = 2", "guns = 1979-05-27"}) {
    EXPECT_NE(problem_in("[[ships]]\nname = 'Tern'\n" + field).find("expected "), std::string::npos) << field;
  }
}

TEST(Codec, AMarkAndWindowsLineEndsChangeNothing) {
  EXPECT_EQ(problem_in("\xEF\xBB\xBF[[ships]]\r\nname = 'Tern'\r\n"), "");
  EXPECT_TRUE(from_json<Fleet>("\xEF\xBB\xBF{\r\n}\r\n"));
}

TEST(Codec, TextThatWasMangledOnTheWayIsRefusedByItsCause) {
  const std::vector<std::pair<std::string, std::string>> cases{{"name = “Tern”", "curly quotes"},
                                                               {"\xFF\xFEn", "UTF-16"},
                                                               {"```toml\nname = 1\n```", "Markdown fence"},
                                                               {"a = 1\rb = 2\r", "carriage return"},
                                                               {"a\u00a0= 1 1", "no-break space"},
                                                               {"a" + std::string(3000, '.') + " = 1", "32 deep"}};
  for (const auto& [toml, cause] : cases)
    EXPECT_NE(problem_in(toml).find(cause), std::string::npos) << problem_in(toml);
}

TEST(Codec, BrokenOrBottomlessJsonIsRefused) {
  EXPECT_EQ(parse_json("{\n\"a\": oops}").error().line, 2);
  EXPECT_FALSE(parse_json(std::string(100'000, '[')));
  EXPECT_FALSE(parse_json("{} {}"));
}

TEST(Digest, DependsOnEveryFieldAndOnWhereTextIsSplit) {
  const auto of = [](const auto&... items) {
    Digest digest;
    (digest.add(items), ...);
    return digest.stored();
  };
  EXPECT_EQ(of(Ship{"Tern"}), of(Ship{"Tern"}));
  EXPECT_NE(of(Ship{"Tern"}), of(Ship{.name = "Tern", .leaks = false}));
  EXPECT_NE(of("ab", "c"), of("a", "bc"));
  EXPECT_EQ(Digest::from_stored(of(7)).value().stored(), of(7));
}

}  // namespace
}  // namespace grapeshot
