#include "games/morvalistan/measure/approach.hpp"

#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/measure/work.hpp"

namespace grapeshot::morvalistan {
namespace {

/// How far from the figure named the others of its kind may be, and those who follow the chargers.
constexpr Length comrades_within = 4_in;
constexpr Length followers_within = 2_in;

bool is_attack(ContactAction contact_action) { return contact_action <= ContactAction::catch_hold; }

bool is_there_for_the_taking(const Situation& now, SideId side, FigureId id) {
  return !now[id].hold || (now[id].hold->by != side && (now.at_real_table() || !is_guarded(now, id)));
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

/// On a deck everybody is within reach, but for a fight.
bool meets(const Situation& now, ContactAction contact_action, FigureId id, FigureId target) {
  if (id == target) return false;
  return now.touch(id, target) || (!is_attack(contact_action) && now[id].berth && now[id].deck() == now[target].deck());
}

/// All that is known before any path is looked for.
struct Outset {
  FigureIds targets;
  FigureIds present;
  std::vector<Mover> movers;
};

std::optional<Outset> outset_of(const Situation& now, ContactAction contact_action, const FigureIds& figures,
                                FigureId target) {
  const SideId side = now[figures.front()].commander();
  const Figure& named = now[target];
  const auto is_risky = [&] {
    return std::ranges::any_of(now.enemies_of(side),
                               [&](FigureId id) { return now.is_near(id, target, comrades_within * 2); });
  };
  Outset outset;
  bool in_reach = false;
  for (const FigureId id : figures) {
    if (meets(now, contact_action, id, target)) {
      outset.present.push_back(id);
      in_reach = true;
      continue;
    }
    if (id == target || now[id].berth || named.berth || now[id].turn.moved) continue;
    if (!now.is_near(id, target, (open_move(now, id) * 2) + followers_within) || !can_move(now, id)) continue;
    if (now.unit(id).is(Trait::coward) && is_risky()) continue;
    const Mover mover = mover_of(now, id, contact_action == ContactAction::give ? Pace::walk : Pace::run);
    if (now.is_near(id, target, mover.allowance + followers_within)) outset.movers.push_back(mover);
    in_reach = in_reach || now.is_near(id, target, mover.allowance + contact_gap);
  }
  if (!in_reach || !is_object_of(now, contact_action, side, target)) return std::nullopt;
  outset.targets = now.standing([&](FigureId id) {
    return contact_action != ContactAction::heal && id != target && now.is_near(id, target, comrades_within) &&
           now[id].commander() == named.commander() && now[id].deck() == named.deck() &&
           is_livestock(now.unit(id).role) == is_livestock(now.unit(target).role) &&
           is_object_of(now, contact_action, side, id);
  });
  outset.targets.insert(outset.targets.begin(), target);
  return outset;
}

Crowd crowd_before(const Situation& now, SideId side, const Outset& outset) {
  Crowd crowd = crowd_for(now, side, outset.targets);
  add_the_hidden(now, side, outset.movers, crowd, outset.targets);
  return crowd;
}

void add_meetings(const Situation& now, Approach& approach, FigureId id, const FigureIds& touched) {
  const bool claims = approach.contact_action == ContactAction::seize || approach.contact_action == ContactAction::free;
  for (const FigureId target : touched) {
    if (claims && std::ranges::count(approach.meetings, target, [](const auto& met) { return met[1]; }) > 0) continue;
    approach.meetings.push_back({id, target});
    if (!claims || is_livestock(now.unit(target).role)) return;
  }
}

}  // namespace

bool is_object_of(const Situation& now, ContactAction contact_action, SideId side, FigureId target) {
  const Figure& figure = now[target];
  if (!figure.stands() || !now.is_seen_by(target, side)) return false;
  if (contact_action == ContactAction::heal) return is_patient_of(now, target, side);
  if (!figure.is_alive() || figure.commander() == side) return false;
  const Role role = now.unit(target).role;
  switch (contact_action) {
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

bool can_go_on(const Situation& now, ContactAction contact_action, FigureId id) {
  const Figure& figure = now[id];
  if (figure.turn.busy || !now.is_steady(id) || now.is_in_melee(id)) return false;
  if (contact_action == ContactAction::give) return has_something_to_give(now, id);
  const Unit& unit = now.unit(id);
  if (!now.is_armed(id) || figure.burden) return false;
  if (contact_action == ContactAction::heal) return unit.is(Trait::healer);
  if (contact_action == ContactAction::charge || contact_action == ContactAction::betray)
    return !unit.is(Trait::coward);
  return unit.role == Role::fighter;
}

std::optional<Approach> approach(const Situation& now, ContactAction contact_action, const FigureIds& figures,
                                 FigureId target) {
  const auto outset = outset_of(now, contact_action, figures, target);
  if (!outset) return std::nullopt;
  Approach found{.contact_action = contact_action, .march = {.side = now[figures.front()].commander()}};
  for (const FigureId id : outset->present) {
    add_meetings(now, found, id,
                 those(outset->targets, [&](FigureId other) { return meets(now, contact_action, id, other); }));
  }
  if (outset->movers.empty() || (contact_action == ContactAction::heal && !found.meetings.empty())) return found;

  Crowd crowd = crowd_before(now, found.march.side, *outset);
  std::vector<Route> routes = charge_group(crowd, outset->movers, outset->targets);
  for (std::size_t i = 0; i < routes.size(); ++i) {
    const FigureId id = outset->movers[i].id;
    const Base end{routes[i].end()};
    add_meetings(now, found, id, those(outset->targets, [&](FigureId other) {
                   return touching(now.terrain(), end, now[other].base());
                 }));
    if (routes[i].goes_anywhere()) found.march.trips.push_back({id, std::move(routes[i])});
  }
  return found.meetings.empty() ? std::nullopt : std::optional{std::move(found)};
}

bool can_approach(const Situation& now, ContactAction contact_action, const FigureIds& figures, FigureId target) {
  const auto outset = outset_of(now, contact_action, figures, target);
  if (!outset) return false;
  return !outset->present.empty() ||
         can_charge(crowd_before(now, now[figures.front()].commander(), *outset), outset->movers, outset->targets);
}

std::optional<SideId> wronged_by(const Situation& now, ContactAction contact_action, SideId side, FigureId target) {
  const SideId other = now[target].commander();
  if (!now.is_faction(other) || now.at_war(side, other) || contact_action >= ContactAction::heal) return std::nullopt;
  return is_attack(contact_action) || !now.allied(side, other) ? std::optional{other} : std::nullopt;
}

}  // namespace grapeshot::morvalistan
