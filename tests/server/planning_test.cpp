// What helps a player to plan, in every game: waypoints, fields of fire, and second thoughts on a secret choice.
#include "server/host.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

using testing::HasSubstr;

class Planning : public GameWithLinks, public testing::WithParamInterface<const char*> {
 public:
  Planning() {
    const auto card = organiser.get<ScenarioCard>(GetScenario{GetParam()});
    table = card.board.table;
    start(std::vector(card.board.sides.size(), Player::person), GetParam());
  }

  /// Plays on until somebody on foot can get to both of two places 1½″ off, and gives the order to go by one to the
  /// other.
  Order move_round_a_corner() {
    for (;; play_one()) {
      Client& player = seat(spectator->view.waiting_for.at(0));
      const Prompt prompt = player.view.prompt.value();
      const auto offer = std::ranges::find(prompt.offers, true, &Offer::takes_via);
      if (offer == prompt.offers.end()) continue;
      for (const FigureId mover : offer->figures) {
        Order order{prompt.id, prompt.side, offer->verb, offer->choice,
                    offer->group ? offer->figures : FigureIds{mover}};
        const Point from = middle_of(player, order.figures);
        const Point corner = from + Point{from.x < table.width / 2 ? 1.5_in : -1.5_in, 0_in};
        const Point end = corner + Point{0_in, from.y < table.depth / 2 ? 1.5_in : -1.5_in};
        const auto gets_straight_to = [&](Point to) {
          order.to = to;
          const auto ghosts = player.get<Previewed>(GetPreview{order}).preview.ghosts;
          return ghosts.size() == order.figures.size() && std::ranges::all_of(ghosts, [&](const Ghost& ghost) {
                   return ghost.path.size() == 2 && ghost.path[1] - ghost.path[0] == to - from &&
                          ghost.cost <= distance(from, to) + 0.01_in;
                 });
        };
        if (!gets_straight_to(corner) || !gets_straight_to(end)) continue;
        order.via = {corner};
        return order;
      }
    }
  }

  static Point middle_of(const Client& player, const FigureIds& figures) {
    Points places;
    for (const FigureId id : figures)
      places.push_back(std::ranges::find(player.view.scene.figures, id, &FigureLook::id)->at);
    return middle(places);
  }

  Layout table;
};

TEST_P(Planning, T5_AMoveGoesByItsWaypointsAndPaysForTheWholeWay) {
  Order order = move_round_a_corner();
  Client& player = seat(order.side);
  const Ghost ghost = player.get<Previewed>(GetPreview{order}).preview.ghosts.at(0);
  ASSERT_EQ(ghost.path.size(), 3);
  EXPECT_EQ(ghost.path[1].y, ghost.path[0].y);
  EXPECT_EQ(ghost.path[2].x, ghost.path[1].x);
  EXPECT_NEAR(ghost.cost.thou(), 3000, 10);

  Order astray = order;
  astray.via = {Point{-1_in, 1_in}};
  EXPECT_THAT(player.refusal(GiveOrder{astray}), HasSubstr("waypoint is off the table"));
  astray.via = Points(9, order.via->front());
  EXPECT_THAT(player.refusal(GiveOrder{astray}), HasSubstr("8 waypoints at most"));
  astray = {.prompt = order.prompt, .side = order.side, .verb = table_verb::end, .via = order.via};
  EXPECT_THAT(player.refusal(GiveOrder{astray}), HasSubstr("Only a move"));

  player.get<Done>(GiveOrder{order});
  EXPECT_EQ(middle_of(player, {ghost.figure}), ghost.path[2]);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
}

TEST_P(Planning, T4_AFieldOfSightAgreesWithTheRulerAndItsRangesLieWithinIt) {
  const auto& figures = spectator->view.scene.figures;
  int armed = 0;
  for (std::size_t i = 0; i < figures.size(); i += 5) {
    const auto reaches = spectator->get<Reached>(GetSight{figures[i].id}).reaches;
    armed += reaches.size() > 1 ? 1 : 0;
    int places = 0;
    int agreed = 0;
    for (Point at{1.3_in, 1.1_in}; at.y < table.depth;
         at = at.x + 7_in < table.width ? at + Point{7_in, 0_in} : Point{1.3_in, at.y + 7_in}) {
      const auto covers = [&](const Reach& reach) {
        return std::ranges::any_of(reach.polygons, [&](const Points& wedge) { return contains(wedge, at); });
      };
      host.now += std::chrono::seconds{1};
      ++places;
      agreed += covers(reaches.at(0)) == spectator->get<Measured>(Measure{figures[i].at, at}).clear ? 1 : 0;
      EXPECT_TRUE(covers(reaches.front()) || !covers(reaches.back()));
    }
    // The ruler looks past ships, and a ray stands for two degrees.
    EXPECT_GT(agreed * 100, places * 75) << figures[i].name;
  }
  EXPECT_GT(armed, 0);
  EXPECT_THAT(spectator->refusal(GetSight{FigureId{999}}), HasSubstr("not on the table"));
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Planning,
                         testing::Values("buried-gold", "the-ford", "harbour-raid", "treasure-island", "the-rescue"));

using SecretCards = GameWithLinks;

TEST_F(SecretCards, I5_ASeatChangesItsCardWithoutConsentUntilAllAreShown) {
  start({Player::person, Player::person, Player::person, Player::regular}, "uncharted-isles", {"players=4"});
  const auto choose = [&](SideId side, std::size_t card) {
    const Prompt prompt = seat(side).view.prompt.value();
    seat(side).get<Done>(GiveOrder{{prompt.id, side, prompt.offers.at(card).verb, prompt.offers.at(card).choice}});
  };
  choose(red, 0);
  choose(blue, 0);
  host.let_bots_play();
  EXPECT_TRUE(seat(red).view.can_undo);
  seat(red).get<Done>(seat(red).undo());
  EXPECT_FALSE(spectator->attendance.proposal);
  EXPECT_EQ(spectator->view.waiting_for, (SideIds{red, gold}));

  choose(red, 1);
  choose(gold, 0);
  EXPECT_FALSE(seat(red).view.can_undo);
  EXPECT_FALSE(seat(gold).view.can_undo);
  EXPECT_EQ(refusal(host.stored(id).verify()), "");
}

}  // namespace
}  // namespace grapeshot
