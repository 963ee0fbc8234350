// A10, A11, A13, A14: rolling for a volley, and who takes its results.
#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/events/shooting.hpp"
#include "games/ashore/steps/casualties.hpp"
#include "games/ashore/steps/forms.hpp"

namespace grapeshot::ashore {
namespace {

/// A11, T8: gives each of a volley's results to a different dog, and to the Character once the dogs run out.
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
  int deaths_on_character = 0;
  int lost = 0;  ///< A29: results with nobody to take them.

  void take_deaths(const RolledShot& landed) {
    const Weapon weapon = landed.aimed.shot.weapon;
    chits.insert(chits.end(), landed.harm.chits, weapon);
    for (int i = 0; i < landed.harm.killed; ++i) {
      if (const auto dog = take_dog(landed.aimed)) {
        killed.push_back(*dog);
        killed_with.push_back(weapon);
      } else if (landed.aimed.shot.character_exposed) {
        chits.push_back(weapon);
        ++deaths_on_character;
      } else {
        ++lost;
      }
    }
  }

  void take_fall_backs(const RolledShot& landed) {
    const Point from = (*now_)[landed.aimed.shooter].at;
    for (int i = 0; i < landed.harm.driven_back; ++i) {
      if (const auto dog = take_dog(landed.aimed)) {
        shoved.push_back({*dog, from});
      } else if (landed.aimed.shot.character_exposed && std::ranges::count(shoved, character_, &Shove::id) == 0) {
        shoved.push_back({character_, from});
      } else {
        ++lost;
      }
    }
  }

 private:
  std::optional<FigureId> take_dog(const AimedShot& aimed) {
    for (const FigureId dog : now_->nearest_first(untouched_, {aimed.shooter})) {
      if (!in_range_and_sight(*now_, aimed.shooter, aimed.shot.weapon, dog)) continue;
      std::erase(untouched_, dog);
      return dog;
    }
    return std::nullopt;
  }

  const Situation* now_;
  FigureIds untouched_;
  FigureId character_;
};

void report_shot(Play& play, const AimedShot& aimed, const ShotRolls& rolls) {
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
  const ShotCue flight{shooter.at, play[aimed.nearest].at, like(weapon) == Weapon::thrown || row.backfires,
                       rolls.hits > 0};
  play.journal.add(ShotFired{row.loading == Loading::whole_turn ? Clause{"A12"} : Clause{"A10"}, shooter.side,
                             aimed.shooter, play[aimed.nearest].crew, weapon, aimed.shot.range,
                             is_short_range(play.tables(), aimed.shot), rolls.needs, rolls.to_hit, rolls.hits, flight});
  if (rolls.hits == 0) return;
  const bool only_stinks = row.drives_back_to == die_sides;
  const bool character_missed = !aimed.shot.character_exposed && std::ranges::max(rolls.effects) > row.kills_to;
  play.journal.add(HitsTell{only_stinks ? Clause{"A14"} : Clause{"A11"}, shooter.side, aimed.shooter, rolls.effects,
                            rolls.harm.killed, rolls.harm.driven_back, rolls.harm.chits, character_missed});
}

/// A13: one hit for each victim, in their order, while the hits last.
void burst_on(Play& play, const AimedShot& aimed, int hits, const FigureIds& victims) {
  const Figure& thrower = play[aimed.shooter];
  const WeaponRow& weapon = play.tables().weapons[aimed.shot.weapon];
  const int taken = std::min(hits, static_cast<int>(victims.size()));
  if (taken < hits) play.journal.add(ResultsLost{"A13", thrower.side, hits - taken, WhyLost::nobody_near});
  const Faces faces = roll_effects(weapon, taken, thrower.side, play.dice);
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
  play.journal.add(HitsTell{"A13", thrower.side, aimed.shooter, faces, static_cast<int>(killed.size()),
                            static_cast<int>(shoved.size()), chits});
  // One at a time, since they may be of different sides.
  for (const FigureId dog : killed) kill(play, {dog}, thrower.side, "A13", {aimed.shot.weapon});
  for (const Shove& shove : shoved) drive_back(play, {shove}, "A13");
}

}  // namespace

void take_one_hit_each(Play& play, const FigureIds& victims, Weapon weapon, std::optional<FigureId> by) {
  const WeaponRow& row = play.tables().weapons[weapon];
  const auto side = by ? std::optional{play[*by].side} : std::nullopt;
  const Faces faces = roll_effects(row, static_cast<int>(victims.size()), side, play.dice);
  FigureIds driven;
  for (std::size_t i = 0; i < victims.size(); ++i) {
    const FigureId victim = victims[i];
    const bool falls_back = effect_of(row, faces[i]) == HitEffect::drives_back;
    const bool draws_chit = !falls_back && play.is_character(victim);
    const bool dies = !falls_back && !draws_chit;
    play.journal.add(
        HitsTell{"A11", play[victim].side, victim, {faces[i]}, dies ? 1 : 0, falls_back ? 1 : 0, draws_chit ? 1 : 0});
    if (falls_back) driven.push_back(victim);
    if (draws_chit) play.then(DrawChit{victim, play[by.value_or(victim)].crew, {}, weapon});
    if (dies) kill(play, {victim}, side, "A11", {weapon});
  }
  for (const Shove& shove : away_from_enemies(play, driven)) drive_back(play, {shove}, "A11");
}

