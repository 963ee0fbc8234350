#pragma once

#include "games/muskets/tactics/outlook.hpp"

// Which posts a figure thinks of first, before it looks at the enemy.
namespace grapeshot::muskets {

int progress_worth(Length nearer);

/// Where a figure wants to be, and how much.
struct Purpose {
  const Walks* walks = nullptr;  ///< Unless a straight line will do.
  std::uint64_t walks_serial = 0;
  const Area* area = nullptr;  ///< If it is making for one.
  Point aim;
  bool is_needed = false;  ///< Its side would not hold the area without it.
  bool suppressed = false;

  bool operator==(const Purpose&) const = default;

  /// It is 0 only in its area, or at its aim.
  Length walk_from(Point at) const;
  /// The same from a post, which is remembered.
  Length walk_from(const MapAnalysis& map_analysis, std::uint16_t post) const;
  /// Of a place that is so far from where it is going, leaving the enemy aside.
  int worth_of_ground(Length walk, bool led) const;
};

struct Hope {
  int worth = 0;
  int ground = 0;  ///< Its `worth_of_ground`, if a leader is near.
  std::uint16_t rank = 0, post = 0;

  /// Of those that are worth the same, the highest in rank comes first.
  bool is_before(const Hope& other) const { return worth != other.worth ? worth > other.worth : rank > other.rank; }
};

/// Puts in `hopes`, likeliest first, the posts within a figure's move whose ground could be worth more than `floor`.
void shortlist(const Outlook& outlook, const Soldier& self, const Purpose& purpose, int floor,
               std::vector<Hope>& hopes);

}  // namespace grapeshot::muskets
