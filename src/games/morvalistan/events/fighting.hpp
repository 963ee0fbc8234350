#pragma once

#include "games/morvalistan/events/moving.hpp"
#include "games/morvalistan/measure/gunnery.hpp"
#include "games/morvalistan/resolve/harm.hpp"

// Shots, blows, wounds and nerve.
namespace grapeshot::morvalistan {

struct ShotFired {
  static constexpr Clause clause = "C6";
  SideId side;
  FigureId shooter, target;
  Firearm weapon = Firearm::rifle;
  Length range;
  int band = 0;
  int needs = 0;
  Modifiers<Reason> modifiers;
  int face = 0;
  bool hit = false;
  ShotCue cue;
  void show(Cues& cues) const { cues = {cue, d10_cue(side, {face}, needs)}; }
};
GRAPESHOT_FIELDS(ShotFired, side, shooter, target, weapon, range, band, needs, modifiers, face, hit)

struct Emptied {
  static constexpr Clause clause = "C8";
  SideId side;
  FigureId figure;
  Firearm weapon = Firearm::colt;
  int ready_on = 0;
};
GRAPESHOT_FIELDS(Emptied, side, figure, weapon, ready_on)

struct Parried {
  static constexpr Clause clause = "C9";
  FigureId figure;
  int shield = 0;
  int face = 0;
  bool stops = false;
};
GRAPESHOT_FIELDS(Parried, figure, shield, face, stops)

struct DamageRolled {
  static constexpr Clause clause = "C7";
  FigureId figure;
  int face = 0;
  int strength = 0;
  Health hit = Health::unhurt;
  int wound_on = 0;
};
GRAPESHOT_FIELDS(DamageRolled, figure, face, strength, hit, wound_on)

/// Hits on somebody who is dead already, or on a prisoner.
struct HitsWasted {
  Clause clause;
  FigureId figure;
  int hits = 0;
  bool prisoner = false;
};
GRAPESHOT_FIELDS(HitsWasted, figure, hits, prisoner)

struct BurstsFired {
  static constexpr Clause clause = "C10";
  SideId side;
  std::string gun;
  FigureId target;
  Length range;
  Faces faces;
  Modifiers<Reason> modifiers;  ///< To each die.
  int hits = 0;
  bool jams = false;
  int total = 0, limit = 0;  ///< Of bursts since it was loaded.
  bool reloads = false;
  int ready_on = 0;
  ShotCue cue;
  void show(Cues& cues) const { cues = {cue, DiceCue{side, faces}}; }
};
GRAPESHOT_FIELDS(BurstsFired, side, gun, target, range, faces, modifiers, hits, jams, total, limit, reloads, ready_on)

/// A pack gun's round, or the bomb.
struct RoundFired {
  Clause clause;
  SideId side;
  std::string from;
  std::string round;
  std::string target;
  Length range;
  int needs = 0;
  int face = 0;
  bool hit = false;
  ShotCue cue;
  Length burst;
  void show(Cues& cues) const {
    cues = {cue, d10_cue(side, {face}, needs)};
    if (hit && burst > 0_in) cues.emplace_back(BurstCue{cue.to, burst});
  }
};
GRAPESHOT_FIELDS(RoundFired, side, from, round, target, range, needs, face, hit)

struct Breached {
  static constexpr Clause clause = "C11";
  std::string target;
  int breaches = 0;
  int takes = 0;
};
GRAPESHOT_FIELDS(Breached, target, breaches, takes)

struct Sunk {
  static constexpr Clause clause = "C39";
  static constexpr bool notable = true;
  SideId side;
  std::string name;
  VesselId vessel;
  void show(Cues& cues) const { cues.emplace_back(SinkCue{vessel}); }
};
GRAPESHOT_FIELDS(Sunk, side, name, vessel)

GRAPESHOT_ENUM(Verdict, level, harmless, overpowers, strikes)

/// The first is the winner, if there is one.
struct Fought {
  static constexpr Clause clause = "C12";
  FigureId first, second;
  int first_face = 0, first_bonus = 0;
  int second_face = 0, second_bonus = 0;
  Verdict verdict = Verdict::level;
  Blade blade = Blade::sword;
  int damage = 0;
  int margin = 0, strike = 0;
  int wound_on = 0;  ///< The loser's.
  bool grazes = false;
  Modifiers<Reason> first_modifiers, second_modifiers;
  void show(Cues& cues) const { cues = {ClashCue{{first, second}}, d10_cue({}, {first_face, second_face})}; }
};
GRAPESHOT_FIELDS(Fought, first, second, first_face, first_bonus, second_face, second_bonus, verdict, blade, damage,
                 margin, strike, wound_on, grazes, first_modifiers, second_modifiers)

struct Stunned {
  static constexpr Clause clause = "C13";
  FigureId figure;
};
GRAPESHOT_FIELDS(Stunned, figure)

struct Hurt {
  static constexpr Clause clause = "C3";
  SideId side;
  FigureId figure;
  Health was = Health::unhurt;
  Health left = Health::wounded;
  bool named = false;
  void show(Cues& cues) const {
    if (left == Health::dead && !named) cues.emplace_back(ExitCue{figure});
    if (left == Health::dead && named) cues.emplace_back(BannerCue{});
  }
};
GRAPESHOT_FIELDS(Hurt, side, figure, was, left)

GRAPESHOT_ENUM(Appeal, stars, saved, failed)

struct FateTried {
  Clause clause;
  static constexpr bool notable = true;
  SideId side;
  FigureId figure;
  Appeal appeal = Appeal::stars;
  int stars = 0;  ///< Left.
  int face = 0;
  int needs = 0;
  std::string line;  ///< Its key among the words.
  bool spared = false;
};
GRAPESHOT_FIELDS(FateTried, side, figure, appeal, stars, face, needs, line, spared)

struct MoraleTested : Party {
  static constexpr Clause clause = "C14";
  SideId side;
  int needs = 0;
  Faces faces;
  int modifier = 0;
  Modifiers<Reason> modifiers;
  Nerve nerve = Nerve::holds;
  void show(Cues& cues) const { cues.emplace_back(d10_cue(side, faces)); }
};
GRAPESHOT_FIELDS_AFTER(Party, MoraleTested, side, needs, faces, modifier, modifiers, nerve)

struct StoodFirm : Party {
  static constexpr Clause clause = "C15";
  SideId side;
};
GRAPESHOT_FIELDS_AFTER(Party, StoodFirm, side)

struct RallyTried : Party {
  static constexpr Clause clause = "C14";
  SideId side;
  int needs = 0;
  int face = 0;
  bool rallies = false;
};
GRAPESHOT_FIELDS_AFTER(Party, RallyTried, side, needs, face, rallies)

}  // namespace grapeshot::morvalistan
