#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "base/ids.hpp"
#include "chance/dice.hpp"
#include "protocol/campaign.hpp"
#include "protocol/order.hpp"
#include "protocol/vessel_look.hpp"
#include "protocol/word.hpp"
#include "table/layout.hpp"

// What there is to draw. Nothing here belongs to one game.
namespace grapeshot {

GRAPESHOT_ENUM(Colour, red, blue, gold, green, purple, black, white, orange)
GRAPESHOT_ENUM(Emblem, skull, anchor, crown, star, moon, diamond, heart, cross)
GRAPESHOT_ENUM(Silhouette, cutlass, axe, bottle, musket, pistol, swivel, volley, grenade, stinkpot, sword, knife, pike,
               bow, blunderbuss, mortar, rifle, spear, club, unarmed)
GRAPESHOT_ENUM(FigureShape, person, child, cattle, goat, sheep, beast)
GRAPESHOT_ENUM(Dress, civilian, lady, pirate, sailor, soldier, grenadier, militia, armoured, modern, askari, explorer,
               robed, local, warrior, villager)

struct SideLook {
  std::string name;
  Colour colour = Colour::red;
  Emblem emblem = Emblem::skull;
  int figures = 0;
  std::vector<std::string> aims;  ///< Its objectives, a sentence each, but for the secret ones.
  std::optional<std::string> team;
};
GRAPESHOT_FIELDS(SideLook, name, colour, emblem, figures, aims, team)

/// T23: each side's team, as the id of its first side.
inline SideIds teams_of(const std::vector<SideLook>& sides) {
  SideIds teams;
  teams.reserve(sides.size());
  for (const SideLook& side : sides) {
    const auto first = std::ranges::find(sides, side.team, &SideLook::team);
    teams.emplace_back(side.team ? static_cast<std::size_t>(first - sides.begin()) : teams.size());
  }
  return teams;
}

/// Ground that a scenario names.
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
  std::vector<SideLook> others;  ///< Sides that the rules play. Their numbers follow those of `sides`.
  std::optional<Campaign> campaign;
  std::string round_word = "round";  ///< What the game's rulebook calls one.
  std::string luck_word = "star";    ///< What it calls one of a named character's `stars`.
  /// Of the order to ask about when an enemy who is no offer's target is pointed at, so as to learn why not.
  std::optional<Verb> attack_verb;
  std::optional<Verb> card_verb;  ///< Of the offers that play a card from the hand.
};
GRAPESHOT_FIELDS(Board, game, scenario, title, blurb, table, areas, sides, others, campaign, round_word, luck_word,
                 attack_verb, card_verb)

/// The name of one of the `badges` in data/symbols.json.
using BadgeIcon = Word<struct BadgeKind>;

struct Badge {
  BadgeIcon icon;
  std::string label;
  std::optional<int> count;
};
GRAPESHOT_FIELDS(Badge, icon, label, count)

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
  FigureShape shape = FigureShape::person;
  bool fallen = false;              ///< It lies on the ground.
  bool named = false;               ///< Its name is worth showing on the table.
  std::optional<SideId> commander;  ///< Who gives its orders, if not its own side.
  std::optional<Point> bound_for;   ///< Where it keeps going, from turn to turn.
  Dress dress = Dress::civilian;
};
GRAPESHOT_FIELDS(FigureLook, id, side, group, at, radius, name, detail, silhouette, leader, badges, mounted, aboard,
                 shape, fallen, named, commander, bound_for, dress)

struct GroupLook {
  GroupId id;
  SideId side;
  std::string name;
  std::optional<FigureId> leader;
  std::optional<Length> tether;  ///< How far from the leader's base its figures may go.
  std::vector<std::string> notes;
  std::vector<Badge> badges;  ///< What is true of it as a whole.
};
GRAPESHOT_FIELDS(GroupLook, id, side, name, leader, tether, notes, badges)

GRAPESHOT_ENUM(ThingShape, chest, barrel, cart, marker, small_pile, large_pile, wood, idol, furniture, artefact, jewel,
               sack, flag, person, animal)

/// Something to be carried.
struct ThingLook {
  std::string name;
  Point at;
  std::optional<FigureId> bearer;
  ThingShape shape = ThingShape::chest;
  std::optional<VesselId> aboard;
  std::string note;
};
GRAPESHOT_FIELDS(ThingLook, name, at, bearer, shape, aboard, note)

GRAPESHOT_ENUM(SiteKind, fire, ruin, work, ritual)

/// A place where something is under way, or has left its mark.
struct SiteLook {
  SiteKind kind = SiteKind::work;
  Point at;
  std::string label;
  int done = 0;
  int needed = 0;  ///< 0 where there is no progress to show.
  Points outline;  ///< Of the building, for a fire or a ruin.
};
GRAPESHOT_FIELDS(SiteLook, kind, at, label, done, needed, outline)

