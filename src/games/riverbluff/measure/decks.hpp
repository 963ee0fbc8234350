#pragma once

#include "games/riverbluff/situation.hpp"
#include "table/route.hpp"

// R12, R25: getting about on decks.
namespace grapeshot::riverbluff {

/// It, and every vessel that can be reached from it across grappled or touching rails.
VesselIds raft_of(const Situation& now, VesselId id);
std::optional<VesselId> vessel_at(const Situation& now, Point point);
/// Whether it lies against a beach or a quay.
bool is_beached(const Situation& now, VesselId id);

std::vector<DeckPosition> free_places(const Situation& now, VesselId id);
std::optional<DeckPosition> free_place_nearest(const Situation& now, VesselId id, Point point);

/// The nearest place for a figure that is under no hull and on top of nobody, in the water if need be.
std::optional<Point> clear_of_hulls(const Situation& now, FigureId id, Point near);

struct DeckWalk {
  DeckPosition berth;
  Route route;
};

/// The places on a raft (see `raft_of`), and the steps between them.
class Decks {
 public:
  Decks(const Situation& now, const VesselIds& raft);

  /// To each free place within the allowance, its own among them, past friends but not enemies.
  std::vector<DeckWalk> walks(const Situation& now, FigureId id, Length allowance) const;

 private:
  struct Spot {
    DeckPosition berth;
    Point at;
    std::vector<std::pair<std::size_t, Length>> steps;
  };

  std::size_t index_of(DeckPosition berth) const;
  void join(VesselId one, VesselId other);

  std::vector<Spot> spots_;
};

}  // namespace grapeshot::riverbluff