void Fire::run(Play& play) const {
  RolledVolley landing{.volley = volley, .draws_answer = draws_answer};
  std::vector<Shot> shots(volley.shots.size());
  std::ranges::transform(volley.shots, shots.begin(), &AimedShot::shot);
  const auto rolled = resolve_volley(play.tables(), shots, play[volley.shots.front().shooter].side, play.dice);
  for (std::size_t i = 0; i < shots.size(); ++i) {
    const AimedShot& aimed = volley.shots[i];
    const ShotRolls& rolls = rolled[i];
    report_shot(play, aimed, rolls);
    (rolls.harm.backfires > 0 ? landing.backfires : landing.shots).push_back({aimed, rolls.harm, rolls.hits});
  }
  find_out(play, TakeHits{std::move(landing)});
}

void TakeHits::run(Play& play) const {
  const auto& [volley, landed, backfires, draws_answer] = landing;
  const CrewId crew = play[volley.shots.front().shooter].crew;
  const SideId side = play[crew].side;
  Casualties casualties{play, volley};
  for (const RolledShot& shot : landed) casualties.take_deaths(shot);
  for (const RolledShot& shot : landed) casualties.take_fall_backs(shot);
  kill(play, casualties.killed, side, "A11", casualties.killed_with);
  drive_back(play, casualties.shoved, "A11");
  if (casualties.lost > 0) play.journal.add(ResultsLost{"A29", side, casualties.lost, WhyLost::nobody_exposed});

  for (const RolledShot& backfire : backfires) play.then(Backfire{backfire.aimed, backfire.hits});
  if (const auto character = play[volley.target].character) {
    if (const int deaths = casualties.deaths_on_character; deaths > 0) {
      play.journal.add(FallsOnCharacter{play[*character].side, *character, deaths});
    }
    for (const Weapon weapon : casualties.chits) play.then(DrawChit{*character, crew, {}, weapon});
  }
  if (draws_answer && !landed.empty()) play.then(ReturnFire{volley.target, crew, Provocation::volley});
}

/// The players put the target's dogs in order, and `run` takes them in that order.
Sheet<Play> TakeHits::sheet(const Situation& now) const {
  const auto read = [now, step = *this](Form& form) {
    const FigureIds dogs = now.dogs(step.landing.volley.target);
    TakeHits sorted = step;
    FigureIds& exposed = sorted.landing.volley.exposed;
    std::erase_if(exposed, [&](FigureId id) { return now.is_character(id); });
    Blows dealt;
    for (const RolledShot& shot : step.landing.shots) {
      dealt = {dealt.killed + shot.harm.killed, dealt.fled + shot.harm.driven_back};
    }
    const std::size_t in_sight = std::min(exposed.size(), dogs.size());
    Blows taken = taken_by(in_sight, dealt);
    // Who falls back is worth asking only if he might drop a load or leave a fight.
    const auto is_laden = [&](FigureId id) { return now.load_of(id).has_value(); };
    if (now.state.melee.fight.attackers.empty() && std::ranges::none_of(dogs, is_laden)) taken.fled = 0;
    exposed = ask_casualties(form, now, "", dogs, taken);
    exposed.resize(in_sight);
    return [sorted](Play& play) { sorted.run(play); };
  };
  return question<Play>(now[landing.volley.target].side, "The results fall on the dogs nearest the shooters.", "A11",
                        read);
}

void Backfire::run(Play& play) const {
  const Figure& thrower = play[aimed.shooter];
  const FigureIds near = play.standing([&](FigureId id) {
    return within(thrower.base(), play[id].base(), play.tables().shooting.backfire_burst) &&
           !play.terrain().walled_apart(thrower.at, play[id].at);
  });
  burst_on(play, aimed, hits, play.nearest_first(near, {aimed.shooter}));
}

Sheet<Play> Backfire::sheet(const Situation& now) const {
  const auto read = [now, step = *this](Form& form) {
    const FigureId thrower = step.aimed.shooter;
    FigureIds victims = ask_figures(
        form, now, "near", fmt::format("Who else is within {}?", to_words(now.tables().shooting.backfire_burst)),
        now.standing([&](FigureId id) { return id != thrower; }), {0, std::max(0, step.hits - 1)});
    if (now[thrower].stands()) victims.insert(victims.begin(), thrower);
    return [step, victims](Play& play) { burst_on(play, step.aimed, step.hits, victims); };
  };
  return question<Play>(now[aimed.shooter].side, "The burst hits the thrower first, and then those who are nearest.",
                        "A13", read);
}

}  // namespace grapeshot::ashore
