#pragma once

#include <gtest/gtest.h>

#include "support/game_table.hpp"

namespace grapeshot::ashore {

constexpr SideId red{0};
constexpr SideId blue{1};
constexpr SideId gold{2};

struct Dog {
  double x = 0, y = 0;
  std::string weapon;
  std::string role = "sailor";
};

/// The Character has a pistol, and is no picked fighter.
struct CrewAt {
  SideId side;
  double x = 0, y = 0;
  std::vector<Dog> dogs;
  std::string toml;  ///< More keys for the crew.
};

struct Extras {
  std::string features;  ///< Terrain, as the items of a list.
  std::string toml;      ///< Whole sections.
  std::vector<std::string> settings;
};

/// An open table 60" square. The Characters are Ash, Birch, Cedar and so on. Nobody shoots out of turn unless told to;
/// a move that is not scripted is 4, 4, 4; and a card that is not scripted is the first crew's that has one left.
class AshoreTable : public GameTable {
 public:
  explicit AshoreTable(const std::vector<CrewAt>& crews, const Extras& extras = {});

  static FigureId captain(int crew) { return FigureId{crew}; }
  FigureId dog(int crew, int number) const { return FigureId{first_dog_.at(crew) + number}; }
  FigureIds dogs(int crew) const;
  FigureIds everybody(int crew) const;

  /// The next cards, by crew, or `joker()`.
  void cards(const std::vector<int>& crews) { dice.script("card", crews); }
  int joker() const { return static_cast<int>(first_dog_.size()) - 1; }
  /// The next chit: the first in the table whose printed effect is this, as in `wounded -2` or `killed`.
  void chit(const std::string& effect);

  void end_card() { order({.verb = verbs::end}); }
  bool is_empty(FigureId id) const { return has_badge(id, badges::empty); }
  /// The sum of the modifiers that the preview of an order names for the line that begins with `who`.
  int bonus(const Order& order, const std::string& who) const;

 private:
  std::vector<int> first_dog_;  ///< By crew, and then the end of the last.
};

inline Order move(FigureIds figures, double x, double y, std::string pace = "") {
  return {.verb = verbs::move, .choice = std::move(pace), .figures = std::move(figures), .to = at(x, y)};
}
inline Order shoot(FigureIds figures, FigureId target) {
  return {.verb = verbs::shoot, .figures = std::move(figures), .target = target};
}
inline Order charge(FigureIds figures, FigureId target) {
  return {.verb = verbs::charge, .figures = std::move(figures), .target = target};
}
inline Order fight(FigureId target) { return {.verb = verbs::fight, .target = target}; }
inline Order speak(FigureId target, std::string speech = "") {
  return {.verb = verbs::speak, .target = target, .text = std::move(speech)};
}

inline bool cites(const std::string& refusal, const std::string& clause) {
  return refusal.ends_with("(" + clause + ")");
}

inline const FigureId ash = AshoreTable::captain(0);
inline const FigureId birch = AshoreTable::captain(1);

}  // namespace grapeshot::ashore
