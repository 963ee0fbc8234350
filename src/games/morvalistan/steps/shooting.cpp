#include "games/morvalistan/events/fighting.hpp"
#include "games/morvalistan/show/offers.hpp"
#include "games/morvalistan/steps/play.hpp"
#include "games/morvalistan/tactics/regular.hpp"

namespace grapeshot::morvalistan {
namespace {

void carry_out(Play& play, const Volley& volley) {
  if (volley.target) make_enemies(play, volley.side, play[*volley.target].commander());
  for (const FigureId id : volley.shooters) {
    play.then(Shoot{id, volley.target, volley.target ? play[*volley.target].health : Health::unhurt, volley.told});
  }
}

// C8
void spend_shot(Play& play, const AimedShot& aimed) {
  const FirearmRow& weapon = play.tables().firearms[aimed.shot.weapon];
  Figure& shooter = play.edit(aimed.shooter);
  Arm& arm = shooter.arms[aimed.arm];
  ++shooter.turn.shots;
  shooter.turn.done_shooting = weapon.shots == 1;
  if (--arm.shots > 0 || weapon.thrown) return;
  arm = {weapon.shots, play.turn() + weapon.reload};
  if (weapon.shots > 1) play.journal.add(Emptied{shooter.side, aimed.shooter, aimed.shot.weapon, arm.ready_on});
}

}  // namespace

// C44: were it asked only when it had a shot, the pause would tell everybody what is in range of a hidden figure.
bool ChooseShot::applies(const Situation& now) const {
  return might_have_a_secret_shot(now, side) || has_something_to_shoot(now, side);
}

Prompt ChooseShot::prompt(const Situation& now, SideId asked) { return shot_prompt(now, asked); }

void ChooseShot::answer(Play& play, const ShotPlan& plan) const {
  if (std::holds_alternative<Finish>(plan)) return;
  std::visit([&](const auto& chosen) { carry_out(play, chosen); }, plan);
  play.then(*this);
}

Order ChooseShot::regular(const Situation& now, SideId asked) { return regular_shot(now, asked); }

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
  const auto [to_hit, damage] = resolve_shot(play.tables(), shot, victim_of(play, aimed->target), side, play.dice);
  play.journal.add(ShotFired{
      side,
      shooter,
      aimed->target,
      shot.weapon,
      shot.range,
      to_hit.needs,
      to_hit.face,
      to_hit.passed(),
      {play[shooter].at, play[aimed->target].at, play.tables().firearms[shot.weapon].shieldable, to_hit.passed()}});
  if (to_hit.passed()) report_damage(play, aimed->target, damage, strength_of(play.tables(), shot));
  spend_shot(play, *aimed);
  inflict(play, aimed->target, damage.hit,
          {.cause = std::string{name_of(shot.weapon)},
           .side = side,
           .attacker = shooter,
           .arm = static_cast<int>(aimed->arm)});
  if (!play[shooter].turn.done_shooting) play.then(*this);
}

}  // namespace grapeshot::morvalistan
