#include <fmt/core.h>

#include "base/text.hpp"
#include "games/riverbluff/events.hpp"
#include "games/riverbluff/show/show.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "rules/show.hpp"

namespace grapeshot::riverbluff {
namespace {

std::vector<ToHit> rolls_of(const Volley& volley) {
  std::vector<ToHit> rolls;
  rolls.reserve(volley.shots.size());
  for (const Shot& shot : volley.shots) rolls.push_back(shot.to_hit);
  return rolls;
}

double share_from(const Odds<int>& odds, int least) {
  return odds.share_where([least](int value) { return value >= least; });
}

void forecast_damage(const Situation& now, const Volley& volley, Preview& preview) {
  const auto rolls = rolls_of(volley);
  const auto add = [&](int Harm::* part, int least, const char* label) {
    add_chance(preview, label, share_from(harm_odds(now.tables().cannon, rolls, volley.elevation, part), least));
  };
  const Vessel& target = now[*volley.hull];
  add(&Harm::hull, target.hull_points, "Sinks it");
  add(&Harm::hull, 1, "Holes the hull");
  if (speed_of(now, *volley.hull) > 0_in)
    add(&Harm::half_sails, 2 - (target.half_sails_lost % 2), "Brings a sail down");
  if (std::ranges::count(target.guns, false, &Gun::hit) > 0) add(&Harm::guns, 1, "Wrecks a gun");
  if (!now.aboard(*volley.hull).empty()) add(&Harm::crew, 1, "Kills a crewman");
}

void count_losses(Play& play, Clause clause) {
  remove_killed(play, clause);
  for (const VesselId id : play.afloat()) {
    Vessel& vessel = play.edit(id);
    for (Gun& gun : vessel.guns) gun.removed = gun.hit;
    if (vessel.hull_points > 0 || vessel.condition != Condition::sound) continue;
    vessel.condition = Condition::sinking;
    play.journal.add(Foundering{vessel.side, play.name(id)});
  }
}

/// R2
void count_losses_if_due(Play& play, Clause clause) {
  if (!play.options().simultaneous_fire) count_losses(play, clause);
}

/// T22: a handful for each target and number needed.
std::vector<Faces> roll_for(Play& play, const Volley& volley) {
  std::vector<Throw> throws;
  throws.reserve(volley.shots.size());
  for (const Shot& shot : volley.shots) {
    throws.emplace_back(dice_to_hit(shot.to_hit, play.state.acting)).lot = shot.target ? shot.target->stored() : 0;
  }
  return roll_together(throws, play.dice);
}

/// Gives the hits. `victims` are those whom they can fall on, unless the shot is at a vessel.
int fire(Play& play, const Volley& volley, const Shot& shot, const Faces& faces, Clause clause,
         const FigureIds& victims = {}) {
  const SideId side = play.state.acting;
  play.edit(shot.firer).turn.fired = true;
  play.live.progress.story.spend_bonus(shot.firer);
  if (shot.gun) {
    const int wait = play.tables().guns[play.build(*volley.from).guns[*shot.gun].kind].fires_every;
    play.edit(*volley.from).guns[*shot.gun].ready_on = play.state.progress.round + wait;
  }
  const HitRoll roll = count_hits(shot.to_hit, faces);
  const bool thrown = !shot.gun && (like(shot.weapon) == Weapon::thrown || like(shot.weapon) == Weapon::grenade);
  ShotFired fired{.clause = clause,
                  .side = side,
                  .firer = shot.firer,
                  .weapon = shot.gun ? name_of(play.build(*volley.from).guns[*shot.gun].kind) : name_of(shot.weapon),
                  .range = shot.range,
                  .needs = shot.to_hit.needs(),
                  .modifiers = shot.to_hit.modifiers,
                  .faces = roll.faces,
                  .hits = roll.hits,
                  .flight = {shot.from, shot.to, thrown, roll.hits > 0, shot.gun.has_value()}};
  if (volley.hull) {
    fired.mark = play.is_boat(*volley.hull) ? Mark::boat : Mark::ship;
    fired.vessel = play.name(*volley.hull);
  } else {
    fired.target = victims.front();
    fired.spare = std::max(0, roll.hits - static_cast<int>(victims.size()));
  }
  play.journal.add(fired);
  return roll.hits;
}

/// Kills the first `count` of them, and gives how many that was.
int kill(Play& play, FigureIds figures, int count, Cause cause) {
  figures.resize(std::min(figures.size(), static_cast<std::size_t>(count)));
  for (const FigureId id : figures) {
    play.edit(id).killed_by = play.state.acting;
    play.edit(id).cause = cause;
  }
  return static_cast<int>(figures.size());
}

/// R17, T8: leaders last, and otherwise the nearest.
FigureIds crew_exposed(const Situation& now, const Volley& volley, Point from) {
  const VesselId id = *volley.hull;
  FigureIds crew = those(now.aboard(id), [&](FigureId it) { return !now[it].killed_by; });
  std::ranges::stable_sort(crew, {}, [&](FigureId it) {
    return std::tuple{now.profile(it).leader, !among(volley.exposed, it), squared_distance(now[it].at, from)};
  });
  return crew;
}

int dismount_guns(Play& play, const Volley& volley, Point from, int count) {
  const VesselId id = *volley.hull;
  std::vector<std::tuple<bool, std::int64_t, std::size_t>> whole;
  for (std::size_t gun = 0; gun < play[id].guns.size(); ++gun) {
    const GunMount& mount = play.build(id).guns[gun];
    if (play[id].guns[gun].hit) continue;
    whole.emplace_back(mount.facing != volley.near_guns, squared_distance(play.where(id, mount), from), gun);
  }
  std::ranges::sort(whole);
  whole.resize(std::min(whole.size(), static_cast<std::size_t>(count)));
  for (const auto& [far_side, apart, gun] : whole) play.edit(id).guns[gun].hit = true;
  return static_cast<int>(whole.size());
}

void do_damage(Play& play, const Volley& volley, int hits) {
  const VesselId id = *volley.hull;
  const Point from = play[*volley.from].hull.centre;
  const Clause clause = volley.elevation == Elevation::high ? Clause{"R16"} : Clause{"R17"};
  const auto [faces, harm] = roll_damage(play.tables().cannon, volley.elevation, hits, play.state.acting, play.dice);
  Vessel& vessel = play.edit(id);
  const int sails = play.row(id).sails;
  const int lost_before = vessel.half_sails_lost / 2;

  Damaged damaged{.clause = clause,
                  .side = play.state.acting,
                  .vessel = play.name(id),
                  .faces = faces,
                  .crew = kill(play, crew_exposed(play, volley, from), harm.crew, {.cannon = true}),
                  .half_sails = std::min(harm.half_sails, (2 * sails) - vessel.half_sails_lost),
                  .hull = std::min(harm.hull, vessel.hull_points),
                  .guns = dismount_guns(play, volley, from, harm.guns)};
  vessel.half_sails_lost += damaged.half_sails;
  vessel.hull_points -= damaged.hull;
  if (vessel.hull_points == 0) vessel.sunk_by = play.state.acting;
  damaged.hull_left = vessel.hull_points;
  damaged.no_crew = damaged.crew < harm.crew;
  damaged.no_sails = damaged.half_sails < harm.half_sails;
  damaged.no_hull = damaged.hull < harm.hull;
  damaged.no_guns = damaged.guns < harm.guns;
  play.journal.add(damaged);
  if (const int lost = vessel.half_sails_lost / 2; lost > lost_before) {
    play.journal.add(Slowed{vessel.side, play.name(id), sails - lost, sails, speed_of(play, id)});
  }
  count_losses_if_due(play, clause);
}

}  // namespace

Preview preview_of(const Situation& now, const Volley& volley) {
  const Shot& first = volley.shots.front();
  Preview preview{.summary = fmt::format("{} at {}", counted(std::ssize(volley.shots), volley.from ? "gun" : "shot"),
                                         volley.hull ? now.name(*volley.hull) : now.name(*first.target))};
  if (volley.hull) preview.summary += fmt::format(", {}", name_of(volley.elevation));
  std::vector<int> counts;
  for (const Shot& shot : volley.shots) {
    preview.sights.push_back({shot.from, shot.to, shot.range});
    PreviewLine line{fmt::format("{}: {}, needs {}", weapon_of(now, volley, shot),
                                 counted(shot.to_hit.dice, "die", "dice"), shot.to_hit.needs()),
                     labelled(shot.to_hit.modifiers), now.state.acting};
    const auto like = static_cast<std::size_t>(std::ranges::find(preview.lines, line.text, &PreviewLine::text) -
                                               preview.lines.begin());
    if (like == counts.size()) preview.lines.push_back(std::move(line));
    counts.resize(preview.lines.size());
    ++counts[like];
  }
  for (std::size_t i = 0; i < counts.size(); ++i) preview.lines[i].text.insert(0, fmt::format("{} × ", counts[i]));
  const Odds<int> hits = hit_odds(rolls_of(volley));
  preview.chances.push_back({volley.hull ? "Hits" : "Kills at least one", share_from(hits, 1)});
  preview.notes.push_back(fmt::format("{:.1f} hits on average.", hits.mean_thousandths(std::identity{}) / 1000.0));
  if (volley.hull) forecast_damage(now, volley, preview);
  return preview;
}

void carry_out(Play& play, const Volley& volley) {
  if (volley.from) {
    const std::string& target = volley.hull ? play.name(*volley.hull) : play.name(*volley.shots.front().target);
    play.journal.add(OpensFire{play.state.acting, play.name(*volley.from), target,
                               static_cast<int>(volley.shots.size()),
                               std::string{volley.hull ? name_of(volley.elevation) : ""}});
  }
  const std::vector<Faces> faces = roll_for(play, volley);
  if (volley.hull) {
    int hits = 0;
    for (std::size_t i = 0; i < faces.size(); ++i) hits += fire(play, volley, volley.shots[i], faces[i], "R15");
    if (hits > 0) do_damage(play, volley, hits);
    return;
  }
  const Clause clause = volley.from ? Clause{"R18"} : Clause{"R20"};
  const FigureIds marks = figure_targets(play, play.state.acting);
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const Shot& shot = volley.shots[i];
    // R28: with nobody left to hit, he keeps his shot.
    const FigureIds victims = victims_of(play, volley, shot, marks);
    if (!victims.empty()) {
      kill(play, victims, fire(play, volley, shot, faces[i], clause, victims),
           shot.gun ? Cause{.cannon = true} : Cause{.small_arm = shot.weapon});
    }
  }
  count_losses_if_due(play, clause);
}

void CountLosses::run(Play& play) {
  count_losses(play, "R2");
  if (Melee::applies(play)) play.live.phase = Phase::melee;
}

}  // namespace grapeshot::riverbluff
