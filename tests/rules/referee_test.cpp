#include "driver/referee.hpp"

#include <gtest/gtest.h>

#include "kit/referee.hpp"
#include "rules/journal.hpp"
#include "support/game_table.hpp"
#include "support/words.hpp"

namespace grapeshot {
namespace {

constexpr SideId north{0};
constexpr SideId south{1};
constexpr FigureId ash{0};
constexpr FigureId birch{1};

/// One musketeer each, in range of one another. It is North's turn.
struct Refereed : GameTable {
  Refereed()
      : GameTable{R"(
name = "test"
game = "muskets"
rounds = 1
sides = [{ name = "North" }, { name = "South" }]
table = { width = 30, depth = 20, features = [{ kind = "rock", points = [[20, 0], [24, 0], [24, 20], [20, 20]] }] }
squads = [{ name = "n", side = "North", at = [5, 5], figures = [{ name = "Ash" }] },
          { name = "s", side = "South", at = [5, 15], figures = [{ name = "Birch" }] }]
)"} {
    dice.script("first_side", {1});
    begin();
  }

  /// The cues of a ruling's own event.
  Cues cues_of(const Ruling& ruling) {
    Journal journal;
    EXPECT_TRUE(game().clone()->overrule(ruling, dice, journal));
    return journal.events.at(0).cues;
  }
};

Ruling scoring(SideId side, int points) { return {.kind = RulingKind::score, .side = side, .points = points}; }
Ruling skipping(SideId side) { return {.kind = RulingKind::skip, .side = side}; }

TEST(Referee, T19_ARulingHasWhatItsKindNeedsAndNothingElse) {
  Refereed game;
  EXPECT_EQ(game.ruling_refusal({.kind = RulingKind::move, .figure = ash}), R"(A ruling to move needs "to". (T19))");
  EXPECT_EQ(game.ruling_refusal({.kind = RulingKind::heal}), R"(A ruling to heal needs "figure". (T19))");
  EXPECT_EQ(game.ruling_refusal(scoring(north, 0)), R"(A ruling to score needs "points". (T19))");
  EXPECT_EQ(game.ruling_refusal({.kind = RulingKind::remove, .figure = ash, .side = north}),
            R"(A ruling to remove takes no "side". (T19))");
  EXPECT_NOT_SAID(game, "referee");
}

TEST(Referee, T19_TheFigureThePlaceAndTheSideMustBeThere) {
  Refereed game;
  EXPECT_EQ(game.ruling_refusal(removing(FigureId{2})), "That figure is not on the table. (T19)");
  EXPECT_EQ(game.ruling_refusal(moving(ash, at(30.001, 5))), "That place is off the table. (T19)");
  EXPECT_EQ(game.ruling_refusal(moving(ash, at(5, -0.001))), "That place is off the table. (T19)");
  EXPECT_EQ(game.ruling_refusal(scoring(SideId{2}, 1)), "No seat plays that side. (T19)");
  EXPECT_EQ(game.ruling_refusal(skipping(south)), "That side is not being waited for. (T19)");
}

TEST(Referee, T19_PointsAddUpSurviveASaveAndDecideTheGame) {
  Refereed game;
  EXPECT_EQ(game.ruling_refusal(scoring(south, -1001)), "A ruling changes a score by 1000 at most. (T19)");
  game.overrule(scoring(south, 1000));
  game.overrule(scoring(south, -997));
  EXPECT_SAID(game, "T19 The referee changes the score of South by -997.");
  game.save_and_reload();
  game.overrule(skipping(north));
  game.overrule(skipping(south));
  const Outcome outcome = game.outcome().value();
  EXPECT_EQ(outcome.winners, SideIds{south});
  EXPECT_EQ(outcome.scores[1].points, 3);
  EXPECT_EQ(outcome.scores[1].lines.back().label, "From the referee");
  EXPECT_EQ(game.ruling_refusal(scoring(north, 4)), "The game is over.");
}

TEST(Referee, T19_ASkippedSeatHolds) {
  Refereed game;
  game.standing_order(south, "react", Standing::ask);
  game.dice.script("turn", {1, 2});
  game.order({.verb = verbs::move, .figures = {ash}, .to = at(6, 6)});
  game.overrule(skipping(south));
  EXPECT_SAID(game, "T19 The referee skips the decision of South.");
  EXPECT_NOT_SAID(game, "reacts");
  EXPECT_EQ(game.waiting_for(), SideIds{north});
}

TEST(Referee, T19_AnOrderGivenBeforeARulingIsOutOfDate) {
  Refereed game;
  const Order stale = game.regular_order();
  game.overrule(moving(birch, at(8, 15)));
  EXPECT_TRUE(game.game().preview(stale).refusal);
}

TEST(Referee, T19_AFigureIsSetDownOnTheNearestPlaceWhereItMayStand) {
  Refereed game;
  game.overrule(moving(ash, at(5.2, 5)));
  EXPECT_EQ(game.at(ash), at(5.2, 5)) << "it is not in its own way";
  game.overrule(moving(ash, at(0, 0)));
  EXPECT_LE(distance(game.at(ash), at(0.5, 0.5)), 0.1_in);
  game.overrule(moving(ash, at(23, 10)));
  EXPECT_LE(distance(game.at(ash), at(24.5, 10)), 0.1_in);
  game.overrule(moving(ash, at(5, 15)));
  EXPECT_EQ(distance(game.at(ash), at(5, 15)), 1_in);
  EXPECT_EQ(distance(game.at(game.add_like(birch, at(5, 15))), at(5, 15)), 1_in);
}

TEST(Referee, T19_ATableWithNoRoomRefusesANewcomer) {
  const Terrain terrain{{.width = 1.5_in, .depth = 1.5_in}};
  const Crowd crowd{terrain, {{ash, north, {at(0.75, 0.75)}}}};
  EXPECT_TRUE(free_ground(moving(ash, at(1, 1)), crowd, 0.5_in));
  EXPECT_EQ(free_ground(adding(ash, at(1, 1)), crowd, 0.5_in).error().message,
            "There is no room for a figure anywhere near that place.");
}

TEST(Referee, T19_ThePageShowsAFigureSlideOrLeave) {
  Refereed game;
  EXPECT_EQ(std::get<SlideCue>(game.cues_of(moving(ash, at(9, 5))).back()).path, (Points{at(5, 5), at(9, 5)}));
  const auto exit = std::get<ExitCue>(game.cues_of(removing(birch)).front());
  EXPECT_TRUE(exit.figure == birch && !exit.hurt);
}

TEST(Referee, T21_ASideThatConcedesLosesWhateverItsPoints) {
  Refereed game;
  game.overrule(scoring(south, 5));
  game.overrule({.kind = RulingKind::concede, .side = south});
  EXPECT_SAID(game, "T21 The game is conceded by South.");
  EXPECT_SAID(game, "Victory to North, by concession.");
  game.save_and_reload();
  EXPECT_EQ(game.outcome().value().winners, SideIds{north});
  EXPECT_EQ(game.ruling_refusal({.kind = RulingKind::concede, .side = north}), "The game is over.");
}

TEST(Referee, ALineOfTheLogListsTheFiguresThatItNames) {
  Refereed game;
  Journal journal;
  const auto copy = game.game().clone();
  ASSERT_TRUE(copy->overrule(moving(birch, at(6, 15)), game.dice, journal));
  copy->put_words_to(journal.events.at(0));
  EXPECT_EQ(journal.events[0].figures, FigureIds{birch});
}

}  // namespace
}  // namespace grapeshot
