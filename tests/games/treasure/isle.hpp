#pragma once

#include <gtest/gtest.h>

#include "support/game_table.hpp"

namespace grapeshot::treasure {

constexpr SideId red{0};
constexpr SideId blue{1};

/// A card, as its place in the deck.
constexpr int card(Suit suit, int rank) { return (static_cast<int>(suit) * 13) + rank - 1; }

/// A scenario in the making, for Red and Blue, on a table 48" square that is all open land unless it is told otherwise.
class Isle {
 public:
  /// Models in a square of four round the place. Gives the first, at its top left. `keys` are more of the unit's.
  FigureId add(SideId side, const std::string& profile, double x, double y, const std::string& keys = "",
               int models = 4);
  /// A rectangle of terrain, by its corners.
  void lay(const std::string& kind, Point low, Point high);
  void bury(double x, double y);
  /// Heading east.
  void launch(double x, double y);

  std::string toml() const;

 private:
  std::string units_, features_, markers_, boat_;
  int unit_count_ = 0;
  int marker_count_ = 0;
};

/// A game that has begun. `cards` are dealt to Red's units and then Blue's; by default each side has one unit, and Red
/// goes first with three actions. In later rounds the lowest clubs are dealt, so Blue's go before Red's.
class TreasureTable : public GameTable {
 public:
  explicit TreasureTable(const Isle& isle, const std::vector<std::string>& settings = {},
                         const std::vector<int>& cards = {card(Suit::clubs, 13), card(Suit::clubs, 12)});

  /// Ends activations, and plays first cards, until this side is asked for an action in a later activation.
  void skip_to(SideId side);
  /// Digs, and rolls this.
  void dig_up(FigureId unit, int face);

  /// These take a unit's first model, whether or not it is still on the table.
  Points places(FigureId unit) const;
  int strength(FigureId unit) const { return static_cast<int>(places(unit).size()); }
  Point centre(FigureId unit) const { return middle(places(unit)); }
  /// A badge's count, 1 if it has none, or 0 if the unit has no such badge.
  int badge(FigureId unit, BadgeIcon icon) const;
  int fatigue(FigureId unit) const { return badge(unit, badges::fatigue); }
  /// Between their nearest models.
  Length range(FigureId unit, FigureId other) const;

  int points(SideId side) const { return scene().scores.at(side.index()).points; }
  std::string phase() const { return scene().phase; }
};

/// The first model of a band of locals, in a game of so many players' units.
constexpr FigureId locals(int units, int band = 0) { return FigureId{4 * (units + band)}; }

Order act(Verb verb, FigureId unit, const std::string& choice = "");
Order at_enemy(Verb verb, FigureId unit, FigureId target, const std::string& choice = "");
Order move(FigureId unit, double x, double y);
Order row(FigureId unit, double x, double y);
Order board(FigureId unit);
Order play(SideId side, const std::string& card_name);
Order finish();

}  // namespace grapeshot::treasure

#define EXPECT_HAS(text, words) EXPECT_PRED_FORMAT2(testing::IsSubstring, words, text)
