#include "base/lists.hpp"
#include "table/last_plan.hpp"
#include "table/moves.hpp"
#include "table/paths.hpp"
#include "table/search.hpp"
#include "table/slots.hpp"

namespace grapeshot {
namespace {

using geometry::AnchoredTether;
using geometry::Search;
using geometry::Slot;
using geometry::Walker;
using geometry::Way;

// The cost added to a slot that touches an enemy who is not a target, so that any other slot is preferred.
constexpr Length bystander_penalty = 1000_in;

struct Target {
  Piece piece;
  std::optional<Point> first_slot;
};

struct Charger {
  const Mover* mover;
  Piece piece;
  Length nearest;  ///< Its gap to the nearest target.
  std::optional<Search> search;
  Way way;
  bool engaged = false;
  bool fixed = false;  ///< It will not give up its slot.
  bool asked = false;  ///< Whether it has been asked to give up its slot since anybody last found one.
  /// `Charge::openings_` when it last found no free slot. It can find none until that has risen.
  int found_none_at = -1;
  Points out_of_reach;  ///< Friends' slots that it has no way to.
};

struct Choice {
  Length score = geometry::unlimited;
  Way way;
  Target* target = nullptr;
};

// T6. Chargers move one at a time, so those yet to move are in the way like anybody else.
class Charge {
 public:
  Charge(const Crowd& crowd, std::span<const Mover> movers, std::span<const FigureId> targets,
         std::optional<Tether> tether)
      : crowd_{geometry::in_sight_of(crowd, movers, tether)}, tether_{tether} {
    targets_.reserve(targets.size());
    for (const FigureId id : targets) targets_.push_back({crowd.piece(id)});
    const SideId side = crowd.piece(movers.front().id).side;
    for (const Piece& piece : crowd_.pieces()) {
      if (piece.side != side && !among(targets, piece.id)) bystanders_.push_back(piece);
    }
    chargers_.reserve(movers.size());
    for (const Mover& mover : movers) enlist(mover);
    for (Charger& charger : chargers_) order_.push_back(&charger);
    std::ranges::sort(order_, {}, [&](const Charger* one) { return std::tuple{!is_anchor(*one), one->nearest, one}; });
  }

  bool can_engage() {
    if (anybody_engaged()) return true;
    return std::ranges::any_of(order_, [&](Charger* charger) {
      if (has_a_slot(*charger)) return true;
      if (is_anchor(*charger)) bring_up_anchor(*charger);
      return false;
    });
  }

  void carry_out() {
    for (Charger* charger : order_) {
      if (charger->engaged) continue;
      if (engage(*charger)) {
        for (Charger& other : chargers_) other.asked = false;
      } else if (is_anchor(*charger)) {
        bring_up_anchor(*charger);
      }
    }
    for (Charger* charger : order_) {
      if (!charger->engaged && !is_anchor(*charger) && anybody_engaged()) close_up(*charger);
    }
  }

  std::vector<Route> routes() const {
    const bool goes_in = anybody_engaged();
    std::vector<Route> routes;
    routes.reserve(chargers_.size());
    for (const Charger& charger : chargers_) {
      routes.push_back(goes_in ? route_along(charger.way) : Route{.points = {charger.piece.base.centre}});
    }
    return routes;
  }

 private:
  void enlist(const Mover& mover) {
    Charger& charger = chargers_.emplace_back();
    charger.mover = &mover;
    charger.piece = crowd_.piece(mover.id);
    charger.way = {{.at = charger.piece.base.centre}};
    charger.nearest = gap(charger.piece.base, nearest_target(charger));
    charger.engaged = charger.nearest <= contact_gap && std::ranges::any_of(targets_, [&](const Target& target) {
                        return touching(crowd_.terrain(), charger.piece.base, target.piece.base);
                      });
    charger.fixed = charger.engaged || is_anchor(charger);
  }

  bool is_anchor(const Charger& charger) const { return tether_ && tether_->anchor == charger.piece.id; }
  bool anybody_engaged() const { return std::ranges::any_of(chargers_, &Charger::engaged); }

  const Base& nearest_target(const Charger& charger) const {
    const auto away = [&](const Target& target) {
      return squared_distance(target.piece.base.centre, charger.piece.base.centre);
    };
    return std::ranges::min_element(targets_, {}, away)->piece.base;
  }

  static bool might_reach(const Charger& charger, const Target& target) {
    return within(charger.piece.base, target.piece.base, charger.mover->allowance + contact_gap);
  }

