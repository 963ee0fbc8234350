#include <fmt/core.h>

#include "games/riverbluff/events.hpp"
#include "games/riverbluff/steps/forms.hpp"
#include "kit/what_if.hpp"
#include "table/obstacles.hpp"

namespace grapeshot::riverbluff {
namespace {

struct Bout {
  FigureIds many;  ///< One or more, of one team.
  FigureId one;
};

/// R21: touching enemies pair off, the closest first, and each spare figure joins in against one who is alone.
std::vector<Bout> bouts_of(const Situation& now) {
  std::vector<std::tuple<std::int64_t, FigureId, FigureId>> touches;
  for (const auto& [a, b] : now.contacts()) touches.emplace_back(squared_distance(now[a].at, now[b].at), a, b);
  std::ranges::sort(touches);

  std::vector<Bout> bouts;
  std::vector<std::optional<std::size_t>> bout_of(now.state.figures.size());
  for (const auto& [apart, a, b] : touches) {
    if (bout_of[a.index()] || bout_of[b.index()]) continue;
    bout_of[a.index()] = bout_of[b.index()] = bouts.size();
    bouts.push_back({{a}, b});
  }
  const auto join = [&](FigureId spare, FigureId enemy) {
    if (bout_of[spare.index()] || !bout_of[enemy.index()]) return;
    Bout& bout = bouts[*bout_of[enemy.index()]];
    if (bout.many == FigureIds{enemy}) std::swap(bout.many.front(), bout.one);
    if (bout.one != enemy || now.are_enemies(now[bout.many.front()].side, now[spare].side)) return;
    bout.many.push_back(spare);
    bout_of[spare.index()] = bout_of[enemy.index()];
  };
  for (const auto& [apart, a, b] : touches) {
    join(a, b);
    join(b, a);
  }
  return bouts;
}

/// R12, R22: he stands his ground, and the enemy comes at him over a rail or a wall.
bool defends_obstacle(const Situation& now, const Figure& figure, const Figure& enemy) {
  const auto measured = [&] {
    if (figure.turn.charged_from || figure.turn.boarded) return false;
    if (figure.berth) return enemy.vessel() != figure.vessel() || enemy.turn.boarded;
    return behind_obstacle(now.terrain(), figure.base(), enemy.turn.charged_from.value_or(enemy.at));
  };
  return now.measure().fact(measured, figure.turn.defends);
}

Modifiers<Reason> melee_modifiers(const Situation& now, FigureId id, const FigureIds& opponents) {
  const Tables& tables = now.tables();
  Modifiers<Reason> modifiers;
  if (now.profile(id).leader) modifiers.add(tables.melee.leader, Reason::leader);
  if (std::ranges::all_of(opponents,
                          [&](FigureId opponent) { return defends_obstacle(now, now[id], now[opponent]); })) {
    modifiers.add(tables.melee.obstacle, Reason::obstacle);
  }
  if (now[id].turn.charged_from) modifiers.add(tables.troops[now.profile(id).troops].charging, Reason::charging);
  modifiers.add(now.bonus_of(id), Reason::stunt);
  return modifiers;
}

Fighter fighter_of(const Situation& now, FigureId id, const FigureIds& opponents) {
  Fighter fighter{.weapons = 0, .bonus = melee_modifiers(now, id, opponents).total(), .side = now[id].side};
  for (const Weapon weapon : now.profile(id).weapons) {
    fighter.weapons += now.tables().weapons[weapon].in_melee ? 1 : 0;
    fighter.parries = fighter.parries || now.tables().weapons[weapon].parries;
  }
  return fighter;
}

PreviewLine stroke_line(const Situation& now, FigureId id, const FigureIds& opponents) {
  const int dice = dice_for(now.tables().melee, fighter_of(now, id, opponents));
  return {fmt::format("{}: {}", capitalised(now.name(id)), counted(dice, "die", "dice")),
          labelled(melee_modifiers(now, id, opponents)), now[id].side};
}

void strike(Play& play, FigureId victim, const Fighter& fighter, SideId by) {
  const Parry parry = roll_parry(play.tables().melee, fighter, play.dice);
  if (fighter.parries) {
    play.journal.add(Parried{play[victim].side, victim, play.tables().melee.parries_on, parry.face, parry.holds});
  }
  if (parry.holds) return;
  play.edit(victim).killed_by = by;
  remove_killed(play, "R21");
}

void fight(Play& play, const Bout& bout) {
  const MeleeTable& table = play.tables().melee;
  Fought fought{bout.many, bout.one, play[bout.many.front()].side, play[bout.one].side};
  for (const FigureId id : bout.many) {
    const Stroke stroke = roll_stroke(table, fighter_of(play, id, {bout.one}), play.dice);
    std::ranges::copy(stroke.faces, std::back_inserter(fought.many_faces));
    const bool is_first = id == bout.many.front();
    if (is_first || stroke.score > fought.many_score)
      std::tie(fought.best, fought.many_score) = std::pair{id, stroke.score};
    if (is_first || stroke.score < fought.worst_score)
      std::tie(fought.worst, fought.worst_score) = std::pair{id, stroke.score};
  }
  const Fighter one = fighter_of(play, bout.one, bout.many);
  const Stroke stroke = roll_stroke(table, one, play.dice);
  fought.one_faces = stroke.faces;
  fought.one_score = stroke.score;
  fought.best_modifiers = melee_modifiers(play, fought.best, {bout.one});
  fought.worst_modifiers = melee_modifiers(play, fought.worst, {bout.one});
  fought.one_modifiers = melee_modifiers(play, bout.one, bout.many);
  fought.loser = loser_of(fought.many_score, fought.one_score);
  play.journal.add(fought);

  if (fought.loser == Loser::b) strike(play, bout.one, one, play[fought.best].side);
  if (fought.loser == Loser::a) strike(play, fought.worst, fighter_of(play, fought.worst, {bout.one}), fought.one_side);
  for (const FigureId id : with_first({bout.one}, bout.many)) play.live.progress.story.spend_bonus(id);
}

// The form for a real table.

FigureIds yet_to_fight(const Situation& now) {
  return now.standing([&](FigureId id) { return !now[id].turn.fought && !now[id].swimming; });
}

/// R22, for one side of a bout.
struct Stance {
  FigureIds figures;
  bool defends = false;
  bool charged = false;
};

Stance ask_stance(Form& form, const Situation& now, const std::string& name, const FigureIds& figures) {
  const std::string who = capitalised(figures_in_words(now, figures));
  const auto gains_by_charging = [&](FigureId id) { return now.tables().troops[now.profile(id).troops].charging != 0; };
  Stance stance{figures, form.tick(name + "_defends", who + ": defending a rail or an obstacle")};
  stance.charged = std::ranges::any_of(figures, gains_by_charging) && form.tick(name + "_charged", who + ": charging");
  return stance;
}

void take_stance(State& state, const Stance& stance) {
  for (const FigureId id : stance.figures) {
    FigureTurn& turn = state.figures[id.index()].turn;
    turn.fought = true;
    turn.defends = stance.defends;
    if (stance.charged) turn.charged_from.emplace();
  }
}

Preview preview_bout(const Situation& then, const Bout& bout) {
  Preview preview{.summary = "The best score deals one killing blow"};
  for (const FigureId id : bout.many) preview.lines.push_back(stroke_line(then, id, {bout.one}));
  preview.lines.push_back(stroke_line(then, bout.one, bout.many));
  return preview;
}

Action ask_bout(Form& form, const Situation& now) {
  const FigureIds able = yet_to_fight(now);
  const auto one = form.one_of<FigureId>("one", "Who stands alone?", figure_picks(now, able));
  const FigureIds enemies = those(able, [&](FigureId id) { return now.are_enemies(now[id].side, now[one].side); });
  const auto first = form.one_of<FigureId>("first", "Against whom?", figure_picks(now, enemies));
  FigureIds many{first};
  const FigureIds friends =
      those(enemies, [&](FigureId id) { return id != first && now.are_friends(now[id].side, now[first].side); });
  if (!friends.empty() && form.tick("more", "Others join in the attack")) {
    many = with_first(many, form.some_of<FigureId>("others", "Who?", figure_picks(now, friends), at_least_one));
  }
  const std::array stances{ask_stance(form, now, "one", {one}), ask_stance(form, now, "many", many)};
  const Bout bout{many, one};
  form.describe([&] {
    WhatIf then{now};
    for (const Stance& stance : stances) take_stance(then.live, stance);
    return preview_bout(then, bout);
  });
  return [stances, bout](Play& play) {
    for (const Stance& stance : stances) take_stance(play.live, stance);
    fight(play, bout);
    play.then(Melee{});
  };
}

}  // namespace

void Melee::run(Play& play) {
  for (const Bout& bout : bouts_of(play)) fight(play, bout);
}

Sheet<Play> Melee::sheet(const Situation& now) {
  Sheet<Play> sheet{now.state.initiative.front(),
                    "Touching enemies pair off, and each spare figure joins in against one who is alone."};
  const FigureIds able = yet_to_fight(now);
  if (std::ranges::any_of(able, [&](FigureId id) { return now.are_enemies(now[id].side, now[able.front()].side); })) {
    sheet.add_form({.verb = verb::fight, .label = "Fight", .clause = "R21"},
                   [now](Form& form) { return ask_bout(form, now); });
  }
  sheet.add_button({.verb = verb::end, .label = "End the turn", .clause = "R1", .main = true}, [](Play& /*play*/) {});
  return sheet;
}

void forecast_melee(const Situation& now, const March& march, Preview& preview) {
  WhatIf then{now};
  take_strides(then, then.live, march);
  const auto is_new = [&](FigureId id) { return std::ranges::count(march.strides, id, &Stride::figure) > 0; };
  const auto bouts = those(
      bouts_of(then), [&](const Bout& bout) { return is_new(bout.one) || std::ranges::any_of(bout.many, is_new); });
  if (bouts.empty()) {
    if (march.goal.foe) preview.notes.emplace_back("Nobody gets into contact.");
    return;
  }
  const Bout& bout = bouts.front();
  const FigureId first = bout.many.front();
  preview.lines = {stroke_line(then, first, {bout.one}), stroke_line(then, bout.one, bout.many)};
  const auto odds =
      bout_odds(now.tables().melee, fighter_of(then, first, {bout.one}), 1, fighter_of(then, bout.one, bout.many));
  const Loser ours = now.are_friends(now[first].side, now.state.acting) ? Loser::a : Loser::b;
  preview.chances = {
      {"One on one, you win", odds.share_where([&](Loser loser) { return loser != ours && loser != Loser::none; })},
      {"One on one, you lose", odds.share_where([&](Loser loser) { return loser == ours; }), false}};
  preview.notes.push_back(counted(std::ssize(bouts), "fight") + ", once all have fired.");
}

}  // namespace grapeshot::riverbluff
