#include "games/ashore/measure/pairing.hpp"

#include <algorithm>

#include "games/ashore/measure/contact.hpp"

namespace grapeshot::ashore {
namespace {

// Ground is judged from where each stood as the card began, so that charging through a door or up a slope does not
// cancel it.
bool defends_building(const Situation& now, FigureId id, FigureId enemy) {
  const auto measured = [&] {
    const auto building = now.terrain().building_at(now[id].at);
    return building && now.terrain().building_at(now[id].card.began_at) == building &&
           now.terrain().building_at(now[enemy].card.began_at) != building;
  };
  return now.measure().fact(measured, among(now.state.melee.in_building, id));
}

bool has_higher_ground(const Situation& now, FigureId id, FigureId enemy) {
  const auto on_hill = [&](FigureId figure) { return now.terrain().on_hill(now[figure].card.began_at); };
  return now.measure().fact([&] { return on_hill(id) && !on_hill(enemy); }, among(now.state.melee.on_high_ground, id));
}

struct Party {
  FigureIds characters, dogs;
};

Party party_of(const Situation& now, const FigureIds& figures) {
  Party party;
  party.dogs.reserve(figures.size());
  for (const FigureId id : figures) (now.is_character(id) ? party.characters : party.dogs).push_back(id);
  return party;
}

/// Moves the nearest of `dogs` that pass the test into the Character's bout, until he has all that he can face.
template <class Test>
void take_on(const Situation& now, Bout& bout, FigureIds& dogs, const Test& test) {
  for (const FigureId dog : now.nearest_first(those(dogs, test), bout.a)) {
    if (std::ssize(bout.b) == now.tables().fighting.most_dogs) return;
    bout.b.push_back(dog);
    std::erase(dogs, dog);
  }
}

}  // namespace

Modifiers<Reason> fight_modifiers(const Situation& now, FigureId id, const FigureIds& enemies) {
  const FigureId enemy = now.nearest_to(id, enemies).value_or(id);
  const Crew& crew = now.crew_of(id);
  Modifiers<Reason> modifiers;
  const auto advantage = [&](bool has_it, Reason reason) {
    if (has_it && (modifiers.parts().empty() || now.options().advantages_stack)) {
      modifiers.add(now.tables().fighting.advantage, reason);
    }
  };
  advantage(crew.fury || among(now.state.melee.counter_attacking, crew.side), Reason::fury);
  advantage(defends_building(now, id, enemy), Reason::building);
  advantage(has_higher_ground(now, id, enemy), Reason::higher_ground);
  advantage(now[id].picked, Reason::picked);
  if (now.is_character(id)) {
    int wounds = crew.wounds.combat;
    for (const PassingEffect& effect : crew.wounds.passing) wounds += effect.combat;
    modifiers.add(wounds, Reason::wounds);
  }
  modifiers.add(crew.wounds.crew_combat, Reason::groans);
  modifiers.add(now.bonus_of(id), Reason::stunt);
  return modifiers;
}

Fighters fighters(const Situation& now, const FigureIds& figures, const FigureIds& enemies) {
  Fighters all;
  all.reserve(figures.size());
  for (const FigureId id : figures) {
    const Modifiers<Reason> modifiers = fight_modifiers(now, id, enemies);
    Fighter fighter{id, now[id].side, modifiers.total()};
    for (const auto& part : modifiers.parts()) fighter.parts[part.reason] = part.amount;
    all.insert(std::ranges::upper_bound(all, fighter.bonus, std::greater{}, &Fighter::bonus), fighter);
  }
  return all;
}

FigureIds ids_of(const Fighters& fighters) {
  FigureIds ids;
  ids.reserve(fighters.size());
  for (const Fighter& fighter : fighters) ids.push_back(fighter.id);
  return ids;
}

Modifiers<Reason> modifiers_of(std::span<const Fighter> fighters) {
  Modifiers<Reason> modifiers;
  for (const Reason reason : enum_values<Reason>) {
    const auto with_it = std::ranges::find_if(fighters, [&](const Fighter& it) { return it.parts[reason] != 0; });
    if (with_it != fighters.end()) modifiers.add(with_it->parts[reason], reason);
  }
  return modifiers;
}

std::vector<Bout> pair_off(const Situation& now, const Fight& fight) {
  Party attackers = party_of(now, fight.attackers);
  Party defenders = party_of(now, fight.defenders);

  std::vector<Bout> duels;
  while (!attackers.characters.empty() && !defenders.characters.empty()) {
    const FigureId a = now.nearest_first(attackers.characters, defenders.characters).front();
    const FigureId b = now.nearest_first(defenders.characters, {a}).front();
    duels.push_back({Bout::Kind::duel, {a}, {b}});
    std::erase(attackers.characters, a);
    std::erase(defenders.characters, b);
  }

  const Party& unpaired = attackers.characters.empty() ? defenders : attackers;
  Party& facing = attackers.characters.empty() ? attackers : defenders;
  std::vector<Bout> bouts;
  for (const FigureId character : unpaired.characters) {
    bouts.push_back({Bout::Kind::hero, {character}});
    take_on(now, bouts.back(), facing.dogs, [&](FigureId dog) {
      return locked(now, character, dog) || among(now.state.melee.contacts, std::array{character, dog});
    });
  }
  if (unpaired.dogs.empty()) {
    for (Bout& bout : bouts) take_on(now, bout, facing.dogs, [](FigureId /*dog*/) { return true; });
  }
  bouts.insert(bouts.begin(), {Bout::Kind::brawl, attackers.dogs, defenders.dogs});
  bouts.insert(bouts.end(), duels.begin(), duels.end());
  std::erase_if(bouts, [](const Bout& bout) { return bout.a.empty() || bout.b.empty(); });
  return bouts;
}

}  // namespace grapeshot::ashore
