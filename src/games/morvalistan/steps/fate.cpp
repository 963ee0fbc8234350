#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

bool has_stars_to_spend(const Situation& now, FigureId id) {
  return now[id].fortune && now[id].fortune->stars >= now.tables().wounds.fate_stars;
}

void destroy_weapon(Play& play, const Blow& blow) {
  if (blow.gun) play.edit(*blow.gun).destroyed = true;
  if (!blow.attacker) return;
  Figure& attacker = play.edit(*blow.attacker);
  if (blow.arm) attacker.arms.at(static_cast<std::size_t>(*blow.arm)) = {};
  if (blow.blade) attacker.broken_blades |= static_cast<std::uint8_t>(1U << *blow.blade);
}

/// Does whatever else the line of the fate table says, and gives the key of its words in wording.toml.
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

Peril TryFate::peril(const Situation& now) const {
  const auto blade = value_named(now.tables().blades.keys(), blow.cause);
  return {now[victim].health, hit, blade && like(*blade) == Blade::garrotte};
}

Prompt TryFate::prompt(const Situation& now, SideId /*asked*/) const {
  const WoundTable& table = now.tables().wounds;
  const bool mortal = after(now[victim].health, hit) == Health::dead;
  return {.text = fmt::format("{} would be {}, and has {}. Spend some, or trust to luck?", now.name(victim),
                              mortal ? "killed" : "crippled", counted(now[victim].fortune->stars, "lucky star")),
          .offers = {{.verb = verb::play,
                      .label = fmt::format("Spend {}", counted(table.fate_stars, "star")),
                      .hint = "Fate is sure to step in.",
                      .clause = "C18",
                      .main = true},
                     {.verb = verb::hold,
                      .label = "Roll for fate",
                      .hint = fmt::format("It steps in on {} or more, and costs nothing.", table.fate_on),
                      .clause = "C18"}}};
}

std::optional<Order> TryFate::only_answer(const Situation& now) const {
  return has_stars_to_spend(now, victim) ? std::nullopt : std::optional{Order{.verb = verb::hold}};
}

Result<bool> TryFate::plan(const Situation& now, const Order& order) const {
  if (order.verb == verb::hold) return false;
  if (order.verb == verb::play && has_stars_to_spend(now, victim)) return true;
  return refuse("Spend the stars, or roll for fate.", "C18");
}

Preview TryFate::preview(const Situation& now, bool spends) const {
  Preview preview{.summary = spends ? "Fate steps in"
                                    : fmt::format("Fate steps in on {} or more", now.tables().wounds.fate_on)};
  const Odds<Health> left = fate_odds(now.tables().wounds, peril(now), spends);
  const Health before = now[victim].health;
  preview.chances.push_back(
      {now.name(victim) + " is none the worse", left.share_where([&](Health it) { return it <= before; })});
  add_harm(now, preview, victim, left, false);
  return preview;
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
                             twist_fate(play, victim, fate, blow), fate.spared});
  if (fate.left > danger.before) suffer(play, victim, fate.left, blow);
  if (fate.left < danger.before) restore_to(play, victim, fate.left);
}

Order TryFate::regular(const Situation& /*now*/, SideId /*asked*/) { return {.verb = verb::play}; }

}  // namespace grapeshot::morvalistan
