#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "games/riverbluff/tactics/tactics.hpp"

namespace grapeshot::riverbluff {
namespace {

// So many stay aboard when the rest go boarding, to keep the ship.
constexpr std::size_t ship_keepers = 2;
constexpr Length longest_swim = 12_in;
constexpr Length skirmish_radius = 8_in;

Order move_to(const Situation& now, FigureIds figures, Point to) {
  return {.verb = verb::move, .figures = std::move(figures), .to = now.nearest_on_table(to)};
}

std::optional<Order> charge_nearest(const Situation& now, const FigureIds& party, const FigureIds& foes) {
  for (const FigureId foe : now.nearest_first(now.around(party, longest_move(now, party), foes), party)) {
    if (!chargers_at(now, party, foe).empty()) return Order{.verb = verb::charge, .figures = party, .target = foe};
  }
  return std::nullopt;
}

std::optional<Point> nearest_loot(const Situation& now, SideId side, Point from) {
  const auto loot = least(loot_wanted(now, side), [&](std::size_t thing) {
    return std::pair{now.is_cart(thing), squared_distance(now.where_lies(thing), from)};
  });
  return loot ? std::optional{now.where_lies(*loot)} : std::nullopt;
}

FigureIds boarding_party(const Situation& now, VesselId id, const FigureIds& party) {
  if (now.is_boat(id) || now[id].condition != Condition::sound || now[id].side != now.state.acting) return party;
  const FigureIds hands = now.crew_of(id);
  if (hands.size() <= ship_keepers) return {};
  return those(party, [&](FigureId figure) { return figure < hands[hands.size() - ship_keepers]; });
}

std::optional<Order> lead_aboard(const Situation& now, VesselId id, const FigureIds& party) {
  const SideId side = now.state.acting;
  const FigureIds enemies = now.enemies_of(side);
  if (auto repel = charge_nearest(now, party, now.on_deck_of(enemies, id))) return repel;
  const bool sinking = now[id].condition == Condition::sinking;
  const bool is_bold = holds_its_own(now, side, raft_of(now, id)) && !bearer_aboard(now, id);
  for (const VesselId other : boarding_targets(now, id)) {
    const bool is_hostile =
        !now.on_deck_of(enemies, other).empty() ||
        (now.are_enemies(now[other].side, side) && now.aboard(other).empty() && !now.is_boat(other));
    // A ship that merely touches might sail off with the boarders.
    const bool will_stay = now.is_boat(id) || !now.grappled_to(other).empty() || now.crew_of(other).empty();
    const FigureIds boarders = boarding_party(now, id, party);
    if (now[other].condition == Condition::sound && !boarders.empty() &&
        (sinking || (is_bold && is_hostile && will_stay))) {
      return Order{.verb = verb::board, .figures = boarders, .vessel = id, .target_vessel = other};
    }
  }
  if (!is_beached(now, id) || (bearer_aboard(now, id) && !sinking)) return std::nullopt;
  if (const auto loot = nearest_loot(now, side, now[id].hull.centre)) return move_to(now, party, *loot);
  const auto enemy = now.nearest_to(party.front(), enemies_ashore(now, side));
  return enemy ? std::optional{move_to(now, party, now[*enemy].at)} : std::nullopt;
}

std::optional<Order> lead_swimmers(const Situation& now, const FigureIds& party) {
  const Point here = now.middle_of(party);
  const auto is_suitable = [&](VesselId id) {
    return now[id].condition == Condition::sound && gap(now[id].hull, Base{here}) <= longest_swim &&
           free_place_nearest(now, id, here);
  };
  const auto refuge = least(those(now.afloat(), is_suitable), [&](VesselId id) {
    return std::pair{now.are_enemies(now[id].side, now.state.acting), squared_distance(now[id].hull.centre, here)};
  });
  if (refuge) return move_to(now, party, now[*refuge].hull.centre);
  const auto landsman = now.nearest_to(party.front(), now.standing([&](FigureId id) { return now[id].is_ashore(); }));
  return landsman ? std::optional{move_to(now, party, now[*landsman].at)} : std::nullopt;
}

/// A bearer goes straight to his goal if it is on land. Otherwise he makes for a boat, with enough others to row it.
std::optional<Order> lead_bearer(const Situation& now, FigureId bearer, FigureIds party) {
  const Point goal = *goal_for_load(now, bearer);
  if (now.terrain().ground_at(goal) != TerrainKind::deep_water) {
    return among(party, bearer) ? std::optional{move_to(now, {bearer}, goal)} : std::nullopt;
  }
  const auto is_suitable = [&](VesselId id) {
    return now[bearer].vessel() == id
               ? is_beached(now, id) && free_place_nearest(now, id, goal)
               : !now[bearer].berth && now[id].condition == Condition::sound && is_beached(now, id);
  };
  const auto boat = least(those(now.afloat(), is_suitable),
                          [&](VesselId id) { return squared_distance(now[id].hull.centre, now[bearer].at); });
  if (!boat) return std::nullopt;
  if (among(party, bearer)) return move_to(now, {bearer}, now[*boat].hull.centre);
  // Nobody else gets in before the loot does.
  return move_to(now, std::move(party), now[bearer].berth ? now[*boat].hull.centre : now[bearer].at);
}

bool serves_a_battery(const Situation& now, FigureId figure) {
  return std::ranges::any_of(now.fleet(now[figure].side),
                             [&](VesselId id) { return now.is_battery(id) && among(now.crew_of(id), figure); });
}

/// Those with long guns stand and shoot, unless they have the numbers.
bool would_charge(const Situation& now, const FigureIds& party) {
  const auto shoots_well = [&](FigureId id) {
    const auto weapon = longest_weapon(now, id);
    return weapon && like(*weapon) == Weapon::musket && like(now.profile(id).troops) != Troops::natives;
  };
  const Base here{now.middle_of(party)};
  const auto is_near = [&](FigureId id) { return within(now[id].base(), here, skirmish_radius); };
  return 2 * std::ranges::count_if(party, shoots_well) <= std::ssize(party) ||
         std::ranges::count_if(now.enemies_of(now.state.acting), is_near) < std::ssize(party);
}

/// A party that `stays` will charge, but not wander off.
std::optional<Order> lead_ashore(const Situation& now, FigureIds party, bool stays) {
  const SideId side = now.state.acting;
  const CrewId crew = now.profile(party.front()).crew;
  for (const Thing& thing : now.state.progress.things) {
    if (!thing.bearer || now.profile(*thing.bearer).crew != crew || !goal_for_load(now, *thing.bearer)) continue;
    if (auto order = lead_bearer(now, *thing.bearer, party)) return order;
  }
  party = those(party, [&](FigureId id) { return !serves_a_battery(now, id); });
  if (party.empty()) return std::nullopt;
  if (would_charge(now, party)) {
    if (auto charge = charge_nearest(now, party, now.enemies_of(side))) return charge;
  }
  if (stays) return std::nullopt;
  const FigureIds enemies = enemies_ashore(now, side);
  const auto loot = now.profile(party.front()).mounted ? std::nullopt : nearest_loot(now, side, now.middle_of(party));
  if (loot && now.terrain().ground_at(*loot) != TerrainKind::deep_water) return move_to(now, party, *loot);
  if (enemies.empty() || (!would_charge(now, party) && !in_sights(now, party, enemies).empty())) return std::nullopt;
  return move_to(now, party, now[*now.nearest_to(party.front(), enemies)].at);
}

bool moves_anybody(const Situation& now, Order order) {
  order.side = now.state.acting;
  const auto plan = Orders::plan(now, order);
  const auto moves = [](const Stride& stride) { return stride.route.goes_anywhere(); };
  return plan && std::ranges::any_of(std::get<March>(*plan).strides, moves);
}

/// Those aboard go on foot only to a place on their own deck, or to one ashore once they can land.
std::optional<Order> run_errand(const Situation& now, const Errand& errand, const FigureIds& movers) {
  const FigureIds walkers = those(movers, [&](FigureId id) {
    const auto deck = now[id].vessel();
    if (!deck) return !now[id].swimming && !serves_a_battery(now, id);
    return vessel_at(now, errand.to) == deck || (is_beached(now, *deck) && now.terrain().can_stand({errand.to, 0_in}));
  });
  for (Order& order : moves_for(now, errand, walkers)) {
    if (moves_anybody(now, order)) return std::move(order);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Order> lead_figures(const Situation& now, SideId side) {
  FigureIds waiting = movers_of(now, side);
  const std::vector<Errand> errands = errands_for(now, side);
  for (const Errand& errand : errands) {
    if (auto order = run_errand(now, errand, waiting)) return order;
  }
  while (!waiting.empty()) {
    const FigureId first = waiting.front();
    const auto deck = now[first].vessel();
    const FigureIds party = those(waiting, [&](FigureId id) {
      return now[id].vessel() == deck && now[id].swimming == now[first].swimming &&
             (deck || now.profile(id).crew == now.profile(first).crew);
    });
    const bool stays = std::ranges::any_of(
        errands, [&](const Errand& it) { return it.arrived && it.force == now.profile(first).crew; });
    const auto off_deck = [&] {
      return now[first].swimming ? lead_swimmers(now, party) : lead_ashore(now, party, stays);
    };
    auto order = deck ? lead_aboard(now, *deck, party) : off_deck();
    if (order && moves_anybody(now, *order)) return order;
    std::erase_if(waiting, [&](FigureId id) { return among(party, id); });
  }
  return std::nullopt;
}

}  // namespace grapeshot::riverbluff
