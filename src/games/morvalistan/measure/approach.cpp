#include "games/morvalistan/measure/approach.hpp"

#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/measure/work.hpp"

namespace grapeshot::morvalistan {
namespace {

/// Others of the target's kind who are this near to it are targets too.
constexpr Length comrades_within = 4_in;
/// Figures that fall short of the target by no more than this still move with the rest.
constexpr Length followers_within = 2_in;

bool is_there_for_the_taking(const Situation& now, SideId side, FigureId id) {
  return !now[id].hold || (now[id].hold->by != side && now.measure().allows([&] { return !is_guarded(now, id); }));
}

// C40
bool would_follow(const Situation& now, SideId side, FigureId id) {
  const Role role = now.unit(id).role;
  if (is_livestock(role)) return false;
  if (now[id].hold) return true;
  const bool at_home = role == Role::villager || role == Role::child || role == Role::herder;
  return !is_combatant(role) && (!at_home || now.people(side) == People::local);
}

bool has_something_to_give(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  if (figure.hold) return !awaits_sacrifice(now, id);
  if (figure.burden) return bearers_needed(now, now[*figure.burden].kind) == 1;
  return std::ranges::count(now.state.items, id, &Item::bearer) > 0;
}

bool meets(const Situation& now, ContactAction action, FigureId id, FigureId target) {
  return is_attack(action) ? id != target && now.touch(id, target) : can_get_at(now, id, target);
}

/// Who might meet whom, as far as can be told without looking for paths.
struct Candidates {
  FigureIds targets;
  FigureIds present;  ///< In contact already.
  std::vector<Mover> movers;
};

std::optional<Candidates> candidates_for(const Situation& now, ContactAction action, const FigureIds& figures,
                                         FigureId target) {
  const SideId side = now[figures.front()].commander();
  const Figure& named = now[target];
  const auto is_risky = [&] {
    return std::ranges::any_of(now.enemies_of(side),
                               [&](FigureId id) { return now.is_near(id, target, comrades_within * 2); });
  };
  Candidates candidates;
  bool in_reach = false;
  for (const FigureId id : figures) {
    if (meets(now, action, id, target)) {
      candidates.present.push_back(id);
      in_reach = true;
      continue;
    }
    if (id == target || now[id].berth || named.berth || now[id].turn.moved) continue;
    if (!now.is_near(id, target, (open_move(now, id) * 2) + followers_within) || !can_move(now, id)) continue;
    if (now.unit(id).is(Trait::coward) && is_risky()) continue;
    const Mover mover = mover_of(now, id, action == ContactAction::give ? Pace::walk : Pace::run);
    if (now.is_near(id, target, mover.allowance + followers_within)) candidates.movers.push_back(mover);
    in_reach = in_reach || now.is_near(id, target, mover.allowance + contact_gap);
  }
  if (!in_reach || !is_target_for(now, action, side, target)) return std::nullopt;
  candidates.targets = now.standing([&](FigureId id) {
    return action != ContactAction::heal && id != target && now.is_near(id, target, comrades_within) &&
           now[id].commander() == named.commander() && now[id].deck() == named.deck() &&
           is_livestock(now.unit(id).role) == is_livestock(now.unit(target).role) &&
           is_target_for(now, action, side, id);
  });
  candidates.targets.insert(candidates.targets.begin(), target);
  return candidates;
}

Crowd crowd_before(const Situation& now, SideId side, const Candidates& candidates) {
  Crowd crowd = crowd_for(now, side, candidates.targets);
  add_the_hidden(now, side, candidates.movers, crowd, candidates.targets);
  return crowd;
}

void add_meetings(const Situation& now, Approach& approach, FigureId id, const FigureIds& touched) {
  const bool claims = approach.action == ContactAction::seize || approach.action == ContactAction::free;
  for (const FigureId target : touched) {
    if (claims && std::ranges::count(approach.meetings, target, &Meeting::target) > 0) continue;
    approach.meetings.push_back({id, target});
    if (!claims || is_livestock(now.unit(target).role)) return;
  }
}

}  // namespace

bool can_get_at(const Situation& now, FigureId id, FigureId target) {
  return id != target && (now.touch(id, target) || (now[id].berth && now[id].deck() == now[target].deck()));
}

bool is_target_for(const Situation& now, ContactAction action, SideId side, FigureId target) {
  const Figure& figure = now[target];
  if (!figure.stands() || !now.is_seen_by(target, side)) return false;
  if (action == ContactAction::heal) return is_patient_of(now, target, side);
  if (!figure.is_alive() || figure.commander() == side) return false;
  if (is_attack(action) && now.are_friends(figure.commander(), side)) return false;
  const Role role = now.unit(target).role;
  switch (action) {
    case ContactAction::charge:
      return now.is_enemy_of(target, side);
    case ContactAction::betray:
      return now.is_armed(target) && !now.at_war(side, figure.side);
    case ContactAction::catch_hold:
      if (figure.is_captive() || is_livestock(role)) return false;
      return !is_combatant(role) || (!figure.is_up() && now.at_war(side, figure.side));
    case ContactAction::seize:
      return (is_livestock(role) || figure.is_captive()) && figure.side != side &&
             is_there_for_the_taking(now, side, target);
    case ContactAction::free:
      return would_follow(now, side, target) && is_there_for_the_taking(now, side, target);
    default:
      return now.is_armed(target) && role == Role::fighter && !now.at_war(side, figure.side);
  }
}

bool can_take(const Situation& now, ContactAction action, FigureId id) {
  const Figure& figure = now[id];
  if (figure.turn.busy || !now.is_steady(id) || now.is_in_melee(id)) return false;
  if (action == ContactAction::give) return has_something_to_give(now, id);
  const Unit& unit = now.unit(id);
  if (!now.is_armed(id) || figure.burden) return false;
  if (action == ContactAction::heal) return unit.is(Trait::healer);
  if (is_charge(action)) return !unit.is(Trait::coward);
  return unit.role == Role::fighter;
}

std::optional<Approach> approach(const Situation& now, ContactAction action, const FigureIds& figures,
                                 FigureId target) {
  const auto candidates = candidates_for(now, action, figures, target);
  if (!candidates) return std::nullopt;
  Approach found{.action = action, .march = {.side = now[figures.front()].commander()}};
  for (const FigureId id : candidates->present) {
    add_meetings(now, found, id,
                 those(candidates->targets, [&](FigureId other) { return meets(now, action, id, other); }));
  }
  if (candidates->movers.empty() || (action == ContactAction::heal && !found.meetings.empty())) return found;

  Crowd crowd = crowd_before(now, found.march.side, *candidates);
  std::vector<Route> routes = charge_group(crowd, candidates->movers, candidates->targets);
  for (std::size_t i = 0; i < routes.size(); ++i) {
    const FigureId id = candidates->movers[i].id;
    const Base end{routes[i].end()};
    add_meetings(now, found, id, those(candidates->targets, [&](FigureId other) {
                   return touching(now.terrain(), end, now[other].base());
                 }));
    if (routes[i].goes_anywhere()) found.march.trips.push_back({id, std::move(routes[i])});
  }
  return found.meetings.empty() ? std::nullopt : std::optional{std::move(found)};
}

bool can_approach(const Situation& now, ContactAction action, const FigureIds& figures, FigureId target) {
  const auto candidates = candidates_for(now, action, figures, target);
  if (!candidates) return false;
  return !candidates->present.empty() || can_charge(crowd_before(now, now[figures.front()].commander(), *candidates),
                                                    candidates->movers, candidates->targets);
}

std::optional<SideId> wronged_by(const Situation& now, ContactAction action, SideId side, FigureId target) {
  const SideId other = now[target].commander();
  if (!now.is_faction(other) || now.at_war(side, other) || action >= ContactAction::heal) return std::nullopt;
  return is_attack(action) || !now.allied(side, other) ? std::optional{other} : std::nullopt;
}

}  // namespace grapeshot::morvalistan
