#include "games/ashore/measure/moving.hpp"

#include <algorithm>

#include "games/ashore/measure/aiming.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/restrictions.hpp"
#include "games/ashore/resolve/stride.hpp"
#include "table/bounds.hpp"
#include "table/itinerary.hpp"

namespace grapeshot::ashore {
namespace {

Length allowance(const Situation& now, FigureId id, Pace pace, bool rough) {
  Penalties penalties{.rough = rough, .shoots = now[id].card.shot, .lost_dice = now.is_laden(id) ? 1 : 0};
  if (now.is_character(id)) {
    penalties.lost_dice += now.crew_of(id).wounds.lost_dice;
    penalties.halvings = now.crew_of(id).wounds.halvings;
  }
  if (pace == Pace::keep_shot) penalties.shoots = true;
  if (pace == Pace::reload) ++penalties.halvings;
  return stride(now.state.move_roll, penalties);
}

/// The marchers, those whom they could touch, and those who could be touching them in turn.
FigureIds near_where_it_ends(const Situation& now, const March& march) {
  if (march.routes.empty()) return {};
  Bounds bounds{march.routes.front().end()};
  for (const Route& route : march.routes) bounds.take_in(route.end());
  for (const FigureId id : march.figures) bounds.take_in(now[id].at);
  bounds = bounds.grown(((Base{}.radius * 2) + contact_gap) * 2);
  return now.standing([&](FigureId id) { return bounds.holds(now[id].at); });
}

}  // namespace

bool gains_by(const Situation& now, FigureId id, Pace pace) {
  if (pace == Pace::full) return false;
  if (pace == Pace::keep_shot) return !is_empty(now, id) && can(now, id, Activity::shoot);
  return is_empty(now, id) && !now[id].card.shot && loading_of(now, id) == Loading::half_turn;
}

Length full_move(const Situation& now, FigureId id) { return allowance(now, id, Pace::full, false); }

Mover mover_of(const Situation& now, FigureId id, Pace pace) {
  if (!gains_by(now, id, pace)) pace = Pace::full;
  const Length clear = allowance(now, id, pace, false);
  return {id, clear, {.slow_cost = 1, .obstacle = 0_in, .toll = clear - allowance(now, id, pace, true)}};
}

std::vector<Mover> movers_of(const Situation& now, const FigureIds& figures, Pace pace) {
  std::vector<Mover> movers;
  movers.reserve(figures.size());
  for (const FigureId id : figures) movers.push_back(mover_of(now, id, pace));
  return movers;
}

bool has_time_to_shoot(const Situation& now, FigureId id) {
  const ThisCard& card = now[id].card;
  return card.went == 0_in || card.went <= allowance(now, id, Pace::keep_shot, card.hindered);
}

bool has_time_to_reload(const Situation& now, FigureId id) {
  const ThisCard& card = now[id].card;
  if (loading_of(now, id) == Loading::whole_turn) return card.went == 0_in && !card.shot;
  if (card.shot) return card.went == 0_in && !card.loaded_to_shoot;
  return card.went <= allowance(now, id, Pace::reload, card.hindered);
}

std::optional<Tether> tether_of(const Situation& now, CrewId crew) {
  const auto character = now[crew].character;
  if (!character || !now[*character].stands()) return std::nullopt;
  return Tether{*character, now.tables().moving.tether};
}

bool is_stray(const Situation& now, FigureId id) {
  const auto tether = tether_of(now, now[id].crew);
  return tether && !now.measure().may_be_within(now[id].base(), now[tether->anchor].base(), tether->length);
}

bool March::goes_anywhere() const { return std::ranges::any_of(routes, &Route::goes_anywhere); }

March march_to(const Situation& now, const FigureIds& figures, Point to, Pace pace, std::span<const Point> via) {
  Crowd crowd = now.crowd();
  return {figures, move_group_via(crowd, movers_of(now, figures, pace), via, to, tether_of(now, now.active())).routes};
}

March charge_at(const Situation& now, const FigureIds& figures, FigureId target) {
  Crowd crowd = now.crowd();
  const auto movers = movers_of(now, figures, Pace::full);
  // The chargers prefer the first of their targets.
  FigureIds targets = now.members_up(now[target].crew);
  std::ranges::stable_partition(targets, [&](FigureId id) { return id == target; });
  return {figures, charge_group(crowd, movers, targets, tether_of(now, now.active())), true, now[target].crew};
}

FigureIds charge_targets(const Situation& now, const FigureIds& figures) {
  const Crowd crowd = now.crowd();
  const auto movers = movers_of(now, figures, Pace::full);
  Length dash;
  for (const Mover& mover : movers) dash = std::max(dash, mover.allowance + contact_gap);
  FigureIds all;
  for (const CrewId crew : enemy_crews_near(now, figures, dash)) {
    const FigureIds targets = now.members_up(crew);
    if (!targets.empty() && can_charge(crowd, movers, targets, tether_of(now, now.active()))) {
      all.insert(all.end(), targets.begin(), targets.end());
    }
  }
  return all;
}

void take_places(const Situation& now, State& state, const March& march) {
  const FigureIds near = march.charge ? near_where_it_ends(now, march) : FigureIds{};
  const auto locked_with_one_near = [&](FigureId id) {
    return those(
        near, [&](FigureId other) { return in_contact(now[id].base(), now[other].base()) && locked(now, id, other); });
  };
  // Those who find no way keep their move, unless nobody does: then the order was to stand fast.
  const bool stand_fast = !march.goes_anywhere();
  if (march.charge && !stand_fast) state.crews[now.active().index()].has_charged = true;
  for (std::size_t i = 0; i < march.figures.size(); ++i) {
    const FigureId id = march.figures[i];
    const Route& route = march.routes[i];
    Figure& figure = state.figures[id.index()];
    figure.card.moved = stand_fast || route.goes_anywhere();
    figure.card.went = route.length;
    figure.card.hindered = route.hindered;
    figure.at = route.end();
    if (!march.charge) continue;
    for (const FigureId enemy : locked_with_one_near(id)) {
      figure.card.caught = true;
      if (locked_with_one_near(enemy).size() == 1) state.figures[enemy.index()].card.caught = true;
      state.crews[now[enemy].crew.index()].charged = true;
    }
  }
}

}  // namespace grapeshot::ashore
