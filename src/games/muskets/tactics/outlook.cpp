#include "games/muskets/tactics/outlook.hpp"

#include "games/muskets/measure/bars.hpp"

namespace grapeshot::muskets {
namespace {

constexpr int certain = Homework::certain;
constexpr int one_figure = Homework::one_figure;
/// What is lost when a reaction throws a double.
constexpr int rest_of_turn = 100;

Soldier soldier_of(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  const Homework& homework = now.fixed.homework;
  const auto post = homework.post_near(figure.at);
  return {stance_of(now, id),
          reach_of(now.book(), figure.weapon),
          bar_to_attacking(now, id) == Bar::none,
          figure.condition.suppressed,
          post,
          post && homework.post(*post).at == figure.at && !figure.mounted};
}

}  // namespace

Outlook::Outlook(const Situation& situation)
    : now{situation},
      firing(now.state.figures.size()),
      per_supporter_{modifier(now.book(), {.supporters = 1}, Reason::supporter)},
      present_exposures_(now.state.figures.size()) {
  friends.reserve(now.state.figures.size());
  enemies.reserve(now.state.figures.size());
  for (std::size_t index = 0; index < now.state.figures.size(); ++index) {
    const Figure& figure = now.state.figures[index];
    if (!figure.stands()) continue;
    const bool is_own = figure.side == now.active();
    (is_own ? friends : enemies).push_back(soldier_of(now, FigureId{index}));
    if (is_own && figure.leader) leaders_.push_back(friends.back());
  }
}

int Outlook::best_chance(Attack& attack, int supporters) const {
  const int alone = needs(now.book(), attack);
  int best = 0;
  for (int joining = 0; joining <= supporters; ++joining) {
    if (const int chance = now.fixed.homework.chance_to_hit(alone - (per_supporter_ * joining)); chance > best) {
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
  const bool at_post = post && homework.post(*post).at == stance.base.centre;
  Exposure exposure;
  int hits = 0;
  int still_going = certain;
  int shooters = 0;
  std::optional<Attack> nearest;
  for (const Soldier& enemy : enemies) {
    const bool threatens = !enemy.suppressed && within(enemy.base, stance.base, enemy.reach);
    const bool is_first_target = !exposure.has_target && within(enemy.base, stance.base, own_reach);
    if (!threatens && !is_first_target) continue;
    // At a post, it is enough to know roughly where each enemy stands.
    const View view = at_post && enemy.post ? homework.view(now.terrain(), *post, *enemy.post)
                                            : view_of(now.terrain(), stance.base, enemy.base);
    if (view == View::hidden) continue;
    exposure.has_target = exposure.has_target || is_first_target;
    if (!threatens) continue;
    const Attack attack = facts_of(now, enemy, stance, view == View::covered);
    ++shooters;
    if (!nearest || attack.range < nearest->range) nearest = attack;
    const int chance = enemy.may_attack ? homework.chance_to_hit(needs(book, attack)) : 0;
    if (chance == 0) continue;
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

const Exposure& Outlook::present_exposure(const Stance& own) const {
  std::optional<Exposure>& known = present_exposures_[own.id.index()];
  if (!known) known = exposure_of(own);
  return *known;
}

bool Outlook::bears(const Soldier& own, const Soldier& enemy) const {
  if (!own.may_attack || !within(own.base, enemy.base, own.reach)) return false;
  if (!own.is_posted || !enemy.is_posted) return now.terrain().sees(own.base, enemy.base);
  return now.fixed.homework.view(now.terrain(), own.post.value(), enemy.post.value()) != View::hidden;
}

Choice Outlook::best_attack() {
  std::optional<Aimed> best;
  int best_gain = 0;
  std::vector<const Soldier*> bearing;
  bearing.reserve(friends.size());
  for (const Soldier& enemy : enemies) {
    bearing.clear();
    for (const Soldier& own : friends) {
      if (bears(own, enemy)) bearing.push_back(&own);
    }
    for (const Soldier* own : bearing) {
      firing[own->id.index()] = true;
      const auto near = [&](const Soldier* other) { return within(own->base, other->base, now.tables().near()); };
      Attack attack = facts_of(now, *own, enemy);
      const int chance = best_chance(attack, static_cast<int>(std::ranges::count_if(bearing, near)) - 1);
      const int harm = chance * worth_of_hitting(enemy.id) / certain;
      if (harm <= best_gain) continue;
      const int gain = harm - heeded(present_exposure(*own).reactions);
      if (gain <= best_gain) continue;
      best_gain = gain;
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
