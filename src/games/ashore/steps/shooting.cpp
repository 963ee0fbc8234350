// A8-A10, A12: the order to shoot, and reloading. hits.cpp has what the shots do.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/shooting.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/restrictions.hpp"
#include "games/ashore/show/previews.hpp"
#include "games/ashore/steps/crew_turn.hpp"
#include "games/ashore/steps/forms.hpp"

namespace grapeshot::ashore {
namespace {

/// The ranges, longer than `beyond`, at which one of these weapons gets worse or runs out.
std::vector<RangeLimit> bands_of(const Situation& now, const FigureIds& shooters, Length beyond) {
  std::vector<RangeLimit> limits;
  for (const FigureId id : shooters) {
    const WeaponRow& row = weapon_row(now, id);
    for (const Length limit : {row.short_range, row.long_range}) {
      if (limit > beyond) limits.push_back({limit});
    }
  }
  return limits;
}

/// A11: the nearest shooters' range first, and then that of any who are farther off.
std::vector<AimedShot> ask_ranges(Form& form, const Situation& now, FigureIds shooters, FigureId mark) {
  std::vector<AimedShot> shots;
  for (Length range; !shooters.empty();) {
    const std::string which = range == 0_in ? "" : fmt::format("_beyond_{}", range.thou());
    range = form.range(bands_of(now, shooters, range), "range" + which, which.empty() ? "Range" : "Their range");
    const auto reach = [&](FigureId id) { return weapon_row(now, id).long_range; };
    const FigureIds could_be_farther = those(shooters, [&](FigureId id) { return reach(id) > range; });
    const FigureIds farther =
        shooters.size() == 1
            ? FigureIds{}
            : ask_figures(form, now, "farther" + which, "Any farther off than that?", could_be_farther, any_number);
    for (const FigureId id : shooters) {
      if (reach(id) >= range && !among(farther, id)) shots.push_back({id, mark, {*weapon_in_hand(now, id), range}});
    }
    shooters = farther;
  }
  return shots;
}

bool may_reload(const Situation& now, FigureId id) {
  return is_empty(now, id) && now.is_up(id) && has_time_to_reload(now, id) && !is_engaged(now, id);
}

}  // namespace

Offer shot_offer(const Situation& now) {
  const FigureIds shooters = those(able_to(now, Activity::shoot), [&](FigureId id) { return has_a_target(now, id); });
  return {.verb = verb::shoot,
          .label = "Shoot",
          .hint = "A volley at one crew, which may shoot back. Those who stand still reload.",
          .clause = "A11",
          .aim = Aim::figure,
          .figures = shooters,
          .targets = shot_targets(now, shooters)};
}

Result<Volley> plan_shot(const Situation& now, const FigureIds& chosen, FigureId target) {
  const auto shooters = able_among(now, chosen, Activity::shoot);
  if (!shooters) return refuse(shooters.error());
  const CrewId crew = now[target].crew;
  Volley volley = aim(now, *shooters, crew);
  if (!volley.shots.empty()) return volley;
  if (is_engaged(now, target)) {
    return refuse(fmt::format("{} is fighting hand to hand, and cannot be shot at.", now.name(target)), "A8");
  }
  const auto short_by = [&](FigureId id) { return now.gap_between(id, target) - weapon_row(now, id).long_range; };
  const FigureId best = *std::ranges::min_element(*shooters, {}, short_by);
  if (short_by(best) <= 0_in) return refuse(fmt::format("Nobody in range can see {}.", now.name(crew)), "T4");
  return refuse(fmt::format("Out of range: {} is {} away, and can shoot {}.", now.name(best),
                            to_words(now.gap_between(best, target)), to_words(weapon_row(now, best).long_range)),
                "A10");
}

Preview preview_of(const Situation& now, const Volley& volley) {
  Preview preview{.summary = fmt::format("Shoot at {}", now.name(volley.target))};
  forecast_volley(now, volley, preview);
  note_how_many(preview, volley.shooters(), "will load first, and so cannot move and will end unloaded",
                [&](FigureId id) { return is_empty(now, id); });
  note_answer(now, volley.target, false, preview);
  return preview;
}

void add_shot_form(const Situation& now, Sheet<Play>& sheet) {
  const FigureIds shooters = able_to(now, Activity::shoot);
  const auto enemies = those(now.enemy_crews(now.active_side()), [&](CrewId crew) { return now.is_on_table(crew); });
  if (shooters.empty() || enemies.empty()) return;
  sheet.add_form({.verb = verb::shoot, .label = "Shoot", .clause = "A10"}, [=](Form& form) {
    return [volley = ask_volley(form, now, shooters, enemies, false)](Play& play) { CrewTurn::answer(play, volley); };
  });
}

Volley ask_volley(Form& form, const Situation& now, const FigureIds& able, const std::vector<CrewId>& targets,
                  bool point_blank) {
  const FigureIds loaded = those(able, [&](FigureId id) { return !is_empty(now, id); });
  // Grenades are too few and too dangerous to be thrown by a hurried tap.
  const FigureIds usual = those(loaded, [&](FigureId id) { return !weapon_row(now, id).backfires; });
  const FigureIds shooters =
      ask_figures(form, now, "who",
                  loaded == able ? "Who shoots? Not those in contact"
                                 : "Who shoots? Not those in contact, nor unloaded who have moved",
                  able, at_least_one, usual.empty() ? able : usual);
  Volley volley{form.one_of<CrewId>("target", "At which crew?", crew_picks(now, targets))};
  const FigureIds members = now.members(volley.target);
  if (point_blank) {
    for (const FigureId id : shooters) volley.shots.push_back({id, members.front(), {*weapon_in_hand(now, id)}});
  } else {
    volley.shots = ask_ranges(form, now, shooters, members.front());
  }
  const FigureIds dogs = now.dogs(volley.target);
  const auto character = now[volley.target].character;
  const bool character_exposed = character && among(members, *character) &&
                                 (dogs.empty() || form.tick("character", "Its Character is in range and sight", true));
  const int in_sight = form.number("dogs", "Its dogs in range and sight, and not in contact", character_exposed ? 0 : 1,
                                   static_cast<int>(dogs.size()), static_cast<int>(dogs.size()));
  volley.exposed.assign(dogs.begin(), dogs.begin() + in_sight);
  if (character_exposed) volley.exposed.push_back(*character);
  for (AimedShot& aimed : volley.shots) {
    aimed.shot.character_exposed = character_exposed;
    aimed.shot.bonus = now.bonus_of(aimed.shooter);
  }
  form.describe([&] {
    Preview preview{.summary = "Shoot at " + now.name(volley.target)};
    forecast_volley(now, volley, preview);
    if (const auto idle = std::ssize(shooters) - std::ssize(volley.shots); idle > 0) {
      preview.notes.push_back(fmt::format("{} cannot reach so far.", counted(idle, "weapon")));
    }
    return preview;
  });
  return volley;
}

void shoot(Play& play, const Volley& volley, bool draws_answer) {
  const FigureId first = volley.shots.front().shooter;
  if (draws_answer) play.journal.add(TakesAim{play[first].side, play[first].crew, volley.target, volley.shooters()});
  for (const AimedShot& aimed : volley.shots) {
    const bool was_empty = is_empty(play, aimed.shooter);
    Figure& shooter = play.edit(aimed.shooter);
    if (draws_answer) {
      shooter.card.shot = true;
      shooter.card.loaded_to_shoot = was_empty;
    }
    play.live.progress.story.spend_bonus(aimed.shooter);
    if (shooter.weapon != aimed.shot.weapon) continue;
    shooter.loaded = false;
    ++shooter.used;
  }
  play.then(Fire{volley, draws_answer});
}

/// A9, A12, A30
Action ask_who_reloads(Form& form, const Situation& now) {
  const FigureIds could = those(now.members(now.active()), [&](FigureId id) { return may_reload(now, id); });
  const FigureIds loaders = ask_figures(
      form, now, "reload",
      "Who reloads? Not those in contact, who shot and moved, who moved over half, or who moved a volley gun", could,
      any_number, those(could, [&](FigureId id) { return !now[id].card.fought; }));
  return [could, loaders](Play& play) {
    for (const FigureId id : could) play.edit(id).card.too_busy = !among(loaders, id);
  };
}

void reload_guns(Play& play) {
  const FigureIds loaders =
      those(play.members(play.active()), [&](FigureId id) { return may_reload(play, id) && !play[id].card.too_busy; });
  if (loaders.empty()) return;
  for (const FigureId id : loaders) play.edit(id).loaded = true;
  play.journal.add(Reloaded{play.active_side(), play.active(), loaders});
}

}  // namespace grapeshot::ashore
