// Two games that differ only in one faction's secret must look the same to everybody else.
#include <functional>

#include "base/codec.hpp"
#include "chance/seeded_dice.hpp"
#include "games/morvalistan/veldt.hpp"
#include "match/support.hpp"
#include "support/real_table.hpp"

namespace grapeshot::morvalistan {
namespace {

using Viewer = std::optional<SideId>;
constexpr Viewer spectator;

constexpr const char* unseen = R"(traits = ["hidden"])";
constexpr const char* unseen_rifle = R"(traits = ["hidden"], firearms = ["rifle"])";
constexpr const char* the_green = "[[areas]]\nname = 'the green'\npoints = [[30, 0], [40, 0], [40, 20], [30, 20]]";

Match match_on(const Veldt& veldt, Player reds = Player::person) {
  return {load_scenario_text(veldt.toml(), "veldt.toml").value(), {reds, Player::person, Player::person}, 1};
}

/// All that the viewer is told just now, and all that its bot could go on.
std::string shown_to(Viewer viewer, const Match& match) {
  const auto view = match.game().as_seen_by(viewer);
  std::string shown = to_json(view->scene()) + to_json(match.game().waiting_for()) + print_json(view->snapshot());
  if (const auto prompt = viewer ? view->prompt(*viewer) : std::nullopt)
    shown += to_json(*prompt) + to_json(view->regular_order(*viewer));
  for (const Event& event : match.journal().events) {
    if (!event.only_for || event.only_for == viewer) shown += to_json(event);
  }
  return shown;
}

void give_order(Match& match, Order order) {
  order.prompt = match.game().prompt_id();
  order.side = match.game().waiting_for().at(0);
  ASSERT_EQ(refusal(match.give(order)), "");
}

void pass_to(Match& match, SideId side) {
  while (match.game().waiting_for() != SideIds{side}) give_order(match, {.verb = verbs::end});
}

using Opening = std::function<void(Match&)>;

/// After the same opening, everybody passes for two turns.
void expect_alike(const std::vector<Viewer>& viewers, const Veldt& one, const Veldt& other,
                  const Opening& opening = {}) {
  std::array matches{match_on(one), match_on(other)};
  if (opening) std::ranges::for_each(matches, opening);
  while (matches[0].game().round() < 3) {
    for (const Viewer viewer : viewers) ASSERT_EQ(shown_to(viewer, matches[0]), shown_to(viewer, matches[1]));
    for (Match& match : matches) give_order(match, {.verb = verbs::end});
  }
}

/// Red has figure 0 at (10, 10), and Blue figure 1 at (50, 30) and the hidden figure 2.
Veldt with_lurker_at(double x, double y, const std::string& keys = unseen, const std::string& reds_keys = "") {
  Veldt veldt;
  veldt.add(red, "Porter", 10, 10, reds_keys);
  veldt.add(blue, "Decoy", 50, 30);
  veldt.add(blue, "Lurker", x, y, keys);
  return veldt;
}

constexpr FigureId porter{0};
constexpr FigureId decoy{1};
constexpr FigureId lurker{2};

TEST(Morvalistan, C44_NoPauseTellsWhetherAHiddenFigureHasAShot) {
  expect_alike({red, green, spectator}, with_lurker_at(30, 10, unseen_rifle), with_lurker_at(58, 2, unseen_rifle));
  expect_alike({red, green, spectator}, with_lurker_at(30, 10, unseen_rifle), with_lurker_at(30, 10, unseen));
}

TEST(Morvalistan, C44_NoPauseTellsWhetherAFactionHasAShotAtAHiddenFigure) {
  const std::string pistol = R"(firearms = ["colt"])";
  expect_alike({green, spectator}, with_lurker_at(15, 10, unseen, pistol), with_lurker_at(58, 2, unseen, pistol));
}

TEST(Morvalistan, C44_NobodyIsAskedInVainOnceNobodyIsHidden) {
  Expedition game{with_lurker_at(58, 2)};
  game.until_shooting(blue);
  EXPECT_THAT(game.prompt().text, HasSubstr("Nobody has a shot"));
  game.overrule(removing(lurker));
  EXPECT_EQ(game.turn(), 2);
}

TEST(Morvalistan, C44_AtARealTableNoPauseTellsWhatAHiddenFigureCarries) {
  GameTable game{with_lurker_at(58, 2).toml()};
  game.dice.otherwise("initiative", 5);
  game.begin_at_real_table();
  go_on_until(game, "End shooting");
  EXPECT_EQ(game.waiting_for(), SideIds{blue});
  EXPECT_EQ(game.scene().round, 1);
}

TEST(Morvalistan, C44_AHiddenFigureHoldsNoGround) {
  std::array veldts{with_lurker_at(35, 10), with_lurker_at(45, 10)};
  for (Veldt& veldt : veldts) {
    veldt.add_text(the_green);
    veldt.add_text("[[objectives]]\nkind = 'hold'\narea = 'the green'\neach_round = true\npoints = 1");
  }
  expect_alike({red, spectator}, veldts[0], veldts[1]);
}

TEST(Morvalistan, C44_FriendsDoNotGoRoundAHiddenFigureOrKeepStationOnHim) {
  for (const FigureIds& movers : {FigureIds{decoy}, FigureIds{decoy, lurker}}) {
    expect_alike({red, spectator}, with_lurker_at(50, 26), with_lurker_at(56, 28), [&](Match& match) {
      pass_to(match, blue);
      give_order(match, move(movers, 50, 26));
    });
  }
}

TEST(Morvalistan, C44_AHerdDoesNotGoRoundAHiddenFigure) {
  std::array veldts{with_lurker_at(29, 10), with_lurker_at(45, 10)};
  for (Veldt& veldt : veldts) veldt.add_folk("Herder", 24, 10);
  expect_alike({red, spectator}, veldts[0], veldts[1]);
}

TEST(Morvalistan, C34_AnAimsCountDoesNotTellWhereAHiddenFigureBegan) {
  std::array veldts{with_lurker_at(35, 10), with_lurker_at(45, 10)};
  for (Veldt& veldt : veldts) {
    veldt.add(blue, "Sentry", 35, 15);
    veldt.add_text(the_green);
    veldt.add_aim(red, "leave_none_alive", 10, "sides = ['Blue']\nareas = ['the green']");
  }
  expect_alike({red}, veldts[0], veldts[1]);
}

TEST(Morvalistan, C47_AFigureSetDownOnAHiddenOneIsNotNudgedAndShowsNothing) {
  for (const Ruling& ruling :
       {moving(porter, at(35, 10)), moving(porter, at(36.05, 10)), adding(porter, at(35.5, 10))}) {
    std::array matches{match_on(with_lurker_at(35, 10)), match_on(with_lurker_at(58, 2))};
    for (Match& match : matches) ASSERT_EQ(refusal(match.overrule(ruling)), "");
    for (const Viewer viewer : {Viewer{red}, spectator})
      EXPECT_EQ(shown_to(viewer, matches[0]), shown_to(viewer, matches[1]));
    expect_alike({green, spectator}, with_lurker_at(35, 10), with_lurker_at(58, 2),
                 [&](Match& match) { ASSERT_EQ(refusal(match.overrule(ruling)), ""); });
  }
}

TEST(Morvalistan, C47_AFigureSetDownNearAHiddenOneFindsHimWhenPlayGoesOn) {
  Expedition game{with_lurker_at(35, 10)};
  const auto figures_seen = [&] { return game.scene_for(red).figures.size(); };
  const std::size_t at_first = figures_seen();
  game.overrule(moving(porter, at(35, 10)));
  EXPECT_EQ(game.at(porter), at(35, 10));
  EXPECT_GT(distance(game.at(porter), game.at(lurker)), 1.1_in);
  EXPECT_EQ(figures_seen(), at_first);
  game.order({.verb = verbs::end});
  EXPECT_EQ(figures_seen(), at_first + 1);
}

TEST(Morvalistan, C47_ARulingOnAHiddenFigureIsLoggedForHisOwnFactionAlone) {
  for (const Ruling& ruling : {moving(lurker, at(40, 5)), adding(lurker, at(40, 5)), removing(lurker)}) {
    expect_alike({red, spectator}, with_lurker_at(35, 10), with_lurker_at(58, 2), [&](Match& match) {
      ASSERT_EQ(refusal(match.overrule(ruling)), "");
      EXPECT_THAT(shown_to(blue, match), HasSubstr("The referee"));
      EXPECT_THAT(shown_to(spectator, match), testing::Not(HasSubstr("Lurker")));
    });
  }
}

/// Red's riflemen face Blue's spearmen. Blue's first figure is hidden, and it has one aim.
Veldt skirmish(double lurkers_x, const std::string& blues_aim) {
  Veldt veldt;
  veldt.add(red, "Rifle", 10, 10, rifle, 3);
  veldt.add(blue, "Lurker", lurkers_x, 30, unseen_rifle);
  veldt.add(blue, "Spear", 17, 10, R"(blades = ["spear"])", 4);
  veldt.add_aim(red, "defeat", 20, "sides = ['Blue']");
  veldt.add_aim(blue, blues_aim, 30, "sides = ['Red']");
  return veldt;
}

TEST(Morvalistan, C34_APreviewDoesNotTellWhetherTheEnemyAimsToTakeCaptives) {
  std::vector<std::string> previews;
  for (const char* aim : {"take", "defeat"}) {
    Veldt veldt;
    veldt.add_ground("rock", 0, 0, 9.4, 20);
    const FigureId cornered = veldt.add(red, "Sailor", 10, 10, sword);
    const FigureId enemy = veldt.add(blue, "Spear", 11.2, 10, sword);
    veldt.add_aim(blue, aim, 30, "sides = ['Red']");
    const Expedition game{veldt};
    Order order = charge({cornered}, enemy);
    order.prompt = game.game().prompt_id();
    const Preview preview = game.game().as_seen_by(red)->preview(order);
    EXPECT_FALSE(preview.refusal);
    previews.push_back(to_json(preview));
  }
  EXPECT_EQ(previews[0], previews[1]);
}

/// The game as the veteran in Red's seat imagines it going on.
std::string as_imagined(const Veldt& veldt) {
  const Match match = match_on(veldt);
  SeededDice dice{1};
  Journal journal;
  const auto game = match.game().as_seen_by(red)->guessed(dice);
  while (game->round() < 4 && !game->outcome()) {
    EXPECT_TRUE(game->give(game->regular_order(game->waiting_for().at(0)), dice, journal));
  }
  return to_json(game->scene()) + print_json(game->snapshot());
}

TEST(Morvalistan, C34_TheVeteranKnowsNeitherOthersAimsNorWhereTheirHiddenFiguresBegan) {
  const Veldt usual = skirmish(12, "defeat");
  for (const Veldt& other : {skirmish(40, "defeat"), skirmish(12, "take"), skirmish(12, "protect")}) {
    EXPECT_EQ(as_imagined(usual), as_imagined(other));
    std::array matches{match_on(usual, Player::veteran), match_on(other, Player::veteran)};
    for (Match& match : matches) pass_to(match, red);
    EXPECT_EQ(to_json(matches[0].bot_turn()->decide({300})), to_json(matches[1].bot_turn()->decide({300})));
  }
}

}  // namespace
}  // namespace grapeshot::morvalistan