  std::optional<AnchoredTether> anchored_tether_of(const Charger& charger) const {
    if (!tether_ || is_anchor(charger)) return std::nullopt;
    return AnchoredTether{crowd_.piece(tether_->anchor).base, tether_->length};
  }

  Search& search_for(Charger& charger) const {
    if (charger.search) return *charger.search;
    geometry::Goals goals;
    for (const Target& target : targets_) {
      if (!might_reach(charger, target)) continue;
      goals.centres.push_back(target.piece.base.centre);
      goals.radius = std::max(goals.radius, target.piece.base.radius + charger.piece.base.radius + contact_gap);
    }
    const Mover& mover = *charger.mover;
    return charger.search.emplace(Walker{crowd_, charger.piece, mover.gait, mover.allowance + geometry::foresight},
                                  std::move(goals), mover.allowance);
  }

  // Whether a charger may end at this place, which is already known to overlap nobody.
  bool may_take(Charger& charger, Point at, const Target& target) const {
    const Base there{at, charger.piece.base.radius};
    const auto anchored = anchored_tether_of(charger);
    return (!anchored || anchored->holds(there)) &&
           crowd_.terrain().chart().can_stand(there, charger.mover->gait.swims) &&
           touching(crowd_.terrain(), there, target.piece.base);
  }

  geometry::Slots vacant_slots(const Target& target, const Charger& charger, Length to_beat) const {
    boost::container::small_vector<Base, 16> taken;
    for (const Piece& other : crowd_.pieces()) {
      const bool is_near = within(target.piece.base, other.base, (charger.piece.base.radius + contact_gap) * 2);
      if (is_near && other.id != charger.piece.id) taken.push_back(other.base);
    }
    return geometry::slots_round(target.piece.base, target.first_slot, charger.piece.base, charger.mover->allowance,
                                 {taken.data(), taken.size()}, to_beat);
  }

  bool touches_bystander(const Charger& charger, Point at) const {
    return std::ranges::any_of(bystanders_, [&](const Piece& other) {
      return touching(crowd_.terrain(), {at, charger.piece.base.radius}, other.base);
    });
  }

  bool has_a_slot(Charger& charger) const {
    return std::ranges::any_of(targets_, [&](const Target& target) {
      if (!might_reach(charger, target)) return false;
      const auto can_take = [&](Point at) { return may_take(charger, at, target) && search_for(charger).way_to(at); };
      const Point ahead = geometry::straight_slot(target.piece.base, charger.piece.base, charger.mover->allowance);
      if (crowd_.is_vacant({charger.piece.id, charger.piece.side, {ahead, charger.piece.base.radius}}) &&
          can_take(ahead)) {
        return true;
      }
      return std::ranges::any_of(vacant_slots(target, charger, geometry::unlimited), can_take, &Slot::at);
    });
  }

  void consider(Charger& charger, Target& target, Choice& best) const {
    for (const Slot& slot : vacant_slots(target, charger, best.score)) {
      if (slot.least >= best.score) return;
      if (!may_take(charger, slot.at, target)) continue;
      const Length penalty = slot.penalty + (touches_bystander(charger, slot.at) ? bystander_penalty : 0_in);
      if (auto way = search_for(charger).way_to(slot.at, best.score - penalty - geometry::hair)) {
        best = {way->back().cost + penalty, *way, &target};
        search_for(charger).lower_limit(best.score);
      }
    }
  }

  bool take_best_slot(Charger& charger) {
    if (charger.found_none_at == openings_) return false;
    boost::container::small_vector<std::pair<Length, Target*>, 16> nearest_first;
    for (Target& target : targets_) {
      if (might_reach(charger, target)) nearest_first.emplace_back(gap(charger.piece.base, target.piece.base), &target);
    }
    std::ranges::sort(nearest_first);
    Choice best;
    for (const auto& [away, target] : nearest_first) {
      // A later target must be nearer by more than rounding could make it.
      if (away - (geometry::snug / 2) >= best.score) break;
      consider(charger, *target, best);
    }
    if (best.target == nullptr) {
      charger.found_none_at = openings_;
      return false;
    }
    // Discard the search: its limit has been lowered, and the charger may later need to look farther.
    charger.search.reset();
    if (!best.target->first_slot) {
      best.target->first_slot = best.way.back().at;
      ++openings_;
    }
    go(charger, best.way);
    return true;
  }

  // A free slot, or else the slot of a friend who can reach another: the augmenting path of a maximum matching.
  bool engage(Charger& charger) {
    if (charger.nearest > charger.mover->allowance + contact_gap) return false;
    if (!take_best_slot(charger) && !take_friends_slot(charger)) return false;
    charger.engaged = true;
    return true;
  }

