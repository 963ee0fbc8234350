#include "games/morvalistan/resolve/combat.hpp"
#include "games/morvalistan/resolve/tasks.hpp"
#include "games/morvalistan/rule_set.hpp"
#include "rules/house_rules.hpp"

namespace grapeshot::morvalistan {
namespace {

using House = HouseRules<Options, Tables>;
using Measures = std::vector<OddsMeasure>;

constexpr int largest_asked = 100;
/// C9
constexpr int shield_strength = 4;

Victim body_of(int wound_on, bool shield) { return {wound_on, shield ? shield_strength : 0}; }

void ask_about_body(OddsForm& form, const std::string& prefix, int wound_on, bool shield) {
  form.number(prefix + "wound_on", "Lowest W", wound_on, 1, largest_asked);
  form.flag(prefix + "shield", "Shield", shield);
}

int band_at(const ByBand<Length>& ranges, Length range) { return static_cast<int>(band_of(ranges, range).value()); }

/// For a question with one measure, which is quickly played in every way.
template <class Question>
std::vector<Weights> every_way(const Question& question, const House& rules) {
  return {Weights::enumerate([&](Dice& dice) { return question.play(rules, dice); })};
}

struct ShootQuestion {
  static constexpr std::array required{"weapon", "range"};

  Firearm weapon = Firearm::rifle;
  Length range;
  int bonus = 0;
  bool cover = false;
  int wound_on = 1;
  bool shield = false;

  void ask(OddsForm& form, const House& rules) const {
    form.group("Shooter");
    form.choice("weapon", "Weapon", weapon);
    form.number("bonus", "Bonus", bonus, -largest_asked, largest_asked);
    form.range(range, reach_of(rules.tables.firearms[weapon].ranges), name_of(weapon));
    form.group("Target");
    ask_about_body(form, "", wound_on, shield);
    form.flag("cover", "In cover", cover);
  }

  Shot shot() const { return {.weapon = weapon, .range = range, .bonus = bonus, .cover = cover}; }
  int band(const House& rules) const { return band_at(rules.tables.firearms[weapon].ranges, range); }

  static Measures measures() { return {one_of("result", "The target is", {}, Health::dead)}; }

  std::vector<Weights> exact(const House& rules) const {
    return each_of(shot_odds(rules.tables, shot(), body_of(wound_on, shield)));
  }

  Tally play(const House& rules, Dice& dice) const {
    return tally_of(resolve_shot(rules.tables, shot(), body_of(wound_on, shield), {}, dice).damage.hit);
  }
};
GRAPESHOT_FIELDS(ShootQuestion, weapon, range, bonus, cover, wound_on, shield)

struct MeleeQuestion {
  static constexpr std::array required{"a_weapon", "b_weapon"};

  Blade a_weapon = Blade::sword, b_weapon = Blade::sword;
  int a_bonus = 0, b_bonus = 0;
  int a_wound_on = 1, b_wound_on = 1;
  bool a_shield = false, b_shield = false;
  bool first_round = false;

  void ask(OddsForm& form, const House& /*rules*/) const {
    form.flag("first_round", "First round", first_round);
    form.group("Figure A");
    form.choice("a_weapon", "Weapon", a_weapon);
    form.number("a_bonus", "Bonus", a_bonus, -largest_asked, largest_asked);
    ask_about_body(form, "a_", a_wound_on, a_shield);
    form.group("Figure B");
    form.choice("b_weapon", "Weapon", b_weapon);
    form.number("b_bonus", "Bonus", b_bonus, -largest_asked, largest_asked);
    ask_about_body(form, "b_", b_wound_on, b_shield);
  }

  Duel duel() const {
    const Fighter a{a_weapon, a_bonus, body_of(a_wound_on, a_shield)};
    const Fighter b{b_weapon, b_bonus, body_of(b_wound_on, b_shield)};
    return {{a, b}, first_round};
  }

  static Measures measures() { return {one_of<Health>("a", "A is left"), one_of<Health>("b", "B is left")}; }

  std::vector<Weights> exact(const House& rules) const {
    const Odds<Exchange> odds = duel_odds(rules.tables, duel());
    return each_of(odds.map(&Exchange::a), odds.map(&Exchange::b));
  }

  Tally play(const House& rules, Dice& dice) const {
    const DuelResult result = resolve_duel(rules.tables, duel(), dice);
    return result.winner == 0 ? tally_of(Health::unhurt, result.hit) : tally_of(result.hit, Health::unhurt);
  }
};
GRAPESHOT_FIELDS(MeleeQuestion, a_weapon, a_bonus, a_wound_on, a_shield, b_weapon, b_bonus, b_wound_on, b_shield,
                 first_round)

struct BurstsQuestion {
  static constexpr std::array required{"gun", "range"};

  MachineGun gun = MachineGun::gatling;
  Length range;
  int bursts = 1;

  void ask(OddsForm& form, const House& rules) const {
    form.choice("gun", "Gun", gun);
    form.number("bursts", "Bursts", bursts, 1, rules.tables.machine_guns[gun].bursts);
    form.range(range, reach_of(rules.tables.machine_guns[gun].ranges), name_of(gun));
  }

  int band(const House& rules) const { return band_at(rules.tables.machine_guns[gun].ranges, range); }

