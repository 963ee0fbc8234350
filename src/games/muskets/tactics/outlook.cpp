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

int worth_of_hit(const Situation& now, const Figure& figure) {
  const Condition& before = figure.condition;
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
  return worth * (figure.leader ? leader_percent : 100) / 100 / die_sides;
}

}  // namespace

Outlook::Outlook(const Situation& situation) : now{situation}, firing(now.state.figures.size()) {
  friends.reserve(now.state.figures.size());
  enemies.reserve(now.state.figures.size());
  worths_.reserve(now.state.figures.size());
  for (const Figure& figure : now.state.figures) {
    const FigureId id{worths_.size()};
    worths_.push_back(worth_of_hit(now, figure));
    if (figure.stands()) (figure.side == now.active() ? friends : enemies).push_back(stance_of(now, id));
  }
}

int Outlook::best_chance(Attack& attack, int supporters) const {
  const int alone = needs(now.book(), attack);
  const int each = modifier(now.book(), {.supporters = 1}, Reason::supporter);
  int best = 0;
  for (int joining = 0; joining <= supporters; ++joining) {
    if (const int chance = now.fixed.homework.chance_to_hit(alone - (each * joining)); chance > best) {
      best = chance;
      attack.supporters = joining;
    }
  }
  return best;
}

Exposure Outlook::exposure_of(const Stance& stance) const {
  const Book book = now.book();
  const Length own_reach = reach_of(book, now[stance.id].weapon);
  const Homework& homework = now.fixed.homework;
  const auto post = homework.post_near(stance.base.centre);
  // At a post, it is enough to know roughly where each enemy stands.
  const auto view_from = [&](const Base& enemy) {
    const auto theirs = homework.post_near(enemy.centre);
    if (post && theirs && homework.post(*post).at == stance.base.centre)
      return homework.view(now.terrain(), *post, *theirs);
    return view_of(now.terrain(), stance.base, enemy);
  };
  Exposure exposure;
  int hits = 0;
  int still_going = certain;
  int shooters = 0;
  std::optional<Attack> nearest;
  for (const Stance& enemy : enemies) {
    const Length reach = reach_of(book, now[enemy.id].weapon);
    const View view =
        within(enemy.base, stance.base, std::max(reach, own_reach)) ? view_from(enemy.base) : View::hidden;
    if (view == View::hidden) continue;
    exposure.has_target = exposure.has_target || within(enemy.base, stance.base, own_reach);
    if (!within(enemy.base, stance.base, reach) || now[enemy.id].condition.suppressed) continue;
    const Attack attack = facts_of(now, enemy, stance, view == View::covered);
    ++shooters;
    if (!nearest || attack.range < nearest->range) nearest = attack;
    const int chance = homework.chance_to_hit(needs(book, attack));
    if (chance == 0 || bar_to_attacking(now, enemy.id) != Bar::none) continue;
    hits += still_going * chance / certain;
    still_going -= still_going * homework.chance_of_double() / certain;
  }
  if (!nearest) return exposure;
  const int worth = worth_of_hitting(stance.id);
  exposure.reactions =
      (std::min(hits * worth, one_figure * certain) + ((certain - still_going) * rest_of_turn)) / certain;
  exposure.threat = best_chance(*nearest, shooters - 1) * worth / certain;
  return exposure;
}

Choice Outlook::best_attack() {
  std::optional<Aimed> best;
  int best_gain = 0;
  std::vector<std::optional<int>> risks(now.state.figures.size());
  std::vector<const Stance*> bearing;
  for (const Stance& enemy : enemies) {
    bearing.clear();
    for (const Stance& own : friends) {
      if (bar_to_attacking(now, own.id) == Bar::none && bears_on(now, own, enemy.base)) bearing.push_back(&own);
    }
    for (const Stance* own : bearing) {
      firing[own->id.index()] = true;
      const auto near = [&](const Stance* other) { return within(own->base, other->base, now.tables().near()); };
      Attack attack = facts_of(now, *own, enemy);
      const int chance = best_chance(attack, static_cast<int>(std::ranges::count_if(bearing, near)) - 1);
      const int harm = chance * worth_of_hitting(enemy.id) / certain;
      if (harm <= best_gain) continue;
      std::optional<int>& risk = risks[own->id.index()];
      if (!risk) risk = heeded(exposure_of(*own).reactions);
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
