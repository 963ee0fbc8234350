#include <algorithm>

#include "games/ashore/events/shooting.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/steps/casualties.hpp"

namespace grapeshot::ashore {
namespace {

/// A11, T8: shares a volley's results among its target, a different dog for each.
class Casualties {
 public:
  Casualties(const Situation& now, const Volley& volley) : now_{&now}, untouched_{volley.exposed} {
    std::erase_if(untouched_, [&](FigureId id) { return now.is_character(id); });
    character_ = now[volley.target].character.value_or(FigureId{});
  }

  FigureIds killed;
  std::vector<Weapon> killed_with;
  std::vector<Shove> shoved;
  std::vector<Weapon> chits;  ///< The weapon that dealt each.

  void take_deaths(const Landed& landed) {
    const Weapon weapon = landed.aimed.shot.weapon;
    chits.insert(chits.end(), landed.harm.chits, weapon);
    for (int i = 0; i < landed.harm.killed; ++i) {
      if (const auto dog = take_dog(landed.aimed)) {
        killed.push_back(*dog);
        killed_with.push_back(weapon);
      } else if (landed.aimed.shot.character_exposed) {
        chits.push_back(weapon);
      }
    }
  }

  void take_fall_backs(const Landed& landed) {
    const Point from = (*now_)[landed.aimed.shooter].at;
    for (int i = 0; i < landed.harm.driven_back; ++i) {
      if (const auto dog = take_dog(landed.aimed)) {
        shoved.push_back({*dog, from});
      } else if (landed.aimed.shot.character_exposed && std::ranges::count(shoved, character_, &Shove::id) == 0) {
        shoved.push_back({character_, from});
      }
    }
  }

 private:
  std::optional<FigureId> take_dog(const AimedShot& aimed) {
    for (const FigureId dog : now_->nearest_first(untouched_, {aimed.shooter})) {
      if (!now_->at_real_table() && !in_range_and_sight(*now_, aimed.shooter, aimed.shot.weapon, dog)) continue;
      std::erase(untouched_, dog);
      return dog;
    }
    return std::nullopt;
  }

  const Situation* now_;
  FigureIds untouched_;
  FigureId character_;
};

bool only_stinks(const WeaponRow& weapon) { return weapon.drives_back_to == die_sides; }

void report(Play& play, const AimedShot& aimed, const ShotRolls& rolls) {
  const Figure& shooter = play[aimed.shooter];
  const Weapon weapon = aimed.shot.weapon;
  const WeaponRow& row = play.tables().weapons[weapon];
  if (rolls.harm.backfires > 0) {
    play.journal.add(Backfired{shooter.side,
                               aimed.shooter,
                               weapon,
                               rolls.to_hit,
                               rolls.needs,
                               rolls.hits,
                               {shooter.at, play.tables().shooting.backfire_burst}});
    return;
  }
  const ShotCue flight{shooter.at, play[aimed.nearest].at, weapon == Weapon::thrown || row.backfires, rolls.hits > 0};
  play.journal.add(ShotFired{row.loading == Loading::whole_turn ? Clause{"A12"} : Clause{"A10"}, shooter.side,
                             aimed.shooter, weapon, aimed.shot.range, rolls.needs, rolls.to_hit, rolls.hits, flight});
  if (rolls.hits == 0) return;
  play.journal.add(HitsTell{only_stinks(row) ? Clause{"A14"} : Clause{"A11"}, shooter.side, rolls.effects,
                            rolls.harm.killed, rolls.harm.driven_back, rolls.harm.chits});
}

}  // namespace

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
    if (shooter.weapon != aimed.shot.weapon) continue;
    shooter.loaded = false;
    ++shooter.used;
  }
  play.then(Fire{volley, draws_answer});
}

void Fire::run(Play& play) const {
  Landing landing{.volley = volley, .draws_answer = draws_answer};
  for (const AimedShot& aimed : volley.shots) {
    const ShotRolls rolls = resolve_shot(play.tables(), aimed.shot, play[aimed.shooter].side, play.dice);
    report(play, aimed, rolls);
    (rolls.harm.backfires > 0 ? landing.backfires : landing.shots).push_back({aimed, rolls.harm, rolls.hits});
  }
  if (play.at_real_table()) {
    play.then(AskWhoIsHit{std::move(landing)});
  } else {
    land(play, landing);
  }
}

void land(Play& play, const Landing& landing) {
  const auto& [volley, landed, backfires, draws_answer] = landing;
  const CrewId crew = play[volley.shots.front().shooter].crew;
  const SideId side = play[crew].side;
  Casualties casualties{play, volley};
  for (const Landed& shot : landed) casualties.take_deaths(shot);
  for (const Landed& shot : landed) casualties.take_fall_backs(shot);
  kill(play, casualties.killed, side, "A11", casualties.killed_with);
  drive_back(play, casualties.shoved, "A11");

  for (const Landed& backfire : backfires) play.then(Backfire{backfire.aimed, backfire.hits});
  if (const auto character = play[volley.target].character) {
    for (const Weapon weapon : casualties.chits) play.then(DrawChit{*character, crew, {}, weapon});
  }
  if (draws_answer && !landed.empty()) play.then(ReturnFire{volley.target, crew, Provocation::volley});
}

void Backfire::run(Play& play) const {
  const Figure& thrower = play[aimed.shooter];
  const FigureIds near = play.standing([&](FigureId id) {
    return within(thrower.base(), play[id].base(), play.tables().shooting.backfire_burst) &&
           !play.terrain().walled_apart(thrower.at, play[id].at);
  });
  burst_on(play, play.nearest_first(near, {aimed.shooter}));
}

void Backfire::burst_on(Play& play, const FigureIds& victims) const {
  const Figure& thrower = play[aimed.shooter];
  const WeaponRow& weapon = play.tables().weapons[aimed.shot.weapon];
  const Faces faces = roll_effects(weapon, std::min(hits, static_cast<int>(victims.size())), thrower.side, play.dice);
  if (faces.empty()) return;

  FigureIds killed;
  std::vector<Shove> shoved;
  int chits = 0;
  for (std::size_t i = 0; i < faces.size(); ++i) {
    const FigureId victim = victims[i];
    if (effect_of(weapon, faces[i]) == HitEffect::drives_back) {
      shoved.push_back({victim, victim == aimed.shooter ? play[aimed.nearest].at : thrower.at});
    } else if (play.is_character(victim)) {
      ++chits;
      play.then(DrawChit{victim, thrower.crew, {}, aimed.shot.weapon});
    } else {
      killed.push_back(victim);
    }
  }
  play.journal.add(
      HitsTell{"A13", thrower.side, faces, static_cast<int>(killed.size()), static_cast<int>(shoved.size()), chits});
  // One at a time, since they may be of different sides.
  for (const FigureId dog : killed) kill(play, {dog}, thrower.side, "A13", {aimed.shot.weapon});
  for (const Shove& shove : shoved) drive_back(play, {shove}, "A13");
}

void settle_loading(Play& play) {
  const FigureIds loaders = those(play.members(play.active()), [&](FigureId id) {
    return is_empty(play, id) && play.is_up(id) && !is_engaged(play, id) && !play[id].card.too_busy &&
           leaves_time_to_reload(play, id, play[id].card.went, play[id].card.hindered);
  });
  if (loaders.empty()) return;
  for (const FigureId id : loaders) play.edit(id).loaded = true;
  play.journal.add(Reloaded{play.active_side(), play.active(), loaders});
}

}  // namespace grapeshot::ashore
