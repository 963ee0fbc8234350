#pragma once

#include "games/riverbluff/situation.hpp"
#include "table/moves.hpp"

// R10-R12: moving figures, on land, on deck and between the two.
namespace grapeshot::riverbluff {

// R25: stepping into a boat from beside it.
constexpr Length embarking = 1_in;
constexpr Length landing_reach = 1.5_in;

/// R10, R11
Mover mover_of(const Situation& now, FigureId id, bool swims = false);
Length longest_move(const Situation& now, const FigureIds& figures);
Result<> check_can_move(const Situation& now, FigureId id);
/// Those who can move. R27: none, while every one of them is on a quiet deck.
FigureIds movers_of(const Situation& now, SideId side);

/// Those ashore and in the water, with a dummy figure of no side on each of the decks' places, so that routes avoid
/// hulls.
Crowd crowd_ashore(const Situation& now);

struct Goal {
  Point to;
  std::optional<VesselId> deck;
  std::optional<FigureId> foe;
  bool attacks = false;  ///< It seeks contact, where a plain move avoids it.
  bool swims = false;
  Points via;  ///< T5: for those who cross the ground.
};

Goal going_to(const Situation& now, Point to, bool swims);
Goal charging(const Situation& now, FigureId foe);
Goal boarding(const Situation& now, VesselId id);

/// Those of `figures` who are near enough to a foe, and have no open water to cross.
FigureIds chargers_at(const Situation& now, const FigureIds& figures, FigureId foe);

struct Stride {
  FigureId figure;
  Route route;
  std::optional<DeckPosition> berth;
};

struct March {
  Goal goal;
  std::vector<Stride> strides;
};

March march_of(const Situation& now, const FigureIds& figures, const Goal& goal);
/// Puts a figure where its route ends.
void arrive(const Terrain& terrain, State& state, const Stride& stride);
/// The same for each, and uses up their moves. `now` must be a view of `state`.
void take_strides(const Situation& now, State& state, const March& march);

}  // namespace grapeshot::riverbluff
