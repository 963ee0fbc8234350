#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/events/fighting.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

bool has_stars_to_spend(const Situation& now, FigureId id) {
  return now[id].fortune && now[id].fortune->stars >= now.tables().wounds.fate_stars;
}

Peril peril_of(const Situation& now, FigureId victim, Health hit, const Blow& blow) {
  return {now[victim].health, hit, blow.cause == name_of(Blade::garrotte)};
}

void destroy_weapon(Play& play, const Blow& blow) {
  if (blow.gun) play.edit(*blow.gun).destroyed = true;
  if (!blow.attacker) return;
  Figure& attacker = play.edit(*blow.attacker);
  if (blow.arm) attacker.arms.at(static_cast<std::size_t>(*blow.arm)) = {};
  if (blow.blade) attacker.broken_blades |= static_cast<std::uint8_t>(1U << *blow.blade);
}

/// Gives the key of its words.
std::string twist_fate(Play& play, FigureId id, const Fate& fate, const Blow& blow) {
  Fortune& fortune = *play.edit(id).fortune;
  if (fate.line == 0) return fate.saved() ? "strangled" : "none";
  if (fate.twist == Twist::edge) fortune.edge = blow.in_melee;
  if (fate.twist == Twist::weapon_destroyed) destroy_weapon(play, blow);
  if (fate.twist == Twist::coin && fortune.coins == 0)
    return std::exchange(fortune.watch, false) ? "watch" : "stopped_watch";
  if (fate.twist == Twist::coin) --fortune.coins;
  return std::to_string(fate.line);
}

}  // namespace

void report_damage(Play& play, FigureId victim, const Damage& damage, int strength) {
  if (damage.parry.face) play.journal.add(Parried{victim, *damage.parry.face, damage.parry.stops});
  if (!damage.parry.stops) play.journal.add(DamageRolled{victim, damage.face, strength, damage.hit});
}

void inflict(Play& play, FigureId victim, Health hit, const Blow& blow) {
  if (hit == Health::unhurt) return;
  if (play.unit(victim).rank == Rank::player && play[victim].fortune &&
      tempts_fate(peril_of(play, victim, hit, blow))) {
    play.then(TryFate{victim, hit, blow});
  } else {
    suffer(play, victim, after(play[victim].health, hit), blow);
  }
}

void suffer(Play& play, FigureId victim, Health left, const Blow& blow) {
  Figure& figure = play.edit(victim);
  const bool leaves_a_body = figure.fortune && !figure.past_help;
  figure.health = left;
  play.journal.add(Hurt{figure.side, victim, left, leaves_a_body});
  if (figure.task == Task{Work::ritual}) figure.task.reset();
  if (left >= Health::crippled) {
    lay_low(play, victim);
    figure.put_out_by = blow.side;
    if (play.is_faction(figure.side) && !among(play.state.shaken, figure.row)) play.live.shaken.push_back(figure.row);
  }
  if (left == Health::dead) {
    figure.hold.reset();
    figure.fleeing = figure.escaping = false;
    if (!leaves_a_body) figure.absent = Absence::killed;
    play.journal.lose(figure.side, play.unit(victim).name, wording().term("weapon", blow.cause), figure.at);
  }
  check_ritual(play);
}

void lay_low(Play& play, FigureId id) {
  let_fall(play, id, true);
  Figure& figure = play.edit(id);
  figure.task.reset();
  figure.goal.reset();
  figure.turn.quarry.reset();
}

void restore_to(Play& play, FigureId id, Health left) {
  Figure& figure = play.edit(id);
  if (figure.health == Health::dead) {
    // He was not lost after all.
    std::vector<Loss>& losses = play.journal.losses;
    const auto his = std::ranges::find_if(losses.rbegin(), losses.rend(), [&](const Loss& loss) {
      return loss.side == figure.side && loss.unit == play.unit(id).name;
    });
    if (his != losses.rend()) losses.erase(std::next(his).base());
  }
  figure.health = left;
  figure.past_help = false;
}

void Strike::run(Play& play) const {
  reveal(play, victim);
  const Damage damage = roll_damage(strength, false, victim_of(play, victim), blow.side, play.dice);
  report_damage(play, victim, damage, strength);
  inflict(play, victim, damage.hit, blow);
}

Peril TryFate::peril(const Situation& now) const { return peril_of(now, victim, hit, blow); }

Prompt TryFate::prompt(const Situation& now, SideId /*asked*/) const {
  const WoundTable& table = now.tables().wounds;
  const bool mortal = after(now[victim].health, hit) == Health::dead;
  return {.text = fmt::format("{} would be {}, and has {}. Spend some, or trust to luck?", now.name(victim),
                              mortal ? "killed" : "crippled", counted(now[victim].fortune->stars, "lucky star")),
          .offers = {{.verb = Verb::play,
                      .label = fmt::format("Spend {}", counted(table.fate_stars, "star")),
                      .hint = "Fate is sure to step in.",
                      .clause = "C18",
                      .main = true},
                     {.verb = Verb::hold,
                      .label = "Roll for fate",
                      .hint = fmt::format("It steps in on {} or more, and costs nothing.", table.fate_on),
                      .clause = "C18"}}};
}

std::optional<Order> TryFate::only_answer(const Situation& now) const {
  return has_stars_to_spend(now, victim) ? std::nullopt : std::optional{Order{.verb = Verb::hold}};
}

Result<bool> TryFate::plan(const Situation& now, const Order& order) const {
  if (order.verb == Verb::hold) return false;
  if (order.verb == Verb::play && has_stars_to_spend(now, victim)) return true;
  return refuse("Spend the stars, or roll for fate.", "C18");
}

void TryFate::answer(Play& play, bool spends) const {
  const Peril danger = peril(play);
  const SideId side = play[victim].side;
  const Fate fate = roll_fate(play.tables().wounds, danger, spends, side, play.dice);
  Fortune& fortune = play.edit(victim).fortune.value();
  if (spends) fortune.stars -= play.tables().wounds.fate_stars;
  const Check check = fate.check.value_or(Check{});
  const Appeal by_luck = fate.saved() ? Appeal::saved : Appeal::failed;
  play.journal.add(FateTried{danger.strangled ? Clause{"C19"} : Clause{"C18"}, side, victim,
                             spends ? Appeal::stars : by_luck, fortune.stars, check.face, check.needs,
                             twist_fate(play, victim, fate, blow)});
  if (fate.left > danger.before) suffer(play, victim, fate.left, blow);
  if (fate.left < danger.before) restore_to(play, victim, fate.left);
}

Order TryFate::regular(const Situation& /*now*/, SideId /*asked*/) { return {.verb = Verb::play}; }

}  // namespace grapeshot::morvalistan
