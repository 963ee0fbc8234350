#include "games/riverbluff/events/figures.hpp"
#include "games/riverbluff/show/words.hpp"
#include "games/riverbluff/steps/play.hpp"

namespace grapeshot::riverbluff {
namespace {

void strike(Play& play, FigureId victim, const Fighter& fighter, SideId by) {
  const Parry parry = roll_parry(play.tables().melee, fighter, play.dice);
  if (fighter.parries) {
    play.journal.add(Parried{play[victim].side, victim, play.tables().melee.parries_on, parry.face, parry.holds});
  }
  if (parry.holds) return;
  play.edit(victim).killed_by = by;
  remove_killed(play, "R21");
}

}  // namespace

void fight(Play& play, const Bout& bout) {
  const MeleeTable& table = play.tables().melee;
  Fought fought{bout.many, bout.one, roll_call(play, bout.many), play[bout.many.front()].side, play[bout.one].side};
  std::vector<int> scores;
  for (const FigureId id : bout.many) {
    const Stroke stroke = roll_stroke(table, fighter_of(play, id, {bout.one}), play.dice);
    std::ranges::copy(stroke.faces, std::back_inserter(fought.many_faces));
    scores.push_back(stroke.score);
  }
  const Fighter one = fighter_of(play, bout.one, bout.many);
  const Stroke stroke = roll_stroke(table, one, play.dice);
  fought.one_faces = stroke.faces;
  fought.one_score = stroke.score;
  fought.many_score = std::ranges::max(scores);
  fought.loser = loser_of(fought.many_score, fought.one_score);
  play.journal.add(fought);

  if (fought.loser == Loser::b) strike(play, bout.one, one, fought.many_side);
  if (fought.loser != Loser::a) return;
  const FigureId lowest = bout.many[static_cast<std::size_t>(std::ranges::min_element(scores) - scores.begin())];
  strike(play, lowest, fighter_of(play, lowest, {bout.one}), fought.one_side);
}

void Melee::run(Play& play) {
  if (play.state.progress.ending) return;
  play.live.phase = Phase::melee;
  for (const Bout& bout : bouts_of(play)) fight(play, bout);
}

}  // namespace grapeshot::riverbluff
