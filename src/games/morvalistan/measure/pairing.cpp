#include "games/morvalistan/measure/pairing.hpp"

#include "games/morvalistan/measure/aiming.hpp"
#include "games/morvalistan/measure/custody.hpp"
#include "table/crowd_index.hpp"

namespace grapeshot::morvalistan {
namespace {

using Contact = std::array<FigureId, 2>;

/// Those who have caught somebody that cannot fight back, and have no armed enemy to deal with.
std::vector<Contact> catches_of(const Situation& now) {
  std::vector<Contact> catches;
  for (const FigureId id : now.standing([&](FigureId it) { return now[it].turn.quarry.has_value(); })) {
    const FigureId quarry = *now[id].turn.quarry;
    const bool helpless = now[quarry].is_alive() && !now[quarry].is_captive() && !now.is_armed(quarry);
    if (helpless && now.is_armed(id) && now.touch(id, quarry) && !now.is_in_melee(id)) catches.push_back({id, quarry});
  }
  return catches;
}

Blade blade_of(const Situation& now, FigureId id, bool first_round) {
  const Unit& unit = now.unit(id);
  if (const auto best = best_blade(now, id, first_round)) return unit.blades[*best];
  // C13: a gun butt.
  for (std::size_t arm = 0; arm < unit.firearms.size(); ++arm) {
    if (!now.tables().firearms[unit.firearms[arm]].shieldable && now[id].arms[arm].shots > 0) return Blade::dagger;
  }
  return Blade::unarmed;
}

Fighter fighter_of(const Situation& now, const Pair& pair, std::size_t place) {
  const FigureId id = pair.figures[place];
  const FigureId other = pair.figures[1 - place];
  const Figure& figure = now[id];
  const bool harmless = !figure.is_up() || !now.is_steady(id) || now.carries_an_idol(id);
  return {.blade = figure.is_up() ? blade_of(now, id, pair.first_round) : Blade::unarmed,
          .bonus = now.unit(id).melee,
          .body = victim_of(now, id),
          .wounded = figure.health != Health::unhurt,
          .helpers = pair.helpers[place],
          .edge = figure.fortune && figure.fortune->edge,
          .harmless = harmless,
          .captures = !harmless && now.is_armed(id) && now.unit(id).role == Role::fighter &&
                      takes_captive(now, figure.side, other) && is_cornered(now, other, id),
          .stunt = now.bonus_of(id)};
}

}  // namespace

std::vector<std::array<FigureId, 2>> contacts_of(const Situation& now) {
  const auto is_a_fight = [&](const Contact& contact) {
    const auto [a, b] = contact;
    return now.is_armed(a) && now.is_armed(b) && now.at_war(now[a].side, now[b].side) && now.touch(a, b);
  };
  return now.measure().finds([&] { return those(CrowdIndex{now.crowd()}.opposed_pairs(contact_gap), is_a_fight); });
}

std::vector<Pair> pair_off(const Situation& now) {
  std::vector<Contact> contacts = contacts_of(now);
  std::ranges::copy(catches_of(now), std::back_inserter(contacts));
  std::vector<int> touches(now.state.figures.size());
  for (const Contact& contact : contacts) {
    for (const FigureId id : contact) ++touches[id.index()];
  }
  const auto is_old = [&](const Contact& it) { return fought_last_turn(now, it[0], it[1]); };
  // Those with the fewest to choose from choose first, so that as many as can have an opponent.
  std::ranges::stable_sort(contacts, {}, [&](const Contact& it) {
    return std::pair{!is_old(it), std::min(touches[it[0].index()], touches[it[1].index()])};
  });

  std::vector<Pair> pairs;
  std::vector<bool> busy(now.state.figures.size());
  for (const Contact& contact : contacts) {
    if (busy[contact[0].index()] || busy[contact[1].index()]) continue;
    busy[contact[0].index()] = busy[contact[1].index()] = true;
    pairs.push_back({.figures = contact, .first_round = !is_old(contact)});
  }
  for (const Contact& contact : contacts) {
    for (std::size_t spare = 0; spare < contact.size(); ++spare) {
      const FigureId helper = contact[spare];
      const FigureId enemy = contact[1 - spare];
      const auto pair = std::ranges::find_if(pairs, [&](const Pair& it) { return among(it.figures, enemy); });
      if (busy[helper.index()] || pair == pairs.end() || !now.is_steady(helper)) continue;
      busy[helper.index()] = true;
      ++pair->helpers[pair->figures[0] == enemy ? 1 : 0];
    }
  }
  return pairs;
}

std::optional<std::size_t> best_blade(const Situation& now, FigureId id, bool first_round) {
  const std::vector<Blade>& blades = now.unit(id).blades;
  const auto merit = [&](std::size_t place) {
    const BladeRow& row = now.tables().blades[blades[place]];
    return std::pair{row.bonus + (first_round ? row.first_round : 0), row.strike};
  };
  std::optional<std::size_t> best;
  for (std::size_t place = 0; place < blades.size(); ++place) {
    if (!now[id].is_broken(place) && (!best || merit(place) > merit(*best))) best = place;
  }
  return best;
}

Duel duel_of(const Situation& now, const Pair& pair) {
  return {{fighter_of(now, pair, 0), fighter_of(now, pair, 1)}, pair.first_round};
}

}  // namespace grapeshot::morvalistan
