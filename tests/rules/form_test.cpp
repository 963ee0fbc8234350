#include "rules/form.hpp"

#include <gmock/gmock.h>

namespace grapeshot {
namespace {

using testing::ElementsAre;

Preview read_form(const std::vector<Fact>& facts, Form::Use use = Form::Use::order) {
  const auto reader = [](Form& form) {
    form.one("who", "Who?", {{1, "Ann"}, {2, "a sailor"}, {3, "a sailor"}});
    form.some("with", "With", {{1, "Bo"}, {2, "Cy"}, {3, "Di"}}, {1, 2}, {2});
    form.number("shots", "Shots", 1, 5, 3);
  };
  return Form::read(facts, use, reader).preview;
}

std::string fault_of(const std::vector<Fact>& facts) { return read_form(facts).refusal.value_or(Problem{}).message; }

TEST(Form, StopsAtTheFirstBlankWithNothingInIt) {
  const Preview preview = read_form({});
  ASSERT_EQ(preview.blanks.size(), 1);
  EXPECT_EQ(preview.refusal.value().message, "Who? Pick 1.");
  EXPECT_EQ(preview.blanks[0].picks.size(), 2) << "the sailors look alike";
}

TEST(Form, BlanksThatAreNotAnsweredKeepTheirPresets) {
  const Preview preview = read_form({{"who", {1}}});
  EXPECT_FALSE(preview.refusal);
  EXPECT_THAT(preview.blanks.at(1).values, ElementsAre(2));
  EXPECT_THAT(preview.blanks.at(2).values, ElementsAre(3));
}

TEST(Form, NamesWhatIsWrongWithAFact) {
  EXPECT_EQ(fault_of({{"who", {9}}}), "Who? 9 is not on offer.");
  EXPECT_EQ(fault_of({{"who", {1}}, {"with", {}}}), "With: pick at least 1.");
  EXPECT_EQ(fault_of({{"who", {1}}, {"with", {1, 2, 3}}}), "With: pick at most 2.");
  EXPECT_EQ(fault_of({{"who", {1}}, {"with", {1, 1}}}), "With: 1 is picked twice.");
  EXPECT_EQ(fault_of({{"who", {1}}, {"shots", {6}}}), "Shots: give a number from 1 to 5.");
  EXPECT_EQ(fault_of({{"who", {1}}, {"shots", {}}}), "Shots: give a number from 1 to 5.");
  EXPECT_EQ(fault_of({{"who", {1}}, {"who", {2}}}), "who is given twice.");
}

TEST(Form, AFactThatIsNotAskedForSpoilsAnOrderButNotAPreview) {
  const std::vector<Fact> facts{{"who", {1}}, {"shot", {2}}};
  EXPECT_EQ(fault_of(facts), R"(unknown blank "shot"; did you mean "shots"?)");
  EXPECT_FALSE(read_form(facts, Form::Use::preview).refusal);
}

TEST(Form, T20_ARangeIsTheLongestInItsBand) {
  Length range;
  const auto reader = [&](Form& form) { range = form.range({{12_in}, {6_in, false}, {12_in}}); };
  const Picks picks = Form::read({}, Form::Use::guess, reader).preview.blanks.at(0).picks;
  ASSERT_EQ(picks.size(), 2);
  EXPECT_EQ(picks[0].label, "Under " + to_words(6_in));
  EXPECT_EQ(range.thou(), 5999);
  EXPECT_EQ(picks[1].value, 12'000);
}

}  // namespace
}  // namespace grapeshot
