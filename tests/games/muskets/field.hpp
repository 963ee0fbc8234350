#pragma once

#include <gtest/gtest.h>

#include "support/game_table.hpp"

namespace grapeshot::muskets {

constexpr SideId red{0};
constexpr SideId blue{1};

/// A scenario in the making, on an empty table 60" by 40". Tests keep to its northern half.
class Field {
 public:
  /// `keys` are more of the figure's, as in `weapon = "bow"`.
  FigureId add(SideId side, const std::string& name, double x, double y, const std::string& keys = "");
  /// A boat heading east, with this many musketeers aboard. Gives the first of them.
  FigureId add_boat(SideId side, double x, double y, int crew);
  void add_feature(const std::string& keys) { features_ += "{" + keys + "},"; }
  void add_text(const std::string& toml) { text_ += toml + "\n"; }

  /// Each side also has three figures in its own southern corner, so that a loss or two does not beat it.
  std::string toml() const;
  std::string toml_without_reserves() const;

 private:
  std::string features_, text_;
  int figures_ = 0;
  int boats_ = 0;
};

/// A game that has begun with red's turn.
class MusketsTable : public GameTable {
 public:
  explicit MusketsTable(const std::string& toml, const std::vector<std::string>& settings = {});

  /// Gives a move or a rally, whose throw is not a double.
  void calmly(const Order& action);
  /// Scripts a hit, without a double, and the roll for its result.
  void script_hit(int result);
  void script_misses(int count);
  SideId turn() const { return scene().turn.value(); }
  /// The words of the first roll that the order's preview lists.
  std::string first_roll(const Order& action) const { return preview(action).lines.at(0).text; }
};

Order move(FigureId figure, double x, double y);
Order attack(FigureId figure, FigureId target, const FigureIds& without = {});
Order rally(FigureId figure);
Order row(double x, double y);
Order board(FigureId figure);
Order pass();

testing::AssertionResult has(const std::string& text, const std::string& words);

}  // namespace grapeshot::muskets
