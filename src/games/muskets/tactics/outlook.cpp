#include "games/muskets/tactics/outlook.hpp"

#include "games/muskets/measure/bars.hpp"

namespace grapeshot::muskets {
namespace {

constexpr int certain = Homework::certain;
constexpr int one_figure = 1000;
constexpr int one_wound = 400;
constexpr int one_suppression = 350;
constexpr int leader_percent = 140;
/// What is lost when a reaction throws a double.
constexpr int rest_of_turn = 100;

/// With as many of its possible supporters as make it likelier.
int best_chance(const Outlook& outlook, Attack& attack, int supporters) {
  int best = outlook.chance_of(attack);
  for (Attack more = attack; more.supporters < supporters;) {
    ++more.supporters;
    if (const int chance = outlook.chance_of(more); chance > best) {
      best = chance;
      attack = more;
    }
  }
  return best;
}

}  // namespace

Outlook::Outlook(const Situation& situation) : now{situation} {
  friends.reserve(now.state.figures.size());
  enemies.reserve(now.state.figures.size());
  for (std::size_t i = 0; i < now.state.figures.size(); ++i) {
    const Figure& figure = now.state.figures[i];
    if (figure.stands()) (figure.side == now.active() ? friends : enemies).push_back(stance_of(now, FigureId{i}));
  }
}

int Outlook::worth_of_hitting(FigureId id) const {
  const Condition& before = now[id].condition;
  int worth = 0;
  for (const Harm harm : now.tables().results[now.options().period]) {
    const Condition left = after(before, harm);
    if (left.dead) {
      worth += one_figure;
    } else if (left.wounded != before.wounded) {
      worth += one_wound;
    } else if (left.suppressed != before.suppressed) {
      worth += one_suppression;
    }
  }
  return worth * (now[id].leader ? leader_percent : 100) / 100 / die_sides;
}

Exposure Outlook::exposure_of(const Stance& stance) const {
  const Book book = now.book();
  const Length own_reach = reach_of(book, now[stance.id].weapon);
  Exposure exposure;
  int hits = 0;
  int still_going = certain;
  int shooters = 0;
  std::optional<Attack> nearest;
  for (const Stance& enemy : enemies) {
    const Length reach = reach_of(book, now[enemy.id].weapon);
    if (!within(enemy.base, stance.base, std::max(reach, own_reach)) || !now.terrain().sees(enemy.base, stance.base)) {
      continue;
    }
    exposure.has_target = exposure.has_target || within(enemy.base, stance.base, own_reach);
    if (!within(enemy.base, stance.base, reach) || now[enemy.id].condition.suppressed) continue;
    const Attack attack = facts_of(now, enemy, stance);
    ++shooters;
    if (!nearest || attack.range < nearest->range) nearest = attack;
    const int chance = bar_to_attacking(now, enemy.id) == Bar::none ? chance_of(attack) : 0;
    if (chance == 0) continue;
    hits += still_going * chance / certain;
    still_going -= still_going * now.fixed.homework.chance_of_double() / certain;
  }
  if (!nearest) return exposure;
  const int worth = worth_of_hitting(stance.id);
  exposure.reactions =
      (std::min(hits * worth, one_figure * certain) + ((certain - still_going) * rest_of_turn)) / certain;
  exposure.threat = best_chance(*this, *nearest, shooters - 1) * worth / certain;
  return exposure;
}

Choice best_attack(const Outlook& outlook) {
  const Situation& now = outlook.now;
  std::optional<Aimed> best;
  int best_gain = 0;
  std::vector<std::optional<int>> risks(now.state.figures.size());
  std::vector<const Stance*> bearing;
  for (const Stance& enemy : outlook.enemies) {
    bearing.clear();
    for (const Stance& own : outlook.friends) {
      if (bar_to_attacking(now, own.id) == Bar::none && bears_on(now, own, enemy.base)) bearing.push_back(&own);
    }
    for (const Stance* own : bearing) {
      const auto near = [&](const Stance* other) { return within(own->base, other->base, now.tables().near()); };
      Attack attack = facts_of(now, *own, enemy);
      const int chance = best_chance(outlook, attack, static_cast<int>(std::ranges::count_if(bearing, near)) - 1);
      const int harm = chance * outlook.worth_of_hitting(enemy.id) / certain;
      if (harm <= best_gain) continue;
      std::optional<int>& risk = risks[own->id.index()];
      if (!risk) risk = outlook.heeded(outlook.exposure_of(*own).reactions);
      if (harm - *risk <= best_gain) continue;
      best_gain = harm - *risk;
      best = {own->id, enemy.id, attack};
    }
  }
  if (!best) return {};
  FigureIds spare = possible_supporters(now, best->attacker, best->target);
  spare.erase(spare.begin(), spare.begin() + best->attack.supporters);
  return {{.verb = Verb::attack, .figures = {best->attacker}, .target = best->target, .without = std::move(spare)},
          best_gain};
}

}  // namespace grapeshot::muskets
