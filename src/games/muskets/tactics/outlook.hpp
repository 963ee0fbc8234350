#pragma once

#include "bots/planning/errands.hpp"
#include "games/muskets/measure/measure.hpp"
#include "protocol/order.hpp"

namespace grapeshot::muskets {

constexpr Length shortest_move = 0.5_in;

/// An order, and what the bot hopes to gain by it. Worth is in thousandths of a figure.
struct Choice {
  Order order;
  int gain = 0;
};

/// What the enemy can do to a figure at some place.
struct Exposure {
  int reactions = 0;  ///< The cost of acting there.
  int threat = 0;     ///< The cost of the best attack on it in their turn.
  bool has_target = false;
};

/// A figure on the table, with what the bot would otherwise ask about it again and again.
struct Soldier : Stance {
  Weapon weapon = Weapon::musket;
  Length reach;
  bool armoured = false;
  bool mounted = false;
  bool may_attack = false;
  bool suppressed = false;
  int worth = 0;                      ///< Of hitting it.
  std::optional<std::uint16_t> post;  ///< The one that stands for the ground that it is on.
  bool at_post = false;               ///< It is exactly there.
  bool firing = false;                ///< One of its own that has an enemy in range and sight.

  /// It has just its post's view.
  bool is_posted() const { return at_post && !mounted; }
};

/// The position as the active side's bot weighs it.
class Outlook {
 public:
  explicit Outlook(const Situation& situation);

  const Situation& now;
  std::vector<Soldier> friends, enemies;  ///< Its team-mates' figures are among its friends.
  std::vector<planning::Errand> errands;  ///< Empty until they are wanted.
  /// The percentage of a risk that it heeds.
  int caution = 100;
  /// Whether it would win if nothing changed from now to the end.
  bool is_ahead = false;

  /// `Situation::is_led`, for one of its own.
  bool is_led(FigureId id, const Base& base) const { return is_near_one(leaders_, id, base); }
  /// One of its own as it would be after going `length` to there.
  Soldier moved(Soldier own, Point to, Length length) const;
  Exposure exposure_of(const Soldier& own) const;
  int heeded(int risk) const { return risk * caution / 100; }

  /// The attack with most to gain; otherwise no gain. It also notes who is `firing`.
  Choice best_attack();

 private:
  struct Backing {
    int chance = 0;
    int supporters = 0;
  };

  /// One of its own that could attack some enemy.
  struct Bearing {
    const Soldier* own = nullptr;
    bool cover = false;
    int risk = 0;
  };

  /// The least exposed first.
  void find_bearings(const Soldier& enemy, std::vector<Bearing>& bearings);
  bool is_near_one(const std::vector<Stance>& leaders, FigureId id, const Base& base) const {
    const Length near = now.tables().near();
    bool is_near = false;
    for (const Stance& leader : leaders) is_near |= within(base, leader.base, near) && leader.id != id;
    return is_near;
  }
  /// With as many of its possible supporters as make it likelier.
  Backing best_backing(int needed_alone, int supporters) const;
  /// How the enemy looks to one that has it in range.
  View view_from(const Soldier& own, const Soldier& enemy) const;
  Exposure reckon_exposure(const Soldier& own) const;

  std::vector<Stance> leaders_;
  std::uint64_t opposition_ = 0;  ///< A serial number that stays the same while the enemies do.
};

/// advance.cpp. A move that gains at least `least`, by whoever should move next; otherwise no gain.
Choice next_move(const Outlook& outlook, int least);
/// crossing.cpp. Into a boat, over the water or out again, for those whose errand lies that way.
std::optional<Order> next_crossing(const Outlook& outlook);

/// How pressing a move straight for an errand's goal must be, since it heeds no risk.
enum class Need : std::uint8_t { to_arrive, to_be_in_time, to_get_on };
/// dashes.cpp
std::optional<Order> next_dash(const Outlook& outlook, const Position& position, Need need);

/// dashes.cpp. For a side that will lose unless it finds the enemy.
std::optional<Order> hunt(const Outlook& outlook);

}  // namespace grapeshot::muskets
