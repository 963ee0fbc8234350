#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "support/game_table.hpp"

namespace grapeshot::riverbluff {

constexpr SideId red{0};
constexpr SideId blue{1};
/// The first vessel that a test lists, and the second.
constexpr VesselId hag{0};
constexpr VesselId kite{1};

// Parts of a scenario. Figures are numbered in the order in which they are listed.
std::string vessel(const std::string& name, const std::string& side, const std::string& kind, Point at, int heading = 0,
                   const std::string& guns = "");
/// `place` is `on(vessel)` or `ashore(point)`, and `rows` come from `men` and `leader`.
std::string crew(const std::string& side, const std::string& place, const std::string& rows,
                 const std::string& troops = "pirates");
std::string on(const std::string& vessel);
std::string ashore(Point at);
std::string men(int count, const std::string& weapon = "club", const std::string& second = "");
std::string leader(const std::string& name, const std::string& weapon = "club");

/// Red's medium ship Hag at (20, 10) and Blue's Kite `apart` inches south of her, both heading east.
std::string two_ships(double apart, const std::string& red_rows, const std::string& blue_rows,
                      const std::string& guns = "");
/// A figure of Red's far inland, so that the game waits in every figure move.
std::string lookout();

/// 80" by 48". Deep water as far east as 45, then shallows, and land from 48, with rough ground south of 40 and a wall
/// from (70, 20) to (70, 30).
std::string sea_with(const std::string& forces);

/// A game that has begun, in which Red wins every initiative after those that are given.
class Sea : public GameTable {
 public:
  explicit Sea(const std::string& forces, const std::vector<std::string>& settings = {},
               const std::vector<int>& initiative = {});
  Sea(const Sea&) = delete;
  Sea& operator=(const Sea&) = delete;
  ~Sea();

  /// Ends phases until the side is asked in this one.
  void skip_to(const std::string& phase, SideId side = red);
  void end_turn();

  VesselLook look(VesselId id) const;
  FigureIds aboard(VesselId id, SideId side) const;
  Length gap_between(VesselId one, VesselId other) const;
  /// How far a figure would get toward a point.
  Length stride(FigureId id, Point to, const std::string& choice = "") const;
  /// Red grapples Kite, and it is then the figure move.
  void come_alongside();

 private:
  int initiative_dice_;
};

Order sail(VesselId id, Point to, const std::string& choice = "");
Order grapple(VesselId id, VesselId target);
Order ungrapple(VesselId id);
Order fire(VesselId id, VesselId target, const std::string& elevation);
Order move(FigureIds figures, Point to, const std::string& choice = "");
Order charge(FigureIds figures, FigureId target);
Order shoot(FigureIds figures, FigureId target);
Order board(FigureIds figures, VesselId target);

constexpr FigureId man(int index) { return FigureId{index}; }

}  // namespace grapeshot::riverbluff
