#include <gtest/gtest.h>

#include "chance/seeded_dice.hpp"
#include "chance/typed_dice.hpp"

namespace grapeshot {
namespace {

constexpr std::array pile{3, 0, 1};

/// Rolls two dice, and on a double draws from the pile.
int play(Dice& dice) {
  const Faces faces = dice.roll({"move", {}, 2});
  return total(faces) + (faces[0] == faces[1] ? 100 * static_cast<int>(1 + dice.draw({"card", {}, pile})) : 0);
}

TEST(SeededDice, TheSameSeedAndStreamFallAlikeAndOthersDoNot) {
  const Throw many{"move", {}, 30};
  EXPECT_EQ(SeededDice(5, 1).roll(many), SeededDice(5, 1).roll(many));
  EXPECT_NE(SeededDice(5, 1).roll(many), SeededDice(5, 2).roll(many));
  EXPECT_NE(SeededDice(5, 1).roll(many), SeededDice(6, 1).roll(many));
}

TEST(SeededDice, TheFirstDieOfNeighbouringStreamsIsFair) {
  std::array<int, 7> faces{};
  std::array<int, 3> kinds{};
  for (std::uint64_t stream = 0; stream < 60'000; ++stream) {
    SeededDice dice{1, stream};
    ++faces.at(dice.roll_one({"move"}));
    ++kinds.at(dice.draw({"card", {}, pile}));
  }
  // Four standard deviations.
  for (int face = 1; face <= 6; ++face) EXPECT_NEAR(faces.at(face), 10'000, 365) << face;
  EXPECT_NEAR(kinds[0], 45'000, 425);
  EXPECT_EQ(kinds[1], 0);
}

TEST(TypedDice, AskForOneRollAtATimeUntilThereAreEnough) {
  int result = 0;
  const auto action = [&](Dice& dice) { result = play(dice); };
  std::vector<Rolled> typed;
  EXPECT_EQ(with_typed_dice(typed, action).value().value().count, 2);
  typed.push_back({"move", {4, 4}});
  EXPECT_EQ(with_typed_dice(typed, action).value().value().purpose, "card");
  typed.push_back({"card", {3}});
  EXPECT_FALSE(with_typed_dice(typed, action).value());
  EXPECT_EQ(result, 308);
}

TEST(TypedDice, RefuseWhatCouldNotHaveFallen) {
  const auto problem = [](const std::vector<Rolled>& typed) { return with_typed_dice(typed, play).error().message; };
  EXPECT_EQ(problem({{"move", {4, 7}}}), "a D6 has no 7");
  EXPECT_EQ(problem({{"move", {4}}}), R"("move" takes 2 dice, not 1)");
  EXPECT_EQ(problem({{"nerve", {4, 5}}}), R"(the next roll is "move", not "nerve")");
  EXPECT_EQ(problem({{"move", {4, 4}}, {"card", {2}}}), "there is no card number 2 left to draw");
  EXPECT_EQ(problem({{"move", {4, 5}}, {"card", {1}}}), R"(no "card" roll is needed)");
}

TEST(TypedDice, RepeatWhatWasRecorded) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    SeededDice seeded{seed};
    std::vector<Rolled> record;
    RecordingDice recording{seeded, record};
    const int first = play(recording);
    EXPECT_FALSE(with_typed_dice(record, [&](Dice& dice) { EXPECT_EQ(play(dice), first); }).value());
  }
}

}  // namespace
}  // namespace grapeshot
