#include "games/ashore/tactics/attacks.hpp"

#include <algorithm>

#include "base/codec.hpp"
#include "games/ashore/measure/bars.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/pairing.hpp"
#include "games/ashore/steps/turn.hpp"
#include "rules/wording.hpp"

namespace grapeshot::ashore {
namespace {

constexpr std::size_t charges_considered = 2;
/// A Character this badly hurt keeps out of a charge.
constexpr int crippling_wounds = -2;

int worth_of(const Situation& now, const AimedShot& aimed) {
  return now.fixed.worth.of_shot(aimed.shot.weapon, is_short_range(now.tables(), aimed.shot));
}

int worth_of(const Situation& now, const Volley& volley) {
  int worth = 0;
  for (const AimedShot& aimed : volley.shots) worth += worth_of(now, aimed);
  return worth;
}

/// Counted at half: guns that answer are empty on their own card.
int cost_of_answer(const Situation& now, CrewId crew, bool point_blank) {
  return now[crew].may_answer() ? worth_of(now, aim_answer(now, crew, now.active(), point_blank)) / 2 : 0;
}

int worth_of(const Situation& now, const Bout& bout) {
  const Worth& worth = now.fixed.worth;
  const Fighters a = fighters(now, bout.a, bout.b);
  const Fighters b = fighters(now, bout.b, bout.a);
  if (bout.kind == Bout::Kind::duel) return worth.of_duel(a.front().bonus - b.front().bonus);
  if (bout.kind == Bout::Kind::hero) {
    int to_hero = 0;
    for (const Fighter& dog : b) to_hero += worth.of_hero(a.front().bonus - dog.bonus);
    return a.front().side == now.active_side() ? to_hero : -to_hero;
  }
  const auto dealt = [&](const Fighters& dogs, const Fighters& enemies) {
    int sum = 0;
    for (const Fighter& dog : dogs) sum += worth.of_brawler(dog.bonus);
    return std::min(sum, static_cast<int>(enemies.size()) * Worth::one_dog);
  };
  return dealt(a, b) - dealt(b, a);
}

int worth_of_fights(const Situation& now) {
  int worth = 0;
  for (const Fight& fight : pending_fights(now)) {
    for (const Bout& bout : pair_off(now, fight)) worth += worth_of(now, bout);
  }
  return worth;
}

/// How much a charge may be expected to lose and still be worth making.
int eagerness(const Situation& now, const Errand& errand, CrewId target) {
  using enum Errand::Kind;
  if (errand.kind == chase_bearer)
    return errand.bearer && now[*errand.bearer].crew == target ? 3 * Worth::one_dog : -Worth::one_dog;
  if (errand.kind == carry_home || errand.kind == keep_away) return -2 * Worth::one_dog;
  const bool in_the_way = within({now.middle_of(now.members(target))}, {errand.goal}, now.tables().moving.fall_back);
  if (errand.kind == hold_ground) return in_the_way ? 0 : -Worth::one_dog;
  return in_the_way ? Worth::one_dog : -Worth::one_dog / 2;
}

Order speech_against(const Situation& now, FigureId target) {
  static const auto speeches =
      from_value<std::vector<std::string>>(*shipped_toml("ashore/speeches.toml").find("speeches")).value();
  const std::size_t turn = now[now.active()].cards_played + now.active().index() + target.index();
  return {.verb = Verb::speak, .target = target, .text = speeches[turn % speeches.size()]};
}

std::optional<Attack> weigh_charge(const Situation& now, const FigureIds& chargers, FigureId target) {
  const March charge = charge_at(now, chargers, target);
  if (!charge.goes_anywhere()) return std::nullopt;
  Foreseen future{now};
  future.after(charge);
  const Situation& then = future.then();
  const int plain = worth_of_fights(then);
  Attack attack{{.verb = Verb::charge, .figures = chargers, .target = target},
                plain - worth_of_fights(now) - cost_of_answer(then, now[target].crew, true)};

  const auto character = now[now.active()].character;
  if (!character || !among(chargers, *character) || !is_engaged(then, *character)) return attack;
  future.with_fury();
  const auto& verdicts = now.tables().fighting.verdicts;
  const int for_fury = (worth_of_fights(then) - plain) * static_cast<int>(std::ranges::count(verdicts, Verdict::fury));
  const int against = Worth::one_dog * static_cast<int>(std::ranges::count(verdicts, Verdict::watch));
  if (for_fury > against && among(speech_targets(now), target)) {
    attack = {speech_against(now, target), attack.gain + ((for_fury - against) / static_cast<int>(die_sides))};
  }
  return attack;
}

/// The nearest figure of each of the nearest enemy crews that a straight dash could reach.
FigureIds within_a_dash(const Situation& now, const FigureIds& chargers, const Errand& errand) {
  Length dash;
  for (const FigureId id : chargers) dash = std::max(dash, mover_of(now, id, Pace::full).allowance + contact_gap);
  const FigureIds near = now.standing([&](FigureId enemy) {
    return now[enemy].side != now.active_side() && now.crew_of(enemy).mood != Mood::panicked && now.is_up(enemy) &&
           std::ranges::any_of(chargers, [&](FigureId id) { return within(now[id].base(), now[enemy].base(), dash); });
  });
  FigureIds targets;
  if (errand.bearer && among(near, *errand.bearer)) targets.push_back(*errand.bearer);
  for (const FigureId enemy : now.nearest_first(near, chargers)) {
    if (targets.size() < charges_considered && !among(crews_of(now, targets), now[enemy].crew))
      targets.push_back(enemy);
  }
  return targets;
}

}  // namespace

std::optional<Attack> best_volley(const Situation& now, const FigureIds& shooters, const Errand& errand) {
  std::optional<Attack> best;
  if (shooters.empty()) return best;
  for (const CrewId crew : now.enemy_crews(now.active_side())) {
    if (now[crew].mood == Mood::panicked) continue;
    Volley volley = aim(now, shooters, crew);
    // Grenades are few, and as likely to backfire on a long throw as a short one.
    std::erase_if(volley.shots, [&](const AimedShot& aimed) {
      return now.tables().weapons[aimed.shot.weapon].carried > 0 && !is_short_range(now.tables(), aimed.shot);
    });
    if (volley.shots.empty()) continue;
    const bool has_the_prize = errand.bearer && now[*errand.bearer].crew == crew;
    const int gain = (worth_of(now, volley) * (has_the_prize ? 2 : 1)) - cost_of_answer(now, crew, false);
    if (gain <= (best ? best->gain : 0)) continue;
    best = {{.verb = Verb::shoot, .figures = volley.shooters(), .target = volley.shots.front().nearest}, gain};
  }
  return best;
}

std::optional<Attack> best_charge(const Situation& now, const Errand& errand) {
  const Crew& crew = now[now.active()];
  if (crew.character && !crew.fury && is_engaged(now, *crew.character)) {
    if (const FigureIds targets = speech_targets(now); !targets.empty())
      return Attack{speech_against(now, targets.front())};
  }
  const FigureIds chargers = those(able(now, bar_to_charging), [&](FigureId id) {
    return !now.load_of(id) && !(now.is_character(id) && crew.wounds.combat <= crippling_wounds);
  });
  std::optional<Attack> best;
  if (chargers.empty()) return best;
  for (const FigureId target : within_a_dash(now, chargers, errand)) {
    auto attack = weigh_charge(now, chargers, target);
    if (!attack) continue;
    attack->gain += eagerness(now, errand, now[target].crew);
    if (attack->gain > (best ? best->gain : 0)) best = attack;
  }
  return best;
}

}  // namespace grapeshot::ashore
