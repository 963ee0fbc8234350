#include "base/toml.hpp"

#include <gmock/gmock.h>

namespace grapeshot {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::vector<std::string> faults_in(std::string_view toml) {
  std::vector<std::string> faults;
  for (const Problem& problem : read_toml(toml).problems) faults.push_back(problem.describe());
  return faults;
}

TEST(Toml, ReadingGoesOnPastEachFaultyLine) {
  const std::string toml =
      "a = “Tom’s”\nb = Red Gulls # bare\nc = 1,5\nd = –2\nd = 3\nrows = [\n  { e 1 },\n  { e = 2 },\n]\n";
  EXPECT_THAT(faults_in(toml), ElementsAre(AllOf(StartsWith("line 1, column 5"), HasSubstr("curly quotes")),
                                           AllOf(StartsWith("line 2"), HasSubstr("needs quotes")),
                                           AllOf(StartsWith("line 3"), HasSubstr("not valid TOML")),
                                           AllOf(StartsWith("line 4"), HasSubstr("minus sign")),
                                           AllOf(StartsWith("line 5"), HasSubstr("redefine")), StartsWith("line 7")));
  EXPECT_EQ(print_json(read_toml(toml).document.value()),
            R"({"a":"Tom’s","b":"Red Gulls","c":null,"d":-2,"rows":[null,{"e":2}]})");
}

TEST(Toml, CurlyQuotesAreNamedWhereverTheyAreTheCauseAndNowhereElse) {
  for (const char* line :
       {"a = { b = \"x\", c = “y” }", "a = \"x”", "a = “x\"", "a = ‘it’s’", "a = „x“\r\n", "a = [“x”, 1 2]"}) {
    EXPECT_THAT(faults_in(line).at(0), HasSubstr("curly quotes")) << line;
  }
  EXPECT_THAT(faults_in("a = \"he said “no”\""), ElementsAre());
  EXPECT_THAT(faults_in("a = [\"Tom’s “boat”\", 1 2]"), ElementsAre(HasSubstr("not valid TOML")));
}

TEST(Toml, AnUnclosedBracketIsOneProblem) {
  EXPECT_EQ(faults_in("rows = [\n  { a = 1 },\n\n[[b]]\nc = 1\nd = 2\n").size(), 1);
}

TEST(Toml, WhatNoKeyTakesIsRefusedAndNotReadAsNothing) {
  EXPECT_THAT(faults_in("a = 2024-03-04\nb = nan"), ElementsAre(HasSubstr("a date"), HasSubstr("nan")));
  EXPECT_THAT(faults_in("a = \"Sk\xE5l\""), ElementsAre(HasSubstr("not in UTF-8")));
}

TEST(Toml, NestingStopsAtTheLimitHoweverItIsWritten) {
  const auto nested = [](std::size_t depth) {
    return "a = " + std::string(depth - 1, '[') + std::string(depth - 1, ']');
  };
  EXPECT_THAT(faults_in(nested(deepest_nesting)), ElementsAre());
  EXPECT_THAT(faults_in(nested(deepest_nesting + 1)), ElementsAre(HasSubstr("32 deep")));
  const std::string dotted = "a.a.a.a.a.a.a.a.a.a.a.a";
  EXPECT_THAT(faults_in("[" + dotted + "]\n" + dotted + " = { " + dotted + " = 1 }"),
              ElementsAre(HasSubstr("32 deep")));
  EXPECT_THAT(faults_in("a = '" + std::string(99, '[') + "' # " + std::string(99, '.')), ElementsAre());
}

TEST(Toml, AnyDocumentIsPrintedSoThatItReadsTheSame) {
  const std::string json =
      R"({"":"\u0000\u007f\"\"\"\\ \n\r\n\t end\"","a b":[[],{},[1,"x"],-0.125,1e+300,9007199254740993],)"
      R"("empty":{},"part":{"k.":"\nx\n","deep":{"er":{"n":"\n"}}},"rows":[{},{"r":[{"x":true}]}]})";
  const Value document = parse_json(json).value();
  EXPECT_EQ(print_json(parse_toml(print_toml(document)).value()), print_json(document));
}

}  // namespace
}  // namespace grapeshot
