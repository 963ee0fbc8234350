#pragma once

#include <gmock/gmock.h>

#include "support/game_table.hpp"

namespace grapeshot::morvalistan {

using testing::HasSubstr;

constexpr SideId red{0};
constexpr SideId blue{1};
constexpr SideId green{2};

/// A scenario in the making, on an empty table 60" by 60". Red is European, Blue local and Green foreign, and all are
/// at war. Each has one unarmed man on the southern edge, so that none is ever wiped out.
class Veldt {
 public:
  /// An average man with W 2 and moves of 5, 3 and 2, unarmed unless `keys` say otherwise. Gives the first of the row.
  FigureId add(SideId side, const std::string& name, double x, double y, const std::string& keys = "", int count = 1);
  /// The same, aboard the vessel that was added last.
  FigureId add_aboard(SideId side, const std::string& name, const std::string& keys = "", int count = 1);
  /// A row of the roster "country". `force_keys` are such as `held_by = "Red"`.
  FigureId add_folk(const std::string& row, double x, double y, const std::string& force_keys = "", int count = 1);
  /// `text` is a force's keys.
  FigureId add_force(const std::string& text, int figures);

  /// Deep water from y = 20 to 30, right across the table.
  void add_river();
  /// Heading east.
  VesselId add_vessel(SideId side, const std::string& kind, double x, double y);
  void add_item(const std::string& kind, double x, double y);
  void add_gun_aboard(const std::string& kind);
  void add_ground(const std::string& kind, double left, double top, double right, double bottom,
                  const std::string& keys = "");
  /// 4" square, with its door in the middle of its western wall.
  void add_building(const std::string& name, double left, double top);
  void add_aim(SideId side, const std::string& kind, int points, const std::string& keys);
  /// Keys of the scenario itself, and whole tables.
  void add_keys(const std::string& toml) { keys_ += toml + "\n"; }
  void add_text(const std::string& toml) { text_ += toml + "\n"; }

  std::string toml() const;

 private:
  std::string keys_, features_, text_;
  int figures_ = 0;
  int vessels_ = 0;
};

/// A game that has begun. Every initiative is a tie, and rows hold their nerve unless the dice are scripted.
class Expedition : public GameTable {
 public:
  explicit Expedition(const std::string& toml, const std::vector<std::string>& settings = {});
  explicit Expedition(const Veldt& veldt, const std::vector<std::string>& settings = {})
      : Expedition{veldt.toml(), settings} {}

  /// These end every move and hold all fire on the way.
  void until_moving(SideId side);
  void until_shooting(SideId side);
  void finish_turn();
  void finish_game();
  /// The side's move in the next turn.
  void next_turn(SideId side = red);

  int turn() const { return scene().round; }
  bool is_shooting() const { return scene().phase == "Shooting"; }
  /// One hit of a rifle's, for this much damage.
  void shoot_for(FigureId shooter, FigureId target, int damage);
  Scene scene_for(std::optional<SideId> viewer) const;
  /// What the side's nth aim pays just now.
  int pays(SideId side, std::size_t aim = 0) const { return scene().scores.at(side.index()).lines.at(aim).points; }
  Stance stance(SideId a, SideId b) const;
  int things(ThingShape shape) const;
  Offer offer(Verb verb, const std::string& choice = "") const;
  double moved_by(const Order& going);
};

FigureIds row_of(FigureId first, int count);

Order move(const FigureIds& figures, double x, double y, const std::string& pace = "");
Order at_figure(Verb verb, const FigureIds& figures, FigureId target, const std::string& choice = "");
inline Order shoot(const FigureIds& figures, FigureId target, const std::string& choice = "") {
  return at_figure(verbs::shoot, figures, target, choice);
}
inline Order charge(const FigureIds& figures, FigureId target, const std::string& choice = "") {
  return at_figure(verbs::charge, figures, target, choice);
}
inline Order work(const FigureIds& figures, const std::string& task) {
  return {.verb = verbs::work, .choice = task, .figures = figures};
}
inline Order take(const FigureIds& figures, const std::string& kind) {
  return {.verb = verbs::take, .choice = kind, .figures = figures};
}
inline Order parley(const std::string& choice) { return {.verb = verbs::parley, .choice = choice}; }
inline Order board(const FigureIds& figures, VesselId vessel) {
  return {.verb = verbs::board, .figures = figures, .target_vessel = vessel};
}
inline Order sail(VesselId vessel, double x, double y) {
  return {.verb = verbs::sail, .to = at(x, y), .vessel = vessel};
}

constexpr const char* rifle = R"(firearms = ["rifle"])";
constexpr const char* sword = R"(blades = ["sword"])";

}  // namespace grapeshot::morvalistan
