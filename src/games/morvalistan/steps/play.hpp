#pragma once

#include "games/morvalistan/events/tasks.hpp"
#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/resolve/morale.hpp"
#include "games/morvalistan/steps/steps.hpp"
#include "kit/referee.hpp"
#include "rules/play.hpp"

namespace grapeshot::morvalistan {

struct Play : PlayOf<Situation, State, Step> {
  using PlayOf::edit;
  Item& edit(ItemId id) { return live.items[id.index()]; }
  Vessel& edit(VesselId id) { return live.vessels[id.index()]; }
  Building& edit(BuildingId id) { return live.buildings[id.index()]; }
};

// What steps in more than one file set going.

// marching.cpp
/// With no `how`, each figure's own move says what to call it.
void carry_out(Play& play, const March& march, std::optional<Gesture> how = {}, Clause clause = "C2");
/// C2: a move that cost so much.
void spend_move(Play& play, FigureId id, Length cost);
/// C44: a hidden figure steps aside, to where it touches nobody of another side.
void give_way(Play& play, FigureId id);
/// C39
void come_aboard(Play& play, FigureId id, VesselId vessel);
/// T7: each goes its `length` away from its cause, one after another.
struct Shove {
  FigureId figure;
  Point cause;
  Length length;
};
void drive_off(Play& play, const std::vector<Shove>& shoves, Gesture how, Clause clause);

// loads.cpp
void carry_out(Play& play, const Lifting& lifting);
void carry_out(Play& play, const Dropping& dropping);
/// Whatever it carries falls where it is, or is stowed if that is aboard.
void let_fall(Play& play, FigureId id, bool jewels_too);
/// C24, C28: for those who have just moved.
void risk_dropping(Play& play, const FigureIds& movers);

// contact_actions.cpp
void carry_out(Play& play, const Approach& approach);

// terms.cpp
void carry_out(Play& play, const Parley& parley);
/// C5: an attack on a faction, or on those that it holds.
void make_enemies(Play& play, SideId attacker, SideId victim);

// captives.cpp
void take_captive(Play& play, FigureId id, SideId by, Custody how);
void set_free(Play& play, FigureId id, SideId by);
/// C26
void run_from_captors(Play& play, FigureId id);
void try_escapes(Play& play, const Column& column);
/// C40
void let_stray(Play& play, SideId side, const FigureIds& livestock);

// country_folk.cpp
/// C43
constexpr Length herders_alarm = 18_in;

// secrets.cpp
/// C34: after anybody has moved, and as each phase begins.
void look_about(Play& play);
/// C34: a hidden figure that does more than move is seen by all.
void reveal(Play& play, FigureId id);
/// C35: the watcher has seen this helper.
void expose(Play& play, const Purpose& aim, FigureId id);

// guns.cpp
void carry_out(Play& play, const Salvo& salvo);
void carry_out(Play& play, const Bombing& bombing);

// wounds.cpp
/// A hit that has been rolled for, with its shield's die if there was one.
void report_damage(Play& play, FigureId victim, const Damage& damage, int strength);
/// A player character may first try fate.
void inflict(Play& play, FigureId victim, Health hit, const Blow& blow);
void suffer(Play& play, FigureId victim, Health left, const Blow& blow);
/// Takes it out of every task, pair and load, as when it falls or is taken.
void lay_low(Play& play, FigureId id);
void restore_to(Play& play, FigureId id, Health left);

// tasks.cpp
void carry_out(Play& play, const Labour& labour);
/// C22: after anything that might have disturbed the priest or the victim.
void check_ritual(Play& play);

// buildings.cpp
void ruin(Play& play, BuildingId building, Clause clause);
/// C45
constexpr bool is_lost_in_a_ruin(ItemKind kind) { return kind <= ItemKind::artefact; }
void bury(Play& play, BuildingId building, const FigureIds& figures, const ItemIds& items);

// morale.cpp
/// C14: as a faction's move begins.
void keep_fleeing(Play& play, SideId side);
/// Hidden figures neither test nor steady others, since the log would give them away.
FigureIds those_left_of(const Situation& now, RowId row);
MoraleTest test_for(const Situation& now, RowId row, const FigureIds& members);
void roll_for_nerve(Play& play, const FigureIds& members, const MoraleTest& test);

// anarchist.cpp
void deal_the_card(Play& play);
/// Whether its holder has armed the card. A bot arms it as the turn begins.
bool is_card_armed(const Situation& now);

// rulings.cpp
const Referee<Play>& referee();

}  // namespace grapeshot::morvalistan
