#include "games/muskets/tactics/outlook.hpp"

#include "games/muskets/measure/measure.hpp"
#include "table/memo.hpp"

namespace grapeshot::muskets {
namespace {

constexpr int certain = MapAnalysis::certain;
constexpr int one_figure = MapAnalysis::one_figure;
/// What is lost when a reaction throws a double.
constexpr int rest_of_turn = 100;

void stand_at(const MapAnalysis& map_analysis, Point at, Soldier& soldier) {
  soldier.base.centre = at;
  soldier.post = map_analysis.post_near(at);
  soldier.at_post = soldier.post && map_analysis.post(*soldier.post).at == at;
}

/// `facts_of`, without looking anybody up.
Attack facts_between(const Soldier& attacker, const Soldier& target, bool cover) {
  return facts_of(attacker.weapon, attacker, target.armoured, target, cover);
}

/// All that an exposure takes from a figure, whichever side it is on.
struct Traits {
  Point at;
  Length radius;
  int worth = 0;
  Weapon weapon = Weapon::musket;
  bool armoured = false, fast = false, led = false, may_attack = false, suppressed = false;

  bool operator==(const Traits&) const = default;
};

Traits traits_of(const Soldier& one) {
  return {one.base.centre, one.base.radius, one.worth,      one.weapon,    one.armoured,
          one.fast,        one.led,         one.may_attack, one.suppressed};
}

std::uint64_t serial_of(const MapAnalysis& map_analysis, const std::vector<Soldier>& enemies) {
  struct Opposition {
    std::uint64_t serial = 0, map_analysis = 0;
    std::vector<Traits> enemies;
  };
  thread_local Opposition last;
  if (last.map_analysis != map_analysis.serial() || !std::ranges::equal(enemies, last.enemies, {}, traits_of)) {
    last.enemies.resize(enemies.size());
    std::ranges::transform(enemies, last.enemies.begin(), traits_of);
    last.map_analysis = map_analysis.serial();
    last.serial = next_serial();
  }
  return last.serial;
}

/// The enemy stands still through a turn, in which the same places are weighed order after order.
struct ExposureAsked {
  std::uint64_t opposition = 0;
  Traits own;

