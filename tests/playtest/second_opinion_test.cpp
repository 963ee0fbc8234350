#include "playtest/second_opinion.hpp"

#include <gmock/gmock.h>

#include "catalog/catalog.hpp"

namespace grapeshot {
namespace {

SecondOpinion opinion_with(std::vector<Player> first_bots) {
  const Experiment experiment = prepare_experiment({.bots = std::move(first_bots), .games = 40, .nodes = 1},
                                                   load_shipped_scenario("the-ford").value())
                                    .value();
  const Totals totals = play_batch(experiment.batches.front(), 1);
  const Experiment veterans = with_veterans(experiment);
  return second_opinion_on(reports_of(experiment, {&totals, 1}).front(), veterans,
                           play_batch(veterans.batches.front(), 1));
}

TEST(SecondOpinion, DisagreesOnlyWhereTheVeteransShareDiffersByMoreThanLuck) {
  EXPECT_FALSE(opinion_with({Player::regular, Player::regular}).disagrees);
  const SecondOpinion opinion = opinion_with({Player::regular, Player::random});
  EXPECT_TRUE(opinion.disagrees);
  EXPECT_THAT(opinion.text, testing::HasSubstr("The two bots disagree"));
}

}  // namespace

}  // namespace grapeshot
