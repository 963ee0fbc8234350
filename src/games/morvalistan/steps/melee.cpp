#include "games/morvalistan/steps/forms.hpp"

namespace grapeshot::morvalistan {
namespace {

// C25: somebody unarmed or crippled is taken without a fight.
void try_capturing(Play& play, FigureId captor, FigureId quarry) {
  const SideId side = play[captor].side;
  if (is_cornered(play, quarry, captor)) {
    take_captive(play, quarry, side, Custody::trapped);
    return;
  }
  const Check grab = roll_against(d6("capture", side), play.tables().tasks.captures_on, play.dice);
  play.journal.add(
      Attempted{"C25", side, captor, Attempt::catch_hold, play.name(quarry), grab.needs, grab.face, grab.passed()});
  if (grab.passed()) take_captive(play, quarry, side, Custody::captured);
}

Verdict verdict_of(const Duel& duel, const DuelResult& result) {
  if (!result.winner) return Verdict::level;
  if (duel.fighters[*result.winner].harmless) return Verdict::harmless;
  return result.captures ? Verdict::overpowers : Verdict::strikes;
}

/// Those of `free` whom it could charge or catch.
FigureIds opponents_for(const Situation& now, FigureId id, const FigureIds& free) {
  return those(free, [&](FigureId other) {
    return std::ranges::any_of(enum_values<ContactAction>, [&](ContactAction action) {
      return is_attack(action) && is_target_for(now, action, now[id].side, other);
    });
  });
}

Preview preview_pair(const Situation& now, const Pair& pair) {
  const auto [a, b] = pair.figures;
  Preview preview{.summary = fmt::format("{} against {}", now.name(a), now.name(b)),
                  .warning = war_warning(now, now[a].side, now[b].commander())};
  if (is_taken_without_a_fight(now, now[a].side, b)) {
    preview.lines.push_back(
        {fmt::format("Taken at once if cornered, and otherwise on {} on a D6", now.tables().tasks.captures_on)});
    return preview;
  }
  const Duel duel = duel_of(now, pair);
  for (std::size_t i = 0; i < pair.figures.size(); ++i) {
    const FigureId id = pair.figures.at(i);
    preview.lines.push_back({fmt::format("{}, {}: a D10", now.name(id), term("weapon", duel.fighters.at(i).blade)),
                             labelled(modifiers_of(now.tables(), duel.fighters.at(i), duel.first_round)),
                             now[id].side});
  }
  return preview;
}

Action ask_pair(Form& form, const Situation& now, const FigureIds& free, AskPairs rest) {
  const FigureId a =
      ask_figure(form, now, "who", "Who attacks?", those(free, [&](FigureId id) { return now.is_armed(id); }));
  const FigureId b = ask_figure(form, now, "target", "Whom?", opponents_for(now, a, free));
  Pair pair{.figures = {a, b}, .first_round = !fought_last_turn(now, a, b)};
  FigureIds cornered;
  for (std::size_t i = 0; i < pair.figures.size(); ++i) {
    const FigureId id = pair.figures.at(i);
    const FigureId other = pair.figures.at(1 - i);
    if (!now.is_armed(id)) continue;
    pair.helpers.at(i) =
        form.number(fmt::format("helpers_{}", i), fmt::format("Unpaired friends of {} in contact", now.name(id)), 0,
                    now.tables().wounds.most_helpers, 0);
    if (takes_captive(now, now[id].side, other) &&
        (pair.helpers.at(i) > 0 ||
         form.tick(fmt::format("cornered_{}", i), now.name(other) + " has no room to step back"))) {
      cornered.push_back(other);
    }
  }
  form.describe([&] { return preview_pair(now, pair); });
  rest.fought.insert(rest.fought.end(), {a, b});
  return [pair, cornered, rest](Play& play) {
    const auto [attacker, defender] = pair.figures;
    make_enemies(play, play[attacker].side, play[defender].commander());
    for (const FigureId id : pair.figures) {
      play.edit(id).task.reset();
      play.edit(id).turn.cornered = among(cornered, id);
    }
    check_ritual(play);
    play.then(Bout{pair});
    play.then(rest);
  };
}

}  // namespace

void Melee::run(Play& play) {
  const std::vector<Pair> pairs = pair_off(play);
  for (Figure& figure : play.live.figures) figure.foe.reset();
  for (const auto& contact : contacts_of(play)) {
    for (const FigureId id : contact) play.edit(id).halt();
  }
  check_ritual(play);
  for (const Pair& pair : pairs) play.then(Bout{pair});
}

Sheet<Play> Melee::sheet(const Situation& now) { return AskPairs{}.sheet(now); }

Sheet<Play> AskPairs::sheet(const Situation& now) const {
  Sheet<Play> sheet{now.state.order.front(),
                    "Every faction’s figures in contact fight in pairs. The unarmed may be caught."};
  const FigureIds free = those(in_plain_sight(now), [&](FigureId id) { return !among(fought, id); });
  if (std::ranges::any_of(free, [&](FigureId id) { return now.is_armed(id); })) {
    sheet.add_form({.verb = verb::fight, .label = "Fight a pair", .clause = "C12"},
                   [now, free, step = *this](Form& form) { return ask_pair(form, now, free, step); });
  }
  sheet.add_button({.verb = verb::end, .label = "End melee", .clause = "C4", .main = true},
                   [fought = fought](Play& play) {
                     for (const FigureId id : play.standing([&](FigureId it) { return !among(fought, it); }))
                       play.edit(id).foe.reset();
                   });
  return sheet;
}

bool Bout::applies(const Situation& now) const {
  const FigureId a = pair.figures[0];
  const FigureId b = pair.figures[1];
  return now.is_armed(a) && now[b].is_alive() && !now[b].is_captive() &&
         now.measure().allows([&] { return now.touch(a, b); });
}

void Bout::run(Play& play) const {
  const auto [a, b] = pair.figures;
  if (is_taken_without_a_fight(play, play[a].side, b)) {
    try_capturing(play, a, b);
    check_ritual(play);
    return;
  }
  const Duel duel = duel_of(play, pair);
  const DuelResult result = resolve_duel(play.tables(), duel, play.dice);
  for (const auto& [id, other] : {std::pair{a, b}, std::pair{b, a}}) {
    play.edit(id).foe = other;
    play.live.progress.story.spend_bonus(id);
    if (play[id].fortune) play.edit(id).fortune->edge = false;
  }
  const std::size_t first = result.winner.value_or(0);
  const std::size_t second = 1 - first;
  const FigureId winner = pair.figures[first];
  const FigureId loser = pair.figures[second];
  const Blade blade = duel.fighters[first].blade;
  const int wound_on = duel.fighters[second].body.wound_on;
  play.journal.add(Fought{winner, loser, result.faces[first], result.scores[first] - result.faces[first],
                          result.faces[second], result.scores[second] - result.faces[second], verdict_of(duel, result),
                          blade, std::max(0, result.damage), result.scores[first] - result.scores[second],
                          play.tables().blades[blade].strike, wound_on, result.damage < wound_on,
                          modifiers_of(play.tables(), duel.fighters[first], duel.first_round),
                          modifiers_of(play.tables(), duel.fighters[second], duel.first_round)});
  if (result.parry.face)
    play.journal.add(Parried{loser, play.unit(loser).shield, *result.parry.face, result.parry.stops});
  if (result.captures) take_captive(play, loser, play[winner].side, Custody::captured);
  if (result.stuns && after(play[loser].health, result.hit) != Health::dead) {
    play.edit(loser).stunned_on = play.turn() + 1;
    play.journal.add(Stunned{loser});
  }
  Blow blow{
      .cause = std::string{name_of(blade)}, .side = play[winner].commander(), .attacker = winner, .in_melee = true};
  if (const auto place = best_blade(play, winner, pair.first_round)) blow.blade = static_cast<int>(*place);
  inflict(play, loser, result.hit, blow);
}

}  // namespace grapeshot::morvalistan
