#pragma once

#include "games/muskets/measure/aiming.hpp"
#include "protocol/order.hpp"

namespace grapeshot::muskets {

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
  Length reach;
  bool may_attack = false;
  bool suppressed = false;
  std::optional<std::size_t> post;  ///< The one that stands for the ground that it is on.
  bool is_posted = false;           ///< It is on foot and exactly there, so it has just that post's view.
};

/// The position as the active side's bot weighs it.
class Outlook {
 public:
  explicit Outlook(const Situation& situation);

  const Situation& now;
  std::vector<Soldier> friends, enemies;
  /// The percentage of a risk that it heeds.
  int caution = 100;
  /// Whether it would win if nothing changed from now to the end.
  bool is_ahead = false;

  /// By figure: those of its own that have an enemy in range and sight.
  std::vector<bool> firing;

  int worth_of_hitting(FigureId id) const { return now.fixed.homework.worth_of_hitting(now[id]); }
  /// `Situation::is_led`, for one of its own.
  bool is_led(FigureId id, const Base& base) const {
    return std::ranges::any_of(leaders_, [&](const Stance& leader) {
      return within(base, leader.base, now.tables().near()) && leader.id != id;
    });
  }
  Exposure exposure_of(const Stance& stance) const;
  /// Where it stands.
  const Exposure& present_exposure(const Stance& own) const;
  int heeded(int risk) const { return risk * caution / 100; }

  /// The attack with most to gain; otherwise no gain. It also notes who is `firing`.
  Choice best_attack();

 private:
  /// With as many of its possible supporters as make it likelier.
  int best_chance(Attack& attack, int supporters) const;
  bool bears(const Soldier& own, const Soldier& enemy) const;

  std::vector<Stance> leaders_;
  int per_supporter_;
  mutable std::vector<std::optional<Exposure>> present_exposures_;  ///< By figure.
};

/// advance.cpp. A move that gains at least `least`, by whoever should move next; otherwise no gain.
Choice next_move(const Outlook& outlook, int least);
/// advance.cpp. For a side that will lose unless it finds the enemy.
std::optional<Order> hunt(const Outlook& outlook);

}  // namespace grapeshot::muskets
