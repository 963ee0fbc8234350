#include "rules/contract.hpp"

#include <gtest/gtest.h>

namespace grapeshot {
namespace {

struct AnyPlay {
  struct Situation {};
};

struct Runs {
  static void run(AnyPlay& /*play*/) {}
};

struct KeepsASecret : Runs {
  static constexpr auto provides = has::run | has::conceal;
  static void conceal(std::optional<SideId> /*viewer*/) {}
};

struct MisspellsIt : Runs {
  static constexpr auto provides = has::run | has::conceal;
  static void conseal(std::optional<SideId> /*viewer*/) {}
};

struct TakesOtherArguments : Runs {
  static constexpr auto provides = has::run | has::conceal;
  static void conceal(SideId /*viewer*/) {}
};

struct DoesNotListIt : Runs {
  static void conceal(std::optional<SideId> /*viewer*/) {}
};

struct DoesNothing {
  static constexpr auto provides = has::applies;
  static bool applies(const AnyPlay::Situation& /*now*/) { return true; }
};

TEST(Contract, AStepsListOfMembersMustBeTrue) {
  EXPECT_TRUE((StepOf<Runs, AnyPlay>));
  EXPECT_TRUE((StepOf<KeepsASecret, AnyPlay>));
  EXPECT_FALSE((StepOf<MisspellsIt, AnyPlay>));
  EXPECT_FALSE((StepOf<TakesOtherArguments, AnyPlay>));
  EXPECT_FALSE((StepOf<DoesNotListIt, AnyPlay>));
  EXPECT_FALSE((StepOf<DoesNothing, AnyPlay>));
}

TEST(Contract, AWordIsStoredAsItsLetters) {
  for (const std::string letters : {"a", "z", "a_a", "ungrapple", "zzzzzzzzzzzz"}) {
    EXPECT_EQ(Verb::from_stored(letters).value().stored(), letters);
  }
  for (const std::string letters : {"", "Move", "go on", "zzzzzzzzzzzzz", "é"}) {
    EXPECT_FALSE(Verb::from_stored(letters)) << letters;
  }
}

}  // namespace
}  // namespace grapeshot
