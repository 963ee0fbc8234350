#include "base/long_json.hpp"

#include <gmock/gmock.h>

namespace grapeshot {
namespace {

std::vector<std::string> items_of(const LongJson& document, std::string_view list) {
  std::vector<std::string> items;
  EXPECT_TRUE(document.for_each_item(list, [&](const Value& item) -> Result<> {
    items.push_back(print_json(item));
    return {};
  }));
  return items;
}

TEST(LongJson, LeavesOutOnlyTheListsOfTheObjectThatItIsLedTo) {
  const auto document = LongJson::parse(
      R"({"x":[{"a":{"log":[0]}}],"b":{"log":[1]},"\u0061":{"n":{"log":[2]},"log":[3,[4],{"log":[5]}],"more":["\n"]},)"
      R"("log":[6]})",
      {"a"});
  ASSERT_TRUE(document);
  EXPECT_EQ(print_json(document->outline()),
            R"({"x":[{"a":{"log":[0]}}],"b":{"log":[1]},"a":{"n":{"log":[2]},"log":[],"more":[]},"log":[6]})");
  EXPECT_EQ(document->length_of("log"), 3);
  EXPECT_THAT(items_of(*document, "log"), testing::ElementsAre("3", "[4]", R"({"log":[5]})"));
  EXPECT_THAT(items_of(*document, "more"), testing::ElementsAre(R"("\n")"));
  EXPECT_THAT(items_of(*document, "n"), testing::IsEmpty());
}

TEST(LongJson, StopsAtTheFirstItemThatIsRefused) {
  int visited = 0;
  const auto done = LongJson::parse(R"({"a":{"log":[1,2,3]}})", {"a"})->for_each_item("log", [&](const Value&) {
    return ++visited < 2 ? Result<>{} : refuse("enough");
  });
  EXPECT_EQ(done.error().message, "enough");
  EXPECT_EQ(visited, 2);
}

TEST(LongJson, HoldsOnlySoManyValuesAtOnceThoughItsListsMayHaveMore) {
  std::string zeros = "[0";
  for (std::size_t count = 0; count < most_json_values; ++count) zeros += ",0";
  zeros += "]";
  EXPECT_THAT(parse_json(zeros).error().message, testing::HasSubstr("more than 2000000 values"));
  const std::string text = R"({"a":{"log":)" + zeros + "}}";
  EXPECT_EQ(LongJson::parse(text, {"a"})->length_of("log"), most_json_values + 1);
}

}  // namespace
}  // namespace grapeshot
