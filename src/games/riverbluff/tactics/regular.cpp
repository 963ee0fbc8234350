#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "games/riverbluff/tactics/tactics.hpp"

namespace grapeshot::riverbluff {
namespace {

bool wants_to_grapple(const Situation& now, VesselId id, VesselId target) {
  const SideId side = now[id].side;
  if (!among(vessel_targets(now, side), target) || (now.is_boat(target) && now.crew_of(target).empty())) return false;
  return has_figures_on(now, side, target) || would_board(now, id, target);
}

/// It holds on while there is a deck to win, and it has the numbers or has men over the rail. It never cuts lines
/// that it would throw again.
std::optional<Order> cut_loose(const Situation& now, VesselId id) {
  const SideId side = now[id].side;
  const FigureIds enemies = now.enemies_of(side);
  const bool has_the_numbers = holds_its_own(now, side, raft_of(now, id)) && !bearer_aboard(now, id);
  const auto is_worth_holding = [&](VesselId other) {
    const bool has_friends = has_figures_on(now, side, other);
    if (now[other].condition == Condition::sinking) return has_friends;
    if (now.are_friends(now[other].side, side)) return !now.on_deck_of(enemies, other).empty();
    return has_friends || (has_the_numbers && (!now.is_boat(other) || !now.aboard(other).empty())) ||
           wants_to_grapple(now, id, other);
  };
  if (std::ranges::any_of(now.grappled_to(id), is_worth_holding)) return std::nullopt;
  return Order{.verb = verb::ungrapple, .vessel = id};
}

std::optional<Order> throw_grapples(const Situation& now, VesselId id) {
  if (now.is_boat(id) && is_beached(now, id)) return std::nullopt;
  for (const VesselId target : grapple_targets(now, id)) {
    if (wants_to_grapple(now, id, target) && grapple_of(now, id, target).alongside)
      return Order{.verb = verb::grapple, .vessel = id, .target_vessel = target};
  }
  return std::nullopt;
}

/// High, to stop a ship that it means to board and that could outrun it. Otherwise low, which kills more.
Elevation elevation_for(const Situation& now, VesselId id, VesselId target) {
  const bool could_run =
      now.grappled_to(target).empty() && speed_of(now, target) >= speed_of(now, id) && speed_of(now, target) > 0_in;
  return could_run && would_board(now, id, target) ? Elevation::high : Elevation::low;
}

int weight_of(const Volley& volley) {
  int weight = 0;
  for (const Shot& shot : volley.shots) weight += shot.to_hit.sixths_of_a_hit();
  return weight;
}

std::optional<Order> fire_guns(const Situation& now, VesselId id) {
  std::optional<Order> best;
  int best_weight = 0;
  const auto consider = [&](const Volley& volley, const Order& order) {
    if (const int weight = weight_of(volley); weight > best_weight)
      std::tie(best_weight, best) = std::pair{weight, order};
  };
  if (now[id].guns.empty()) return best;
  for (const VesselId target : gun_targets(now, now[id].side)) {
    // A ship with nobody left to fight her is a prize for the taking.
    if (now.crew_of(target).empty()) continue;
    const Elevation elevation = elevation_for(now, id, target);
    consider(guns_at(now, id, target, elevation),
             {.verb = verb::fire, .choice = std::string{name_of(elevation)}, .vessel = id, .target_vessel = target});
  }
  for (const FigureId target : figure_targets(now, now[id].side)) {
    if (!now[target].swimming) consider(guns_at(now, id, target), {.verb = verb::fire, .target = target, .vessel = id});
  }
  return best;
}

std::optional<Order> fire_small_arms(const Situation& now, SideId side) {
  const FigureIds shooters = shooters_of(now, side);
  const auto shot = first_shot(now, shooters, figure_targets(now, side));
  if (!shot) return std::nullopt;
  const auto is_with_him = [&](FigureId id) { return now.profile(id).crew == now.profile(shot->firer).crew; };
  Order order{
      .verb = verb::shoot, .figures = those(shooters, is_with_him), .target_vessel = now[*shot->target].vessel()};
  if (!order.target_vessel) order.target = shot->target;
  return order;
}

std::optional<Order> first_of(const Situation& now, const VesselIds& vessels,
                              std::optional<Order> (*decide)(const Situation&, VesselId)) {
  for (const VesselId id : vessels) {
    if (auto order = decide(now, id)) return order;
  }
  return std::nullopt;
}

std::optional<Order> next_order(const Situation& now, SideId side) {
  switch (now.state.phase) {
    case Phase::ungrapple:
      return first_of(now, able_to_ungrapple(now), cut_loose);
    case Phase::move_ships:
      return first_of(now, able_to_sail(now), steer);
    case Phase::grapple:
      return first_of(now, able_to_grapple(now), throw_grapples);
    case Phase::move_figures:
      return lead_figures(now, side);
    default:
      const auto guns = first_of(now, now.fleet(side), fire_guns);
      return guns ? guns : fire_small_arms(now, side);
  }
}

}  // namespace

Order Orders::regular(const Situation& now, SideId side) {
  return next_order(now, side).value_or(Order{.verb = verb::end});
}

}  // namespace grapeshot::riverbluff
