#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "chance/dice.hpp"
#include "protocol/vessel_look.hpp"
#include "table/layout.hpp"

// What there is to draw. Nothing here belongs to one game.
namespace grapeshot {

GRAPESHOT_ENUM(Colour, red, blue, gold, green, purple, black, white, orange)
GRAPESHOT_ENUM(Emblem, skull, anchor, crown, star, moon, diamond, heart, cross)
GRAPESHOT_ENUM(Silhouette, cutlass, axe, bottle, musket, pistol, swivel, volley, grenade, stinkpot, sword, knife, pike,
               bow, blunderbuss, mortar, rifle)
GRAPESHOT_ENUM(BadgeIcon, empty, wound, stunned, fury, picked, panic, leaderless, load, stray, fast, suppressed, armour,
               swimming)

struct SideLook {
  std::string name;
  Colour colour = Colour::red;
  Emblem emblem = Emblem::skull;
  int figures = 0;
  std::vector<std::string> aims;  ///< Its objectives, a sentence each.
};
GRAPESHOT_FIELDS(SideLook, name, colour, emblem, figures, aims)

/// Ground that an objective names.
struct AreaLook {
  std::string name;
  Points points;
  std::optional<SideId> side;  ///< If only one side's objectives name it.
};
GRAPESHOT_FIELDS(AreaLook, name, points, side)

/// All that stays the same through a game.
struct Board {
  std::string game;
  std::string scenario;
  std::string title;
  std::string blurb;
  Layout table;
  std::vector<AreaLook> areas;
  std::vector<SideLook> sides;
};
GRAPESHOT_FIELDS(Board, game, scenario, title, blurb, table, areas, sides)

struct Badge {
  BadgeIcon icon = BadgeIcon::wound;
  std::string label;
};
GRAPESHOT_FIELDS(Badge, icon, label)

struct FigureLook {
  FigureId id;
  SideId side;
  GroupId group;
  Point at;
  Length radius;
  std::string name;
  std::string detail;  ///< What it carries.
  Silhouette silhouette = Silhouette::cutlass;
  bool leader = false;
  std::vector<Badge> badges;
  bool mounted = false;
  std::optional<VesselId> aboard;
};
GRAPESHOT_FIELDS(FigureLook, id, side, group, at, radius, name, detail, silhouette, leader, badges, mounted, aboard)

struct GroupLook {
  GroupId id;
  SideId side;
  std::string name;
  std::optional<FigureId> leader;
  std::optional<Length> tether;  ///< How far from the leader's base its figures may go.
  std::vector<std::string> notes;
};
GRAPESHOT_FIELDS(GroupLook, id, side, name, leader, tether, notes)

GRAPESHOT_ENUM(ThingShape, chest, barrel, cart)

/// Something to be carried.
struct ThingLook {
  std::string name;
  Point at;
  std::optional<FigureId> bearer;
  ThingShape shape = ThingShape::chest;
  std::optional<VesselId> aboard;
};
GRAPESHOT_FIELDS(ThingLook, name, at, bearer, shape, aboard)

/// A card that belongs to no side is a joker.
struct CardFace {
  std::string title;
  std::optional<SideId> side;
};
GRAPESHOT_FIELDS(CardFace, title, side)

struct ScoreLine {
  std::string label;
  int points = 0;
};
GRAPESHOT_FIELDS(ScoreLine, label, points)

/// How a side stands, were the game to end now.
struct Score {
  int points = 0;
  std::vector<ScoreLine> lines;  ///< One for each of its objectives.
  int figures = 0;
  int lost = 0;
  bool beaten = false;
};
GRAPESHOT_FIELDS(Score, points, lines, figures, lost, beaten)

struct Scene {
  int round = 0;
  int rounds = 0;
  std::string phase;
  std::optional<SideId> turn;
  std::optional<GroupId> acting;
  std::optional<CardFace> card;
  std::string deck;  ///< What is left to be drawn.
  Faces dice;        ///< A roll that stands for the whole turn.
  std::string dice_meaning;
  std::vector<FigureLook> figures;  ///< Those on the table.
  std::vector<GroupLook> groups;
  std::vector<ThingLook> things;
  std::vector<std::array<FigureId, 2>> contacts;  ///< Enemies locked together.
  std::vector<Score> scores;                      ///< By side.
  std::vector<VesselLook> vessels;
  std::vector<std::array<VesselId, 2>> grapples;
};
GRAPESHOT_FIELDS(Scene, round, rounds, phase, turn, acting, card, deck, dice, dice_meaning, figures, groups, things,
                 contacts, scores, vessels, grapples)

struct Outcome {
  SideIds winners;  ///< One side, or none in a draw.
  std::string reason;
  std::vector<Score> scores;
  int rounds = 0;
};
GRAPESHOT_FIELDS(Outcome, winners, reason, scores, rounds)

}  // namespace grapeshot
