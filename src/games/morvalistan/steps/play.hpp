#pragma once

#include "driver/play.hpp"
#include "games/morvalistan/events/fighting.hpp"
#include "games/morvalistan/events/tasks.hpp"
#include "games/morvalistan/measure/custody.hpp"
#include "games/morvalistan/resolve/tasks.hpp"
#include "games/morvalistan/steps/steps.hpp"
#include "kit/referee.hpp"

namespace grapeshot::morvalistan {

struct Play : PlayOf<Situation, State, Step> {
  using PlayOf::edit;
  Item& edit(ItemId id) { return live.items[id.index()]; }
  Vessel& edit(VesselId id) { return live.vessels[id.index()]; }
  Building& edit(BuildingId id) { return live.buildings[id.index()]; }

  operator Stage();  // NOLINT(google-explicit-constructor): the scenario's steps take any game.
};

// The rules that more than one step sets going. Each heading names the file that has them.

// marching.cpp
/// With no `how`, the log words each figure's move by what it did.
void carry_out(Play& play, const March& march, std::optional<Gesture> how = {}, Clause clause = "C2");
/// C2: records a move that cost so much, and whether it was a run.
void spend_move(Play& play, FigureId id, Length cost);
/// Deals with whatever figures or vessels have just come up against.
void after_moves(Play& play);
/// C44: a hidden figure steps aside, to where it touches nobody of another side.
void give_way(Play& play, FigureId id);
/// T7: a figure is to go `length` straight away from `cause`.
struct ForcedMove {
  FigureId figure;
  Point cause;
  Length length;
};
void drive_off(Play& play, const std::vector<ForcedMove>& moves, Gesture how, Clause clause);

// sailing.cpp
void carry_out(Play& play, const Voyage& voyage);
/// C39: it stows its load, and takes the vessel if that is not an ally's.
void come_aboard(Play& play, FigureId id, VesselId vessel);
void sink(Play& play, VesselId vessel, SideId by);

// loads.cpp
/// Its load falls where it stands, or is stowed if it is aboard. It keeps any jewels.
void drop_burden(Play& play, FigureId id);
void drop_jewels(Play& play, FigureId id);
/// It leaves its load, jewels, task and journey, as when it falls or is taken.
void drop_everything(Play& play, FigureId id);
/// C24, C28: for those who have just moved.
void risk_dropping(Play& play, const FigureIds& movers);

// parley.cpp
/// C5: an attack on a faction, or on those that it holds.
void make_enemies(Play& play, SideId attacker, SideId victim);

// captives.cpp
void take_captive(Play& play, FigureId id, SideId by, Custody how);
void set_free(Play& play, FigureId id, SideId by);
/// C26
void run_from_captors(Play& play, FigureId id);

// secrets.cpp
/// C34: finds who has come into whose sight. It is run after anybody has moved, and as each phase begins.
void spot_the_hidden(Play& play);
/// C34: a hidden figure that does more than move is seen by all.
void reveal(Play& play, FigureId id);

// wounds.cpp
/// Logs a hit's damage, and its shield's die if there was one.
void report_damage(Play& play, FigureId victim, const Damage& damage, int strength);
/// Applies a hit, unless it is on a player character who may first try fate.
void inflict(Play& play, FigureId victim, Health hit, const Blow& blow);
/// Makes its health worse, with all that follows from that.
void suffer(Play& play, FigureId victim, Health left, const Blow& blow);
void restore_to(Play& play, FigureId id, Health left);

// tasks.cpp
/// C22: after anything that might have disturbed the priest or the victim.
void check_ritual(Play& play);

// buildings.cpp
void ruin(Play& play, BuildingId building, Clause clause);

// morale.cpp
/// C14: as a faction's move begins.
void keep_fleeing(Play& play, SideId side);

// anarchist.cpp
void deal_the_card(Play& play);
/// Whether its holder has chosen to play the card this turn. A bot decides as the turn begins.
bool is_card_armed(const Situation& now);

// rulings.cpp
const Referee<Play>& referee();

}  // namespace grapeshot::morvalistan