  static Measures measures() { return {{"hits", "Hits"}, {"jams", "The gun", {{"0", "Keeps firing"}, {"1", "Jams"}}}}; }

  std::vector<Weights> exact(const House& rules) const {
    const Odds<BurstOutcome> odds = burst_odds(rules.tables.machine_guns[gun], range, bursts);
    return each_of(odds.map(&BurstOutcome::hits), odds.map(&BurstOutcome::jams));
  }

  Tally play(const House& rules, Dice& dice) const {
    const Bursts fired = resolve_bursts(rules.tables.machine_guns[gun], range, bursts, {}, dice);
    return tally_of(fired.hits, fired.jams);
  }
};
GRAPESHOT_FIELDS(BurstsQuestion, gun, range, bursts)

struct HealQuestion {
  static constexpr std::array required{"state"};

  Health state = Health::wounded;

  void ask(OddsForm& form, const House& /*rules*/) const {
    const auto is_hurt = [](Health each) { return each != Health::unhurt; };
    form.choice("state", "The patient is", state, is_hurt,
                "there is nothing to heal; it may be wounded, crippled or dead");
  }

  static Measures measures() { return {one_of<Health>("result", "The figure is left")}; }
  std::vector<Weights> exact(const House& rules) const { return every_way(*this, rules); }

  Tally play(const House& rules, Dice& dice) const {
    return tally_of(roll_healing(rules.tables.wounds, state, {}, dice).left);
  }
};
GRAPESHOT_FIELDS(HealQuestion, state)

struct FateQuestion {
  static constexpr std::array required{"hit"};

  Health hit = Health::dead;
  int stars = 0;

  void ask(OddsForm& form, const House& rules) const {
    const auto is_grave = [](Health each) { return each >= Health::crippled; };
    form.choice("hit", "The hit", hit, is_grave, "fate is tried only against a hit that is crippled or dead");
    const std::string price = std::to_string(rules.tables.wounds.fate_stars);
    form.choice("stars", "Stars spent", std::to_string(stars), std::array<std::string_view, 2>{"0", price},
                "a character spends 0 or " + price);
  }

  static Measures measures() { return {one_of<Health>("result", "The figure is left")}; }

  std::vector<Weights> exact(const House& rules) const {
    return each_of(fate_odds(rules.tables.wounds, {.hit = hit}, stars > 0));
  }

  Tally play(const House& rules, Dice& dice) const {
    return tally_of(roll_fate(rules.tables.wounds, {.hit = hit}, stars > 0, {}, dice).left);
  }
};
GRAPESHOT_FIELDS(FateQuestion, hit, stars)

struct FireQuestion {
  int fires = 1;
  int fighters = 0;

  void ask(OddsForm& form, const House& /*rules*/) const {
    form.number("fires", "Fires", fires, 1, largest_asked);
    form.number("fighters", "Figures fighting them", fighters, 0, largest_asked);
  }

  static Measures measures() { return {{"fires", "Fires after the turn"}}; }
  std::vector<Weights> exact(const House& rules) const { return every_way(*this, rules); }

  Tally play(const House& /*rules*/, Dice& dice) const {
    return tally_of(resolve_fire(fires, fighters, {}, dice).fires);
  }
};
GRAPESHOT_FIELDS(FireQuestion, fires, fighters)

struct EscapeQuestion {
  static constexpr std::array required{"speed"};

  int captives = 1;
  Length speed;

  void ask(OddsForm& form, const House& /*rules*/) const {
    form.number("captives", "Captives to one escort", captives, 1, largest_asked);
    form.inches("speed", "Speed", speed, Length::from_inches(largest_asked));
  }

  static Measures measures() { return {{"escaped", "Captives who escape"}}; }
  std::vector<Weights> exact(const House& rules) const { return every_way(*this, rules); }

  Tally play(const House& rules, Dice& dice) const {
    const int limit = escapes_on(rules.tables.tasks, captives, speed);
    return tally_of(
        std::ranges::count_if(roll_escapes(captives, limit, dice), [&](int face) { return face <= limit; }));
  }
};
GRAPESHOT_FIELDS(EscapeQuestion, captives, speed)

}  // namespace

std::vector<OddsQuestion> odds_questions() {
  return {{"shoot", "What one shot does, before fate", "weapon=rifle range=12 bonus=1 cover=1 wound_on=2",
           pose_question<House, ShootQuestion>},
          {"melee", "One round between two figures, before fate",
           "a_weapon=sword a_bonus=2 a_wound_on=4 b_weapon=spear b_shield=1 first_round=1",
           pose_question<House, MeleeQuestion>},
          {"bursts", "A machine gun’s hits, and whether it jams", "gun=gatling range=15 bursts=3",
           pose_question<House, BurstsQuestion>},
          {"heal", "One attempt to heal a named character", "state=crippled", pose_question<House, HealQuestion>},
          {"fate", "What fate leaves of a hit on a player character", "hit=dead stars=3",
           pose_question<House, FateQuestion>},
          {"fire", "A building’s fires after one turn", "fires=2 fighters=3", pose_question<House, FireQuestion>},
          {"escape", "How many of one escort’s captives escape in a turn", "captives=6 speed=5",
           pose_question<House, EscapeQuestion>}};
}

Value default_rules() { return to_value(House{.tables = default_tables()}); }

}  // namespace grapeshot::morvalistan
