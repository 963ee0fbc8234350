#pragma once

#include "games/riverbluff/situation.hpp"

// R4-R6: where a vessel can go.
namespace grapeshot::riverbluff {

/// A point this near the line of the keel is not worth a turn, nor so short a run worth another order.
constexpr Length negligible = 0.25_in;

/// R4, R6: its whole move this turn.
Length speed_of(const Situation& now, VesselId id);

/// R7: the boats that go with a ship.
VesselIds tow_of(const Situation& now, VesselId id);

/// Why a sound vessel cannot move now, if it cannot.
Result<> check_can_sail(const Situation& now, VesselId id);
bool can_go_ahead(const Situation& now, VesselId id);
bool can_turn(const Situation& now, VesselId id);
bool can_back_off(const Situation& now, VesselId id);

/// The way that a boat goes when the ship that it is lashed to makes this passage.
std::vector<Hull> towed_course(const Hull& boat, const Passage& passage);

GRAPESHOT_ENUM(Helm, ahead, turn, astern)

struct Course {
  VesselId vessel;
  Helm helm = Helm::ahead;
  Passage passage;
  Headway headway;  ///< Afterwards.
  bool fouls = false;

  bool swings() const { return passage.end().heading != passage.course.front().heading; }
};

/// Lays out the courses that one vessel could take.
class CoursePlotter {
 public:
  CoursePlotter(const Situation& now, VesselId id);

  /// No move at all, to which more can be added.
  Course lying_still() const;
  /// `ahead` turns toward `to` as soon as it may, and stops as near to it as it gets.
  Course plot(Helm helm, Point to) const;
  /// Runs on as far as it must, and makes one turn. False if it cannot.
  bool turn_toward(Course& course, Point to) const;
  /// Straight on, or astern if the length is negative.
  void run(Course& course, Length length) const;
  /// How far it could run on from there, up to `most`.
  Length sea_room(const Hull& hull, Length most) const;

 private:
  void steer(Course& course, Point to) const;
  bool has_room(const Hull& hull) const;

  const Situation* now_;
  VesselId id_;
  Length speed_;
  std::vector<Hull> tow_, others_;
};

}  // namespace grapeshot::riverbluff