GRAPESHOT_ENUM(Suit, spades, hearts, diamonds, clubs)

/// A card with no side and no suit is a joker.
struct CardFace {
  std::string title;
  std::optional<SideId> side;
  std::optional<Suit> suit;
  std::string rank;  ///< As it is printed in the corner.
};
GRAPESHOT_FIELDS(CardFace, title, side, suit, rank)

struct HeldCard {
  std::string choice;  ///< Of the offer that plays it.
  CardFace face;
  std::vector<std::string> notes;  ///< What it would give each group.
  bool chosen = false;
};
GRAPESHOT_FIELDS(HeldCard, choice, face, notes, chosen)

struct HeldCards {
  SideId side;
  int count = 0;
  bool has_chosen = false;
  std::vector<HeldCard> cards;  ///< Only its own seat sees these.
};
GRAPESHOT_FIELDS(HeldCards, side, count, has_chosen, cards)

struct Briefing {
  SideId side;
  std::string text;               ///< A blank line parts its paragraphs.
  std::vector<std::string> aims;  ///< Its secret objectives, a sentence each.
};
GRAPESHOT_FIELDS(Briefing, side, text, aims)

/// One of the board's features that an event has changed.
struct ChangedFeature {
  int feature = 0;                 ///< Its place among the table's features.
  std::optional<Feature> becomes;  ///< Nothing if it is gone.
};
GRAPESHOT_FIELDS(ChangedFeature, feature, becomes)

/// A stunt that can still be tried.
struct StuntLook {
  std::string name;
  std::string area;
  Point at;
  std::optional<SideId> side;  ///< If only one side may try it.
  std::string text;            ///< What it takes and does, in a sentence.
};
GRAPESHOT_FIELDS(StuntLook, name, area, at, side, text)

/// A force that has yet to come on.
struct ReserveLook {
  std::string name;
  std::optional<SideId> side;
  int figures = 0;
};
GRAPESHOT_FIELDS(ReserveLook, name, side, figures)

/// An idea that is in play just now, for a player who has not met it before.
struct Hint {
  std::string topic;
  std::string title;
  std::string text;
  std::string clause;
};
GRAPESHOT_FIELDS(Hint, topic, title, text, clause)

GRAPESHOT_ENUM(Stance, allies, peace, war)

struct Relation {
  std::array<SideId, 2> sides;
  Stance stance = Stance::war;
};
GRAPESHOT_FIELDS(Relation, sides, stance)

struct ScoreLine {
  std::string label;
  int points = 0;
  std::optional<int> most;  ///< What it pays in full.
  std::string standing;     ///< Such as "2 of 5 loads".
};
GRAPESHOT_FIELDS(ScoreLine, label, points, most, standing)

/// How a side stands, were the game to end now.
struct Score {
  int points = 0;
  std::vector<ScoreLine> lines;  ///< One for each of its objectives.
  int figures = 0;
  int lost = 0;
  bool beaten = false;
  bool secret = false;  ///< Its points and lines are withheld until the end.
  bool conceded = false;
};
GRAPESHOT_FIELDS(Score, points, lines, figures, lost, beaten, secret, conceded)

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
  std::vector<HeldCards> hands;
  std::vector<CardFace> shown;      ///< Cards that lie face up and wait their turn, the next first.
  std::vector<Briefing> briefings;  ///< The seat's own; everybody's once the game is over.
  std::vector<Hint> hints;
  std::vector<std::string> notices;  ///< What all must keep in mind, such as a countdown.
  std::vector<SiteLook> sites;
  std::vector<Relation> relations;  ///< Sides that have none are at war.
  std::vector<ChangedFeature> terrain;
  std::vector<AreaLook> areas;  ///< Beside the board's: where a force is deploying, and the seat's secret objectives'.
  std::vector<StuntLook> stunts;
  std::vector<std::string> expected;  ///< The known events that may yet happen, a sentence each.
  std::vector<ReserveLook> reserves;
  std::vector<WreckLook> wrecks;
};
GRAPESHOT_FIELDS(Scene, round, rounds, phase, turn, acting, card, deck, dice, dice_meaning, figures, groups, things,
                 contacts, scores, vessels, grapples, hands, shown, briefings, hints, notices, sites, relations,
                 terrain, areas, stunts, expected, reserves, wrecks)

struct Outcome {
  SideIds winners;  ///< One side or the sides of one team, or none in a draw.
  std::string reason;
  std::vector<Score> scores;
  int rounds = 0;
  std::vector<NamedCharacter> characters;  ///< As they would begin a campaign's next scenario.
};
GRAPESHOT_FIELDS(Outcome, winners, reason, scores, rounds, characters)

}  // namespace grapeshot
