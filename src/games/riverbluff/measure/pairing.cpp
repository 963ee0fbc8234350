#include "games/riverbluff/measure/pairing.hpp"

#include "table/obstacles.hpp"

namespace grapeshot::riverbluff {
namespace {

/// R12, R22: he stands his ground, and the enemy comes at him over a rail or a wall.
bool defends_obstacle(const Situation& now, FigureId id, FigureId opponent) {
  const Figure& figure = now[id];
  const Figure& enemy = now[opponent];
  if (now.at_real_table()) return figure.turn.defends;
  if (figure.turn.charged_from || figure.turn.boarded) return false;
  if (figure.berth) return enemy.vessel() != figure.vessel() || enemy.turn.boarded;
  return behind_obstacle(now.terrain(), figure.base(), enemy.turn.charged_from.value_or(enemy.at));
}

}  // namespace

std::vector<Bout> bouts_of(const Situation& now) {
  std::vector<std::tuple<std::int64_t, FigureId, FigureId>> touches;
  for (const auto& [a, b] : now.contacts()) touches.emplace_back(squared_distance(now[a].at, now[b].at), a, b);
  std::ranges::sort(touches);

  std::vector<Bout> bouts;
  std::vector<std::optional<std::size_t>> bout_of(now.state.figures.size());
  for (const auto& [apart, a, b] : touches) {
    if (bout_of[a.index()] || bout_of[b.index()]) continue;
    bout_of[a.index()] = bout_of[b.index()] = bouts.size();
    bouts.push_back({{a}, b});
  }
  const auto join = [&](FigureId spare, FigureId enemy) {
    if (bout_of[spare.index()] || !bout_of[enemy.index()]) return;
    Bout& bout = bouts[*bout_of[enemy.index()]];
    if (bout.many == FigureIds{enemy}) std::swap(bout.many.front(), bout.one);
    if (bout.one != enemy || now[bout.many.front()].side != now[spare].side) return;
    bout.many.push_back(spare);
    bout_of[spare.index()] = bout_of[enemy.index()];
  };
  for (const auto& [apart, a, b] : touches) {
    join(a, b);
    join(b, a);
  }
  return bouts;
}

Modifiers<Reason> melee_modifiers(const Situation& now, FigureId id, const FigureIds& opponents) {
  const Tables& tables = now.tables();
  Modifiers<Reason> modifiers;
  if (now.profile(id).leader) modifiers.add(tables.melee.leader, Reason::leader);
  if (std::ranges::all_of(opponents, [&](FigureId opponent) { return defends_obstacle(now, id, opponent); })) {
    modifiers.add(tables.melee.obstacle, Reason::obstacle);
  }
  if (now[id].turn.charged_from) modifiers.add(tables.troops[now.profile(id).troops].charging, Reason::charging);
  return modifiers;
}

Fighter fighter_of(const Situation& now, FigureId id, const FigureIds& opponents) {
  Fighter fighter{.weapons = 0, .bonus = melee_modifiers(now, id, opponents).total(), .side = now[id].side};
  for (const Weapon weapon : now.profile(id).weapons) {
    fighter.weapons += now.tables().weapons[weapon].in_melee ? 1 : 0;
    fighter.parries = fighter.parries || now.tables().weapons[weapon].parries;
  }
  return fighter;
}

}  // namespace grapeshot::riverbluff