  bool operator==(const ExposureAsked&) const = default;
  std::uint64_t hash() const {
    const int kind = (own.worth * 4) + (static_cast<int>(own.fast) * 2) + static_cast<int>(own.led);
    return scatter(own.at, {}, Length::from_thou(kind));
  }
};
using KnownExposures = Memo<ExposureAsked, Exposure, 12>;

}  // namespace

Outlook::Outlook(const Situation& situation) : now{situation} {
  const MapAnalysis& map_analysis = *now.fixed.map_analysis;
  friends.reserve(now.state.figures.size());
  enemies.reserve(now.state.figures.size());
  std::vector<Stance> enemy_leaders;
  std::size_t index = 0;
  for (const Figure& figure : now.state.figures) {
    const FigureId id{index++};
    if (!figure.stands()) continue;
    const bool is_own = now.are_friends(figure.side, now.active());
    Soldier& soldier = (is_own ? friends : enemies)
                           .emplace_back(Soldier{{id, figure.base(), figure.fast},
                                                 figure.weapon,
                                                 map_analysis.hit_chances().reach(figure.weapon),
                                                 figure.armoured,
                                                 figure.mounted,
                                                 !why_not_attack(now, id),
                                                 figure.condition.suppressed,
                                                 map_analysis.worth_of_hitting(figure)});
    stand_at(map_analysis, figure.at, soldier);
    if (figure.leader) (is_own ? leaders_ : enemy_leaders).push_back(soldier);
  }
  for (Soldier& own : friends) own.led = is_near_one(leaders_, own.id, own.base);
  for (Soldier& enemy : enemies) enemy.led = is_near_one(enemy_leaders, enemy.id, enemy.base);
  opposition_ = serial_of(map_analysis, enemies);
}

Soldier Outlook::moved(Soldier own, Point to, Length length) const {
  stand_at(*now.fixed.map_analysis, to, own);
  own.fast = is_fast(now.tables(), length);
  own.led = is_led(own.id, own.base);
  return own;
}

Outlook::Backing Outlook::best_backing(int needed_alone, int supporters) const {
  const MapAnalysis& map_analysis = *now.fixed.map_analysis;
  Backing best;
  for (int joining = 0; joining <= supporters; ++joining) {
    const int chance =
        map_analysis.chance_to_hit(needed_alone - (map_analysis.hit_chances().per_supporter() * joining));
    if (chance > best.chance) best = {chance, joining};
  }
  return best;
}

Exposure Outlook::exposure_of(const Soldier& own) const {
  return KnownExposures::answer({opposition_, traits_of(own)}, [&] { return reckon_exposure(own); });
}

Exposure Outlook::reckon_exposure(const Soldier& own) const {
  const MapAnalysis& map_analysis = *now.fixed.map_analysis;
  Exposure exposure;
  int hits = 0;
  int still_going = certain;
  int shooters = 0;
  Length nearest;
  int nearest_needs = 0;
  for (const Soldier& enemy : enemies) {
    const bool threatens = !enemy.suppressed && within(enemy.base, own.base, enemy.reach);
    const bool is_first_target = !exposure.has_target && within(enemy.base, own.base, own.reach);
    if (!threatens && !is_first_target) continue;
    // At a post, it is enough to know roughly where each enemy stands.
    const View view = own.at_post && own.post && enemy.post ? map_analysis.view(now.terrain(), *own.post, *enemy.post)
                                                            : view_of(now.terrain(), own.base, enemy.base);
    if (view == View::hidden) continue;
    exposure.has_target = exposure.has_target || is_first_target;
    if (!threatens) continue;
    const Attack attack = facts_between(enemy, own, view == View::covered);
    const int needed = map_analysis.hit_chances().needs(attack);
    if (shooters++ == 0 || attack.range < nearest) {
      nearest = attack.range;
      nearest_needs = needed;
    }
    const int chance = enemy.may_attack ? map_analysis.chance_to_hit(needed) : 0;
    if (chance == 0) continue;
    hits += still_going * chance / certain;
    still_going -= still_going * map_analysis.chance_of_double() / certain;
  }
  if (shooters == 0) return exposure;
  exposure.reactions =
      (std::min(hits * own.worth, one_figure * certain) + ((certain - still_going) * rest_of_turn)) / certain;
  exposure.threat = best_backing(nearest_needs, shooters - 1).chance * own.worth / certain;
  return exposure;
}

View Outlook::view_from(const Soldier& own, const Soldier& enemy) const {
  if (!own.is_posted() || !enemy.is_posted()) return view_of(now.terrain(), enemy.base, own.base);
  return now.fixed.map_analysis->view(now.terrain(), enemy.post.value(), own.post.value());
}

void Outlook::find_bearings(const Soldier& enemy, std::vector<Bearing>& bearings) {
  bearings.clear();
  for (Soldier& own : friends) {
    if (!own.may_attack || !within(own.base, enemy.base, own.reach)) continue;
    const View view = view_from(own, enemy);
    if (view == View::hidden || (is_hand_weapon(own.weapon) && !bears_on(now, own, enemy))) continue;
    own.firing = true;
    const Bearing bearing{&own, view == View::covered, heeded(exposure_of(own).reactions)};
    bearings.insert(std::ranges::upper_bound(bearings, bearing.risk, {}, &Bearing::risk), bearing);
  }
}

// M9: each enemy reacts once, to any who are in the attack, so it risks about as much as the most exposed of them.
Choice Outlook::best_attack() {
  const MapAnalysis& map_analysis = *now.fixed.map_analysis;
  Choice best;
  FigureIds joining;
  FigureIds best_joining;
  std::vector<Bearing> bearings;
  bearings.reserve(friends.size());
  for (const Soldier& enemy : enemies) {
    find_bearings(enemy, bearings);
    for (const Bearing& attacker : bearings) {
      if (now[attacker.own->id].side != now.active()) continue;
      int needed = map_analysis.hit_chances().needs(facts_between(*attacker.own, enemy, attacker.cover)) -
                   (now.bonus_of(attacker.own->id) * now.tables().modifiers[Reason::stunt]);
      const auto weigh = [&](int risk) {
        const int gain = (map_analysis.chance_to_hit(needed) * enemy.worth / certain) - risk;
        if (gain <= best.gain) return;
        best.gain = gain;
        best.order.target = enemy.id;
        best_joining = joining;
      };
      joining.assign(1, attacker.own->id);
      weigh(attacker.risk);
      for (const Bearing& other : bearings) {
        if (&other == &attacker || !within(attacker.own->base, other.own->base, now.tables().near())) continue;
        joining.push_back(other.own->id);
        needed -= map_analysis.hit_chances().per_supporter();
        weigh(std::max(attacker.risk, other.risk));
      }
    }
  }
  if (!best.order.target) return best;
  best.order.verb = verb::attack;
  best.order.figures = {best_joining.front()};
  best.order.without = those(possible_supporters(now, best_joining.front(), *best.order.target),
                             [&](FigureId id) { return !among(best_joining, id); });
  return best;
}

}  // namespace grapeshot::muskets
