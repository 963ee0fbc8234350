#include "games/morvalistan/events/fighting.hpp"
#include "games/morvalistan/steps/play.hpp"

namespace grapeshot::morvalistan {
namespace {

Blow blow_of(const Situation& now, const Salvo& salvo) {
  return {.cause = std::string{name_of(now[salvo.gun].kind)}, .side = salvo.side, .gun = salvo.gun};
}

void explode(Play& play, const FigureIds& caught, const Burst& burst, const Blow& blow) {
  for (const FigureId id : caught) play.then(Strike{id, burst.strike, blow});
}

// C10
void fire_bursts(Play& play, const Salvo& salvo, const MachineGunRow& gun) {
  const Bursts fired = resolve_bursts(gun, salvo.range, salvo.bursts, salvo.side, play.dice);
  play.journal.add(BurstsFired{salvo.side,
                               play.name(salvo.gun),
                               *salvo.figure,
                               salvo.range,
                               fired.faces,
                               fired.hits,
                               fired.jams,
                               {muzzle_of(play, salvo.gun), salvo.at, false, fired.hits > 0, true}});
  const bool must_reload = fired.jams || salvo.bursts == gun.bursts;
  play.edit(salvo.gun).ready_on = play.turn() + (must_reload ? gun.reload : 1);
  const FigureIds& exposed = salvo.caught;
  const std::vector<int> one_each(exposed.size(), 1);
  for (int hit = 0; hit < fired.hits; ++hit) {
    const std::size_t struck = exposed.size() == 1 ? 0 : play.dice.draw({.purpose = "victim", .pile = one_each});
    play.then(Strike{exposed[struck], gun.strength, blow_of(play, salvo)});
  }
}

// C39
void sink(Play& play, VesselId vessel, SideId by) {
  play.edit(vessel).sunk_by = by;
  play.journal.add(Sunk{play[vessel].side, play.name(vessel), vessel});
  for (const FigureId id : play.aboard(vessel)) {
    let_fall(play, id, false);
    Figure& figure = play.edit(id);
    figure.berth.reset();
    figure.goal.reset();
    figure.hold.reset();
    const bool swims = figure.is_up() && play.unit(id).move(Going::swim) > 0_in;
    if (swims) continue;
    figure.past_help = true;
    if (figure.is_alive()) suffer(play, id, Health::dead, {.cause = "drowning", .side = by});
  }
  for (const ItemId item : play.items_where([&](ItemId id) { return play[id].stowed == vessel; }))
    play.edit(item).destroyed = true;
}

void breach(Play& play, const Salvo& salvo, int points) {
  if (salvo.vessel) {
    const int breaches = play.edit(*salvo.vessel).breaches += points;
    play.journal.add(Breached{play.name(*salvo.vessel), breaches, build_of(play, *salvo.vessel).breach});
    if (breaches >= build_of(play, *salvo.vessel).breach) sink(play, *salvo.vessel, salvo.side);
    return;
  }
  const BuildingPlan& plan = play.plan(*salvo.building);
  Building& building = play.edit(*salvo.building);
  building.breaches += points;
  building.harmed_by = salvo.side;
  play.journal.add(Breached{plan.name, building.breaches, play.tables().buildings[plan.fabric].breach});
  if (building.breaches >= play.tables().buildings[plan.fabric].breach) ruin(play, *salvo.building, "C11");
}

// C11
void fire_round(Play& play, const Salvo& salvo, const PackGunRow& gun) {
  const Burst burst = burst_of(gun, salvo.ammunition);
  const Check to_hit =
      roll_against(d10("to_hit", salvo.side).under("C11"), gun.needs[*band_of(gun.ranges, salvo.range)], play.dice);
  play.edit(salvo.gun).ready_on = play.turn() + gun.reload;
  play.journal.add(RoundFired{"C11",
                              salvo.side,
                              play.name(salvo.gun),
                              std::string{name_of(salvo.ammunition)},
                              target_name(play, salvo),
                              salvo.range,
                              to_hit.needs,
                              to_hit.face,
                              to_hit.passed(),
                              {muzzle_of(play, salvo.gun), salvo.at, false, to_hit.passed(), true},
                              burst.radius});
  if (!to_hit.passed()) return;
  if (!salvo.figure) {
    breach(play, salvo, gun.breach);
  } else if (salvo.ammunition == Ammunition::shot) {
    play.then(Strike{*salvo.figure, gun.shot_strength, blow_of(play, salvo)});
  } else {
    explode(play, salvo.caught, burst, blow_of(play, salvo));
  }
}

}  // namespace

void carry_out(Play& play, const Salvo& salvo) {
  if (salvo.figure) reveal(play, *salvo.figure);
  if (salvo.figure) make_enemies(play, salvo.side, play[*salvo.figure].commander());
  if (salvo.vessel) make_enemies(play, salvo.side, play[*salvo.vessel].side);
  for (const FigureId id : salvo.crew) {
    reveal(play, id);
    play.edit(id).turn.done_shooting = true;
  }
  const ItemKind kind = play[salvo.gun].kind;
  if (const MachineGunRow* gun = machine_gun(play.tables(), kind)) {
    fire_bursts(play, salvo, *gun);
  } else {
    fire_round(play, salvo, *pack_gun(play.tables(), kind));
  }
}

// C20
void carry_out(Play& play, const Bombing& bombing) {
  const auto& [thrower, target, range, caught] = bombing;
  const BombRow& bomb = play.tables().bomb;
  const SideId side = play[thrower].side;
  reveal(play, thrower);
  reveal(play, target);
  make_enemies(play, side, play[target].commander());
  play.edit(thrower).bomb_thrown = play.edit(thrower).turn.done_shooting = true;
  const Check to_hit = roll_against(d10("to_hit", side).under("C20"), bomb.needs, play.dice);
  play.journal.add(RoundFired{"C20",
                              side,
                              play.name(thrower),
                              "bomb",
                              play.name(target),
                              range,
                              to_hit.needs,
                              to_hit.face,
                              to_hit.passed(),
                              {play[thrower].at, play[target].at, true, to_hit.passed()},
                              bomb.burst.radius});
  if (to_hit.passed()) explode(play, caught, bomb.burst, {.cause = "bomb", .side = side});
}

}  // namespace grapeshot::morvalistan
