#include "games/morvalistan/steps/verbs.hpp"
#include "kit/what_if.hpp"

// C6-C8, C41: rifles, revolvers, bows and spears.
namespace grapeshot::morvalistan {
namespace {

constexpr std::size_t most_lines = 4;

Result<FigureIds> shooters_of(const Situation& now, const Order& order) {
  return taking_part(now, order, [&](FigureId id) -> std::optional<Problem> {
    if (range_of(now, id)) return std::nullopt;
    if (auto problem = why_cannot_shoot(now, id)) return problem;
    const bool is_loaded =
        std::ranges::any_of(now[id].arms, [&](Arm arm) { return arm.shots > 0 && arm.ready_on <= now.turn(); });
    return now.objection(id, is_loaded ? "has no move left to fire a revolver with" : "has nothing loaded", "C8");
  });
}

bool can_any_aim_at(const Situation& now, const FigureIds& shooters, FigureId target) {
  return std::ranges::any_of(shooters, [&](FigureId id) { return aim_at(now, id, target).has_value(); });
}

Health health_of_target(const Situation& now, const Volley& volley) {
  return volley.target ? now[*volley.target].health : Health::unhurt;
}

// C8
void spend_shot(Play& play, const AimedShot& aimed) {
  const FirearmRow& weapon = play.tables().firearms[aimed.shot.weapon];
  Figure& shooter = play.edit(aimed.shooter);
  Arm& arm = shooter.arms[aimed.arm];
  ++shooter.turn.shots;
  play.live.progress.story.spend_bonus(aimed.shooter);
  shooter.turn.done_shooting = weapon.shots == 1;
  if (--arm.shots > 0 || weapon.thrown) return;
  arm = {weapon.shots, play.turn() + weapon.reload};
  if (weapon.shots > 1) play.journal.add(Emptied{shooter.side, aimed.shooter, aimed.shot.weapon, arm.ready_on});
}

/// C8: a revolver fires once for each inch of its move that the figure left unused.
std::optional<Length> ask_inches_moved(Form& form, const Situation& now, const FigureIds& shooters) {
  const FigureId first = shooters.front();
  const auto is_revolver = [&](Firearm weapon) { return now.tables().firearms[weapon].shots > 1; };
  if (now[first].turn.moved || std::ranges::none_of(now.unit(first).firearms, is_revolver)) return std::nullopt;
  const auto most = static_cast<int>(open_move(now, first).thou() / Length::per_inch);
  return Length::from_inches(form.number("moved", "Inches moved this turn", 0, most, 0));
}

void note_inches_moved(State& state, const FigureIds& shooters, std::optional<Length> moved) {
  for (const FigureId id : shooters) {
    if (auto& so_far = state.figures[id.index()].turn.moved; !so_far) so_far = moved;
  }
}

/// Offers the bands of every firearm that one of these figures, who are of one row, has ready.
Length ask_range(Form& form, const Situation& now, const FigureIds& row) {
  std::vector<RangeLimit> limits;
  const std::vector<Firearm>& firearms = now.unit(row.front()).firearms;
  for (std::size_t arm = 0; arm < firearms.size(); ++arm) {
    if (std::ranges::none_of(row, [&](FigureId id) { return shots_left(now, id, arm) > 0; })) continue;
    for (const Length range : now.tables().firearms[firearms[arm]].ranges) limits.push_back({range});
  }
  return form.range(limits);
}

}  // namespace

void offer_volleys(const Situation& now, SideId side, const FigureIds& shooters, Offers& offers) {
  Offer aimed{.verb = verb::shoot,
              .label = "Shoot",
              .hint = "When the target falls, the rest shoot at the comrades nearby.",
              .clause = "C6",
              .aim = Aim::figure,
              .figures = shooters};
  Offer other{.verb = verb::shoot,
              .choice = "betray",
              .label = "Shoot at somebody who is no enemy",
              .hint = "An attack on a faction makes an enemy of it.",
              .clause = "C5",
              .aim = Aim::figure,
              .figures = shooters,
              .menu = diplomacy_menu};
  for (const FigureId target : shootable_by(now, side)) {
    if (can_any_aim_at(now, shooters, target))
      (is_fair_game(now, target, side) ? aimed : other).targets.push_back(target);
  }
  add_if_aimed(offers, std::move(aimed));
  add_if_aimed(offers, std::move(other));
}

Result<ShotPlan> plan_at_will(const Situation& now, const Order& order) {
  return shooters_of(now, order).and_then([&](const FigureIds& shooters) -> Result<ShotPlan> {
    if (!can_fire_at_will(now, shooters)) return refuse("None of them has an enemy that it could hit.", "C41");
    return Volley{order.side, shooters};
  });
}

Result<ShotPlan> plan_volley(const Situation& now, const Order& order) {
  const auto shooters = shooters_of(now, order);
  if (!shooters) return refuse(shooters.error());
  return shot_target_of(now, order).and_then([&](FigureId target) -> Result<ShotPlan> {
    if (is_fair_game(now, target, order.side) != order.choice.empty()) {
      return refuse(now.name(target) + (order.choice.empty() ? " is not an enemy." : " is an enemy already."), "C5");
    }
    if (!can_any_aim_at(now, *shooters, target)) {
      const bool in_range =
          std::ranges::any_of(*shooters, [&](FigureId id) { return now.is_near(id, target, *range_of(now, id)); });
      return refuse(now.name(target) + (in_range ? " is out of sight." : " is out of range."), in_range ? "T4" : "C6");
    }
    const auto has_a_shot = [&](FigureId id) { return next_shot(now, id, target, now[target].health).has_value(); };
    return Volley{order.side, those(*shooters, has_a_shot), target};
  });
}

Preview preview_of(const Situation& now, const Volley& volley) {
  Preview preview;
  const Health was = health_of_target(now, volley);
  auto left = Odds<Health>::certain(was);
  int shots = 0;
  for (const FigureId id : volley.shooters) {
    const auto aimed = next_shot(now, id, volley.target, was, volley.told);
    if (!aimed) continue;
    const Shot& shot = aimed->shot;
    const int times = shots_left(now, id, aimed->arm);
    shots += times;
    preview.sights.push_back({now[id].at, now[aimed->target].at, shot.range});
    if (preview.lines.size() < most_lines) {
      preview.lines.push_back({fmt::format("{}, {} {}: needs {}{}", now.name(id), term("weapon", shot.weapon),
                                           now.measure().range(shot.range), needs_to_hit(now.tables(), shot),
                                           times > 1 ? fmt::format(", up to {} shots", times) : ""),
                               labelled(modifiers_of(now.tables(), shot)), volley.side});
    }
    if (aimed->target != volley.target) continue;
    const Odds<Health> hit = shot_odds(now.tables(), shot, victim_of(now, aimed->target));
    // C41: once he falls, they turn to his comrades.
    const auto then = [&](Health so_far, Health next) {
      return so_far >= Health::crippled && was < Health::crippled ? so_far : after(so_far, next);
    };
    for (int i = 0; i < times; ++i) left = left.join(hit, then);
  }
  preview.summary = fmt::format("{}, {}", counted(std::ssize(preview.sights), "shooter"), counted(shots, "shot"));
  if (preview.sights.size() > most_lines)
    preview.notes.push_back(fmt::format("The chances count all {} shooters.", preview.sights.size()));
  if (!volley.target) return preview;
  add_harm(now, preview, *volley.target, left, true);
  if (now.unit(*volley.target).rank == Rank::player) preview.notes.emplace_back("Fate may yet step in.");
  preview.warning = war_warning(now, volley.side, now[*volley.target].commander());
  return preview;
}

void carry_out(Play& play, const Volley& volley) {
  if (volley.target) make_enemies(play, volley.side, play[*volley.target].commander());
  const Health was = health_of_target(play, volley);
  std::vector<Throw> throws;
  throws.reserve(volley.shooters.size());
  for (const FigureId id : volley.shooters) {
    // C44: one who is hidden may never get his shot, so there must be no die to show for him.
    const auto aimed = play[id].is_hidden() ? std::nullopt : next_shot(play, id, volley.target, was, volley.told);
    throws.push_back(aimed ? die_to_hit(play.tables(), aimed->shot, play[id].side) : Throw{.count = 0});
  }
  const std::vector<Faces> faces = roll_together(throws, play.dice);
  for (std::size_t i = 0; i < faces.size(); ++i) {
    play.then(Shoot{volley.shooters[i], volley.target, was, volley.told,
                    faces[i].empty() ? std::nullopt : std::optional{faces[i].front()}});
  }
}

Action ask_volley(Form& form, const Situation& now, SideId side, const FigureIds& targets) {
  const FigureIds row = ask_row(form, now, "who", "Who shoots?", able_to_shoot(now, side));
  const FigureId target = ask_figure(form, now, "target", "At whom?", targets);
  ReportedShot told{ask_range(form, now, row)};
  told.cover =
      form.tick("cover", "The target is in cover", now[target].berth && now[target].deck() != now[row.front()].deck());
  const FigureIds could = those(row, [&](FigureId id) { return range_of(now, id) >= told.range; });
  const FigureIds shooters =
      could.size() == 1 ? could
                        : form.some_of("shooters", "Those who shoot", figure_picks(now, could), at_least_one, could);
  const auto moved = ask_inches_moved(form, now, shooters);
  told.comrades = those(targets, [&](FigureId id) {
    return id != target && now[id].row == now[target].row && now.is_enemy_of(id, side);
  });
  const int all = static_cast<int>(told.comrades.size());
  told.comrades.resize(form.number(
      "comrades", fmt::format("Comrades within {}, for when the target falls", to_words(volley_spread)), 0, all, all));
  const Volley volley{side, shooters, target, told};
  WhatIf then{now};
  note_inches_moved(then.live, shooters, moved);
  if (std::ranges::none_of(shooters, [&](FigureId id) { return range_of(then, id) >= told.range; })) {
    Form::refuse("They have no move left to fire a revolver with.", "C8");
  }
  form.describe([&] { return preview_of(then, volley); });
  return [volley, moved](Play& play) {
    note_inches_moved(play.live, volley.shooters, moved);
    ChooseShot{volley.side}.answer(play, volley);
  };
}

void Shoot::run(Play& play) const {
  const auto aimed = play[shooter].stands() ? next_shot(play, shooter, named, was, told) : std::nullopt;
  if (!aimed) {
    play.edit(shooter).turn.done_shooting = true;
    return;
  }
  const SideId side = play[shooter].side;
  const Shot& shot = aimed->shot;
  reveal(play, shooter);
  reveal(play, aimed->target);
  const auto [to_hit, damage] =
      resolve_shot(play.tables(), shot, victim_of(play, aimed->target), side, play.dice, face);
  const bool is_thrown = play.tables().firearms[shot.weapon].shieldable;
  const ShotCue cue{play[shooter].at, play[aimed->target].at, is_thrown, to_hit.passed()};
  const auto band = static_cast<int>(*band_of(play.tables().firearms[shot.weapon].ranges, shot.range));
  play.journal.add(ShotFired{side, shooter, aimed->target, shot.weapon, shot.range, band, to_hit.needs,
                             modifiers_of(play.tables(), shot), to_hit.face, to_hit.passed(), cue});
  if (to_hit.passed()) report_damage(play, aimed->target, damage, strength_of(play.tables(), shot));
  spend_shot(play, *aimed);
  inflict(play, aimed->target, damage.hit,
          {.cause = std::string{name_of(shot.weapon)},
           .side = side,
           .attacker = shooter,
           .arm = static_cast<int>(aimed->arm)});
  if (!play[shooter].turn.done_shooting) play.then(Shoot{shooter, named, was, told});
}

}  // namespace grapeshot::morvalistan
