#include "games/riverbluff/measure/aiming.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "games/riverbluff/tactics/tactics.hpp"
#include "table/polygon.hpp"

namespace grapeshot::riverbluff {
namespace {

using planning::Duty;
using planning::Errand;
using planning::Leg;

// So many stay aboard when the rest go boarding, to keep the ship.
constexpr std::size_t ship_keepers = 2;
constexpr Length longest_swim = 12_in;
constexpr Length skirmish_radius = 8_in;
constexpr Length supporting_distance = 10_in;
constexpr Length two_moves_each = 24_in;
// Those whose weapons carry farther do more by shooting than by charging.
constexpr Length pistol_shot = 6_in;

Order move_to(const Situation& now, FigureIds figures, Point to) {
  return {.verb = verb::move, .figures = std::move(figures), .to = now.nearest_on_table(to)};
}

std::optional<Order> charge_nearest(const Situation& now, const FigureIds& party, const FigureIds& foes) {
  for (const FigureId foe : now.nearest_first(now.around(party, longest_move(now, party), foes), party)) {
    if (!chargers_at(now, party, foe).empty()) return Order{.verb = verb::charge, .figures = party, .target = foe};
  }
  return std::nullopt;
}

FigureIds boarding_party(const Situation& now, VesselId id, const FigureIds& party) {
  if (now.is_boat(id) || now[id].condition != Condition::sound || now[id].side != now.state.acting) return party;
  const FigureIds hands = now.crew_of(id);
  if (hands.size() <= ship_keepers) return {};
  return those(party, [&](FigureId figure) { return figure < hands[hands.size() - ship_keepers]; });
}

std::optional<Order> fight_on_deck(const Situation& now, VesselId id, const FigureIds& party) {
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
  return std::nullopt;
}

/// A ship that cannot come alongside puts them over the rail.
std::optional<Order> lead_aboard(const Situation& now, VesselId id, const FigureIds& party, const Errand* errand) {
  const bool is_ashore = is_beached(now, id);
  if (errand != nullptr && errand->leg == Leg::walk && !errand->arrived && !errand->figure)
    return move_to(now, party, errand->goal);
  const bool has_guns_to_serve = errand != nullptr && errand->figure && !now.is_boat(id) && !now[id].guns.empty();
  if (errand != nullptr && errand->leg == Leg::land && (is_ashore || (!now.is_boat(id) && !has_guns_to_serve))) {
    Order order = move_to(now, party, errand->goal);
    if (!is_ashore) order.choice = swim_choice;
    return order;
  }
  const bool has_nowhere_to_sail =
      errand == nullptr || (errand->duty == Duty::hunt && errand->prize && now.is_boat(id) && !quarry_of(now, id));
  if (!is_ashore || (!has_nowhere_to_sail && now[id].condition == Condition::sound)) return std::nullopt;
  const auto enemy = now.nearest_to(party.front(), enemies_ashore(now, now.state.acting));
  return enemy ? std::optional{move_to(now, party, now[*enemy].at)} : std::nullopt;
}

std::optional<Order> lead_swimmers(const Situation& now, const FigureIds& party, const Errand* errand) {
  const Point here = now.middle_of(party);
  if (errand != nullptr && errand->walks && errand->leg == Leg::walk) return move_to(now, party, errand->goal);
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

bool serves_a_battery(const Situation& now, FigureId figure) {
  return std::ranges::any_of(now.fleet(now[figure].side),
                             [&](VesselId id) { return now.is_battery(id) && among(now.crew_of(id), figure); });
}

/// Those with long guns stand and shoot, if they are outnumbered two to one.
bool would_charge(const Situation& now, const FigureIds& party) {
  const auto shoots_well = [&](FigureId id) {
    const auto weapon = longest_weapon(now, id);
    return weapon && like(*weapon) == Weapon::musket && like(now.profile(id).troops) != Troops::natives;
  };
  if (2 * std::ranges::count_if(party, shoots_well) <= std::ssize(party)) return true;
  const Base here{now.middle_of(party)};
  const FigureIds near = now.standing([&](FigureId id) { return within(now[id].base(), here, skirmish_radius); });
  const auto friends =
      std::ranges::count_if(near, [&](FigureId id) { return now.are_friends(now[id].side, now.state.acting); });
  return 2 * friends >= std::ssize(near) - friends;
}

/// Nobody else gets in before the loot does. They swim out to a boat that lies off the bank.
Order embark(const Situation& now, const FigureIds& party, const Errand& errand) {
  const bool has_loot = errand.duty == Duty::carry && !errand.runners.empty();
  const FigureIds first = has_loot ? those(errand.runners, [&](FigureId id) { return among(party, id); }) : party;
  if (first.empty()) return move_to(now, party, now[errand.runners.front()].at);
  Order order = move_to(now, first, errand.to);
  if (errand.ferry && now.is_boat(*errand.ferry) && !is_beached(now, *errand.ferry)) order.choice = swim_choice;
  return order;
}

/// Those who are to hold an area leave it to charge only while there is time to come back.
FigureIds foes_to_charge(const Situation& now, const Errand* errand) {
  FigureIds foes = now.enemies_of(now.state.acting);
  if (errand == nullptr) return foes;
  if (errand->duty == Duty::leave || (errand->duty == Duty::carry && errand->leg == Leg::embark)) return {};
  if (errand->duty != Duty::hold || (!errand->is_late && !errand->arrived)) return foes;
  return those(std::move(foes),
               [&](FigureId id) { return distance(now[id].at, nearest_in(errand->area->points, now[id].at)) <= 1_in; });
}

/// While the errand can wait, they first fall on an enemy close by who is no stronger, and would dispute it.
std::optional<FigureId> enemy_to_beat_first(const Situation& now, const FigureIds& party, const Errand& errand) {
  if (errand.is_late || errand.duty == Duty::leave || errand.leg != Leg::walk || now.directive != nullptr)
    return std::nullopt;
  const SideId side = now.state.acting;
  const FigureIds enemies = now.around(party, two_moves_each, enemies_ashore(now, side));
  if (enemies.empty() || now.around(party, supporting_distance, now.of_side(side)).size() < enemies.size())
    return std::nullopt;
  const auto nearest = now.nearest_to(party.front(), enemies);
  const bool is_across_water =
      region_at(now.terrain(), now[*nearest].at) != region_at(now.terrain(), now[party.front()].at);
  return is_across_water ? std::nullopt : nearest;
}

std::optional<Order> lead_ashore(const Situation& now, FigureIds party, const Errand* errand) {
  party = those(party, [&](FigureId id) { return !serves_a_battery(now, id); });
  if (party.empty()) return std::nullopt;
  const bool charges = would_charge(now, party);
  const FigureIds blades = those(party, [&](FigureId id) {
    const auto weapon = longest_weapon(now, id);
    return !weapon || now.tables().weapons[*weapon].range <= pistol_shot;
  });
  if (auto charge =
          charges && !blades.empty() ? charge_nearest(now, blades, foes_to_charge(now, errand)) : std::nullopt)
    return charge;
  if (errand == nullptr) return std::nullopt;
  if (const auto enemy = enemy_to_beat_first(now, party, *errand)) return move_to(now, party, now[*enemy].at);
  if (const auto ground = better_ground(now, *errand, party))
    return ground == now.middle_of(party) ? std::nullopt : std::optional{move_to(now, party, *ground)};
  if (errand->arrived) return std::nullopt;
  if (errand->leg == Leg::embark) return embark(now, party, *errand);
  if (errand->duty == Duty::carry && !errand->runners.empty())
    return move_to(now, party, toward(now[errand->runners.front()].at, errand->to, -2_in));
  if (errand->duty == Duty::hunt && !charges && !in_sights(now, party, now.enemies_of(now.state.acting)).empty())
    return std::nullopt;
  if (errand->duty != Duty::hunt || !errand->prize) return move_to(now, party, errand->to);
  const auto enemy = now.nearest_to(party.front(), enemies_ashore(now, now.state.acting));
  return enemy ? std::optional{move_to(now, party, now[*enemy].at)} : std::nullopt;
}

std::optional<Order> lead_party(const Situation& now, const FigureIds& party, const Errand* errand) {
  const Figure& first = now[party.front()];
  const auto deck = first.vessel();
  if (!deck) return first.swimming ? lead_swimmers(now, party, errand) : lead_ashore(now, party, errand);
  if (auto order = fight_on_deck(now, *deck, party)) return order;
  return lead_aboard(now, *deck, party, errand);
}

bool moves_anybody(const Situation& now, Order order) {
  order.side = now.state.acting;
  const auto plan = Orders::plan(now, order);
  const auto moves = [](const Stride& stride) { return stride.route.goes_anywhere(); };
  return plan && std::ranges::any_of(std::get<March>(*plan).strides, moves);
}

}  // namespace

std::optional<Order> lead_figures(const Situation& now, SideId side) {
  FigureIds waiting = movers_of(now, side);
  if (waiting.empty()) return std::nullopt;
  const Position position = now;
  const std::vector<Errand> errands = planning::errands_of(position, side, now.abilities());
  for (const Errand& errand : errands) {
    for (Order& order : planning::dashes_for(position, errand, waiting)) {
      if (moves_anybody(now, order)) return std::move(order);
    }
  }
  while (!waiting.empty()) {
    const FigureId first = waiting.front();
    const auto deck = now[first].vessel();
    const Errand* errand = planning::errand_for(errands, first);
    const FigureIds party = those(waiting, [&](FigureId id) {
      if (now[id].vessel() != deck || now[id].swimming != now[first].swimming) return false;
      return deck || (errand != nullptr ? among(errand->figures, id) : now.profile(id).crew == now.profile(first).crew);
    });
    if (auto order = lead_party(now, party, errand); order && moves_anybody(now, *order)) return order;
    std::erase_if(waiting, [&](FigureId id) { return among(party, id); });
  }
  return std::nullopt;
}

}  // namespace grapeshot::riverbluff
