#pragma once

#include "games/morvalistan/situation.hpp"
#include "table/moves.hpp"

// C2: who can move, how far, and where an order takes them.
namespace grapeshot::morvalistan {

/// One figure's move.
struct Trip {
  FigureId figure;
  Route route;
  std::optional<DeckPosition> berth;  ///< If it ends aboard.
  bool arrives = true;                ///< It has no farther to go.
  std::size_t passed = 0;             ///< How many of the goal's waypoints it leaves behind.
};

struct March {
  SideId side;
  std::vector<Trip> trips;
  std::optional<Goal> goal;  ///< For those that do not arrive.
};

/// What it can do in the open without running: less if it is wounded, a crawl if it is crippled.
Length open_move(const Situation& now, FigureId id);
/// The safe speed of a figure that carries something or is driven.
std::optional<Length> laden_move(const Situation& now, FigureId id);
/// C24: the speed of `Pace::hurry` or `Pace::rush`.
Length hurried_move(const Situation& now, Pace pace);
bool can_run(const Situation& now, FigureId id);
Mover mover_of(const Situation& now, FigureId id, Pace pace);

/// Why its commander cannot move it just now, if he cannot.
std::optional<Problem> why_cannot_move(const Situation& now, FigureId id);
bool can_move(const Situation& now, FigureId id);
FigureIds able_to_move(const Situation& now, FigureIds figures);

/// The table as a side's movers find it: only its armed enemies and `quarry` bar the way. Empty places on decks are
/// kept clear. C44: a hidden figure is not there unless it is quarry, since all would see others go round it.
Crowd crowd_for(const Situation& now, SideId side, const FigureIds& quarry = {});
/// Adds to such a crowd a figure that would have to step back, if it was left out for being hidden.
void add_if_hidden(const Situation& now, FigureId id, Crowd& crowd);
/// Adds to such a crowd the hidden figures that the side knows of, if any of the movers is hidden itself.
void add_the_hidden(const Situation& now, SideId side, const std::vector<Mover>& movers, Crowd& crowd,
                    const FigureIds& quarry = {});

/// These figures, with any who share a load with them. A load stays unless all its bearers can move.
FigureIds with_fellow_bearers(const Situation& now, FigureIds figures);

/// The figures must all be able to move, and be one side's. Those aboard land, if they can.
March march_to(const Situation& now, const FigureIds& figures, const Goal& goal);

}  // namespace grapeshot::morvalistan