  bool take_friends_slot(Charger& charger) {
    for (Charger* other : order_) {
      if (!other->engaged || other->fixed || other->asked || other == &charger) continue;
      if (other->piece.base.radius != charger.piece.base.radius) continue;
      const Point slot = other->way.back().at;
      if (among(charger.out_of_reach, slot)) continue;
      const auto way = search_for(charger).way_to(slot);
      if (!way) {
        charger.out_of_reach.push_back(slot);
        continue;
      }
      other->asked = true;
      const Way before = charger.way;
      go(charger, *way);
      if (engage(*other)) return true;
      go(charger, before);
    }
    return false;
  }

  // The others must end near the anchor, so it moves first, and leaves them room to get at the targets.
  void bring_up_anchor(Charger& anchor) {
    const auto might_charge = [&](const Charger& charger) {
      return charger.engaged || (&charger != &anchor && charger.nearest <= charger.mover->allowance + contact_gap);
    };
    if (std::ranges::none_of(chargers_, might_charge)) return;
    const Walker walker = geometry::walker_for(crowd_, *anchor.mover);
    const geometry::Suits leaves_room = [&](Point point) {
      return std::ranges::none_of(targets_, [&](const Target& target) {
        return within(walker.base_at(point), target.piece.base, (walker.radius() * 2) + contact_gap);
      });
    };
    const Length allowance = anchor.mover->allowance;
    const Way whole = path_finder_.way_toward(walker, goal_near(walker, nearest_target(anchor).centre));
    if (const auto way = back_along(walker, walker.cut(whole, allowance), contact_gap, leaves_room)) {
      go(anchor, settle(walker, *way, allowance, crowd_, leaves_room));
    }
  }

  void close_up(Charger& charger) {
    const Point start = charger.piece.base.centre;
    const Charger& leader = *std::ranges::min_element(chargers_, {}, [&](const Charger& other) {
      return std::pair{!other.engaged, squared_distance(other.way.back().at, start)};
    });
    const Walker walker = geometry::walker_for(crowd_, *charger.mover);
    const Way way = path_finder_.way_toward(walker, goal_near(walker, leader.way.back().at));
    go(charger, advance(walker, way, charger.mover->allowance, crowd_, anchored_tether_of(charger)));
  }

  void go(Charger& charger, const Way& way) {
    const bool stood_in_a_slot =
        charger.way.size() == 1 && charger.nearest <= (charger.piece.base.radius + contact_gap) * 2;
    if (stood_in_a_slot || is_anchor(charger)) ++openings_;
    charger.way = way;
    crowd_.place(charger.piece.id, way.back().at);
  }

  Crowd crowd_;
  std::optional<Tether> tether_;
  std::vector<Target> targets_;
  std::vector<Piece> bystanders_;  ///< The enemies who are not targets.
  std::vector<Charger> chargers_;
  boost::container::small_vector<Charger*, 16> order_;
  geometry::GroupPathFinder path_finder_;
  int openings_ = 0;  ///< How many changes there have been that could have made a new slot.
};

bool within_a_straight_run(const Crowd& crowd, std::span<const Mover> movers, std::span<const FigureId> targets) {
  boost::container::small_vector<Base, 16> bases;
  for (const FigureId target : targets) bases.push_back(crowd.piece(target).base);
  return std::ranges::any_of(movers, [&](const Mover& mover) {
    const Base& base = crowd.piece(mover.id).base;
    return std::ranges::any_of(bases,
                               [&](const Base& target) { return within(base, target, mover.allowance + contact_gap); });
  });
}

}  // namespace

std::vector<Route> charge_group(Crowd& crowd, std::span<const Mover> movers, std::span<const FigureId> targets,
                                std::optional<Tether> tether) {
  std::vector<Route> routes;
  if (!within_a_straight_run(crowd, movers, targets)) {
    for (const Mover& mover : movers) routes.push_back({.points = {crowd.piece(mover.id).base.centre}});
    return routes;
  }
  routes = geometry::planned_once({crowd, movers, targets, {}, tether}, [&] {
    Charge charge{crowd, movers, targets, tether};
    charge.carry_out();
    return charge.routes();
  });
  for (std::size_t index = 0; index < movers.size(); ++index) crowd.place(movers[index].id, routes[index].end());
  return routes;
}

bool can_charge(const Crowd& crowd, std::span<const Mover> movers, std::span<const FigureId> targets,
                std::optional<Tether> tether) {
  return within_a_straight_run(crowd, movers, targets) && Charge{crowd, movers, targets, tether}.can_engage();
}

}  // namespace grapeshot
