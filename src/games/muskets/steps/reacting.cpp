#include <fmt/core.h>

#include "base/text.hpp"
#include "games/muskets/steps/steps.hpp"
#include "rules/show.hpp"

namespace grapeshot::muskets {
namespace {

FigureIds still_standing(const Situation& now, const FigureIds& figures) {
  return those(figures, [&](FigureId id) { return now[id].stands(); });
}

FigureIds yet_to_react(const Situation& now, const FigureIds& reacted) {
  return those(now.enemies_of(now.active()),
               [&](FigureId id) { return !why_not_attack(now, id) && !among(reacted, id); });
}

}  // namespace

bool DrawReactions::applies(const Situation& now) const {
  return !now.state.reactions_over && !now.state.progress.ending && !still_standing(now, actors).empty() &&
         !yet_to_react(now, reacted).empty();
}

void DrawReactions::run(Play& play) const {
  for (Aimed& aimed : reactions_to(play, actors)) play.then(Reaction{std::move(aimed)});
}

Sheet<Play> DrawReactions::sheet(const Situation& now) const {
  const FigureIds targets = still_standing(now, actors);
  Sheet<Play> sheet{now.other_team(now.active()),
                    fmt::format("Each figure with {} in range and sight may react, nearest first.",
                                targets.size() == 1 ? now.name(targets.front()) : "one of those who acted")};
  sheet.add_form({.verb = verb::attack, .label = "React", .clause = "M4"}, [now, targets, step = *this](Form& form) {
    const Strike strike = Strike::ask(form, now, yet_to_react(now, step.reacted), targets);
    DrawReactions rest = step;
    rest.reacted.push_back(strike.aimed.attacker);
    return [strike, rest](Play& play) {
      play.then(strike);
      play.then(rest);
    };
  });
  const char* label = reacted.empty() ? "No reaction" : "No more reactions";
  sheet.add_button({.verb = verb::hold, .label = label, .clause = "M4", .main = true}, [](Play& /*play*/) {});
  return sheet;
}

Prompt Reaction::prompt(const Situation& now, SideId /*side*/) const {
  return {.text = fmt::format("{} has {} in range, and may react.", now.name(aimed.attacker), now.name(aimed.target)),
          .offers = {{.verb = verb::attack,
                      .label = "React",
                      .hint = "Attack without supporters. A double wins you the turn.",
                      .clause = "M4",
                      .main = true},
                     {.verb = verb::hold, .label = "Hold", .hint = "Do not react.", .clause = "M4"}}};
}

Result<bool> Reaction::plan(const Situation& /*now*/, const Order& order) {
  if (order.verb == verb::attack || order.verb == verb::hold) return order.verb == verb::attack;
  return refuse("A figure that reacts either attacks or holds.", "M4");
}

Preview Reaction::preview(const Situation& now, bool attacks) const {
  if (!attacks) return {.summary = now.name(aimed.attacker) + " holds"};
  return Strike{aimed}.forecast_throw(now, "reacts to", now.state.doubled ? nullptr : "Winning the turn");
}

void Reaction::answer(Play& play, bool attacks) const {
  if (attacks) play.then(Strike{aimed});
}

Odds<Aftermath> aftermath_in(const Situation& then, const FigureIds& actors) {
  std::vector<Condition> victims;
  victims.reserve(actors.size());
  for (const FigureId id : actors) victims.push_back(then[id].condition);
  std::vector<Threat> threats;
  for (const Aimed& aimed : reactions_to(then, actors)) {
    threats.push_back(
        {aimed.attack, static_cast<std::size_t>(std::ranges::find(actors, aimed.target) - actors.begin())});
  }
  return reaction_odds(then.rules(), threats, victims);
}

void add_reactions(const Situation& then, const FigureIds& actors, Preview& preview) {
  for (const Aimed& aimed : reactions_to(then, actors)) {
    preview.threats.push_back(aimed.attacker);
    preview.lines.push_back(line_for(then, aimed, " reacts"));
  }
  const auto count = std::ssize(preview.threats);
  preview.notes.push_back(count == 0 ? "Nobody can react." : counted(count, "enemy", "enemies") + " can react.");
}

void add_risks(const Situation& now, const Odds<Aftermath>& odds, Preview& preview) {
  add_chance(preview, "Being hit", odds, &Aftermath::hit, false);
  add_chance(preview, "Being killed", odds, &Aftermath::killed, false);
  const bool is_last = now.state.actions + 1 >= now.tables().most_actions;
  add_chance(preview, "Losing the turn", odds, [&](const Aftermath& all) { return all.doubled || is_last; }, false);
}

void add_arrival(const Situation& then, const FigureIds& movers, Preview& preview) {
  add_reactions(then, movers, preview);
  add_risks(then, aftermath_in(then, movers).join(double_odds(), with_own_throw), preview);
  if (then[movers.front()].fast) preview.notes.emplace_back("Moving fast: it counts for attacks both ways.");
}

}  // namespace grapeshot::muskets
