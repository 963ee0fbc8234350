// The gamble in an action: who would react, and the exact chances of a hit and of losing the turn.
#include <fmt/core.h>

#include "base/text.hpp"
#include "games/muskets/resolve/chances.hpp"
#include "games/muskets/show/words.hpp"
#include "games/muskets/steps/steps.hpp"
#include "rules/show.hpp"

namespace grapeshot::muskets {
namespace {

PreviewLine line_for(const Situation& now, const Aimed& aimed, std::string_view doing) {
  const Book book = now.book();
  const Attack& attack = aimed.attack;
  PreviewLine line{.text = fmt::format("{}{}, {} {}: {} on the table, so needs {} {}", now.name(aimed.attacker), doing,
                                       weapon_words(attack.weapon, book.options.period),
                                       now.measure().range(attack.range), table_number(book, attack),
                                       needs(book, attack), wording().term("reading", name_of(book.options.to_hit))),
                   .side = now[aimed.attacker].side};
  for (const Reason reason : enum_values<Reason>) {
    const int amount = modifier(book, attack, reason);
    if (amount != 0) line.modifiers.push_back({wording().term("reason", name_of(reason)), amount});
  }
  return line;
}

SightLine sight_for(const Situation& now, const Aimed& aimed) {
  return {now[aimed.attacker].at, now[aimed.target].at, aimed.attack.range};
}

void add_own_attack(const Situation& now, const Aimed& aimed, const Odds<Blow>& odds, Preview& preview) {
  preview.sights.push_back(sight_for(now, aimed));
  preview.lines.push_back(line_for(now, aimed, ""));
  const Condition& before = now[aimed.target].condition;
  add_chance(preview, "Hit", odds, &Blow::hit, true);
  add_chance(preview, "Kill", odds, [&](const Blow& blow) { return after(before, blow.harm).dead; }, true);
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
  return reaction_odds(then.book(), threats, victims);
}

void add_reactions(const Situation& then, const FigureIds& actors, Preview& preview) {
  for (const Aimed& aimed : reactions_to(then, actors)) {
    preview.threats.push_back(aimed.attacker);
    preview.lines.push_back(line_for(then, aimed, " reacts"));
  }
  const auto count = std::ssize(preview.threats);
  preview.notes.push_back(count == 0 ? "Nobody can react." : counted(count, "enemy", "enemies") + " can react.");
}

void add_gamble(const Situation& now, const Odds<Aftermath>& odds, Preview& preview) {
  add_chance(preview, "Being hit", odds, &Aftermath::hit, false);
  add_chance(preview, "Being killed", odds, &Aftermath::killed, false);
  const bool is_last = now.state.actions + 1 >= now.tables().most_actions;
  add_chance(preview, "Losing the turn", odds, [&](const Aftermath& all) { return all.doubled || is_last; }, false);
}

Aftermath with_own_throw(Aftermath aftermath, bool doubled) {
  aftermath.doubled = aftermath.doubled || doubled;
  return aftermath;
}

/// For a move or a voyage.
template <class Going>
void add_arrival(const Situation& now, const Going& going, const FigureIds& movers, Preview& preview) {
  State state = now.state;
  make(now.tables(), state, going);
  const Situation then = now.with(state);
  add_reactions(then, movers, preview);
  add_gamble(now, aftermath_in(then, movers).join(double_odds(), with_own_throw), preview);
  if (then[movers.front()].fast) preview.notes.emplace_back("Moving fast: it counts for attacks both ways.");
}

Preview preview_of(const Situation& now, const Move& move) {
  const Trip& trip = move.trip;
  const Figure& figure = now[trip.figure];
  Preview preview{.summary = now.name(trip.figure) + " can get no nearer, and would waste the action"};
  if (trip.path.size() > 1) {
    std::string doing = figure.condition.suppressed ? "retreats" : "moves";
    if (figure.berth) doing = "lands, and " + doing;
    preview.summary = trip.berth ? fmt::format("{} boards {}", now.name(trip.figure), now.name(trip.berth->boat))
                                 : fmt::format("{} {} {}", now.name(trip.figure), doing, to_words(trip.length));
    preview.ghosts.push_back({trip.figure, trip.path, trip.cost});
  }
  add_arrival(now, trip, {trip.figure}, preview);
  if (!figure.leader && !now.is_led(trip.figure, {trip.path.back(), figure.base().radius})) {
    preview.notes.push_back(fmt::format("No leader within {}.", to_words(now.tables().near())));
  }
  return preview;
}

Preview preview_of(const Situation& now, const Row& row) {
  const Voyage& voyage = row.voyage;
  Preview preview{.summary = fmt::format("Row {} {}", now.name(voyage.boat), to_words(voyage.length)),
                  .hulls = {{voyage.boat, voyage.course}}};
  add_arrival(now, voyage, now.aboard(voyage.boat), preview);
  return preview;
}

/// An attack and what follows it.
struct Exchange {
  Harm harm = Harm::miss;
  bool hit_back = false;
  bool killed = false;
  bool doubled = false;
};
GRAPESHOT_FIELDS(Exchange, harm, hit_back, killed, doubled)

/// What the attack does to its target decides who is left to react, and with what leader.
Odds<Aftermath> aftermath_of_attack(const Situation& now, const Aimed& aimed, const Odds<Blow>& blows) {
  auto odds = blows.map([](const Blow& blow) { return Exchange{.harm = blow.harm, .doubled = blow.doubled}; });
  for (const Harm harm : enum_values<Harm>) {
    State state = now.state;
    Condition& target = state.figures[aimed.target.index()].condition;
    target = after(target, harm);
    odds = odds.join(aftermath_in(now.with(state), {aimed.attacker}), [&](Exchange so_far, const Aftermath& next) {
      return so_far.harm == harm ? Exchange{harm, next.hit, next.killed, so_far.doubled || next.doubled} : so_far;
    });
  }
  return odds.map([](const Exchange& all) { return Aftermath{all.hit_back, all.killed, all.doubled}; });
}

Preview preview_of(const Situation& now, const Strike& strike) {
  const Aimed& aimed = strike.aimed;
  Preview preview{.summary = fmt::format("{} attacks {}", now.name(aimed.attacker), now.name(aimed.target)),
                  .helpers = possible_supporters(now, aimed.attacker, aimed.target)};
  const auto blows = attack_odds(now.book(), needs(now.book(), aimed.attack));
  add_own_attack(now, aimed, blows, preview);
  add_reactions(now, {aimed.attacker}, preview);
  add_gamble(now, aftermath_of_attack(now, aimed, blows), preview);
  if (now.options().attack_once_per_turn && !aimed.supporters.empty()) {
    preview.notes.emplace_back("This is the supporters’ one attack of the turn too.");
  }
  return preview;
}

Preview preview_of(const Situation& now, const Rally& rally) {
  Preview preview{.summary = now.name(rally.figure) + " tries to rally"};
  const auto odds = rally_odds(now.tables());
  add_chance(preview, "Rallies", odds, [](Rallying result) { return result == Rallying::rallies; }, true);
  add_chance(preview, "Out of the fight", odds, [](Rallying result) { return result == Rallying::out; }, false);
  add_gamble(now, Odds<Aftermath>::certain({}).join(double_odds(), with_own_throw), preview);
  return preview;
}

Preview preview_of(const Situation& now, const Pass& /*pass*/) {
  return {.summary = "Pass the turn to " + now.name(other_than(now.active()))};
}

}  // namespace

Preview preview_throw(const Situation& now, const Aimed& aimed) {
  Preview preview{.summary = fmt::format("{} attacks {}", now.name(aimed.attacker), now.name(aimed.target))};
  const auto blows = attack_odds(now.book(), needs(now.book(), aimed.attack));
  add_own_attack(now, aimed, blows, preview);
  add_chance(preview, "A double", blows, &Blow::doubled, now[aimed.attacker].side != now.active());
  return preview;
}

Preview ChooseAction::preview(const Situation& now, const Plan& plan) {
  return std::visit([&](const auto& action) { return preview_of(now, action); }, plan);
}

std::vector<SightLine> ChooseAction::explain(const Situation& now, const Order& order) {
  if (!order.target || order.figures.empty() || !now.check_exist({*order.target, order.figures.front()})) return {};
  if (!now[order.figures.front()].stands() || !now[*order.target].stands()) return {};
  return {now.sight_line(order.figures.front(), *order.target)};
}

Preview Reaction::preview(const Situation& now, bool attacks) const {
  if (!attacks) return {.summary = now.name(aimed.attacker) + " holds"};
  Preview preview{.summary = fmt::format("{} reacts to {}", now.name(aimed.attacker), now.name(aimed.target))};
  const auto blows = attack_odds(now.book(), needs(now.book(), aimed.attack));
  add_own_attack(now, aimed, blows, preview);
  if (!now.state.doubled) add_chance(preview, "Winning the turn", blows, &Blow::doubled, true);
  return preview;
}

}  // namespace grapeshot::muskets
