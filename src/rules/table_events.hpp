#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "rules/journal.hpp"
#include "table/route.hpp"

// Events that any game may have, and parts for a game's own. Their words are in data/wording.toml.
namespace grapeshot {

struct Arrival {
  FigureId figure;
  Point at;
};
GRAPESHOT_FIELDS(Arrival, figure, at)

/// Figures that moved together. Only where they ended is a fact; their paths are for show.
class Movement {
 public:
  void add(FigureId figure, Route route) {
    if (!route.goes_anywhere()) return;
    farthest_ = std::max(farthest_, route.length);
    slides_.push_back({figure, std::move(route.points)});
  }

  bool empty() const { return slides_.empty(); }
  Length farthest() const { return farthest_; }
  void show(Cues& cues) const { cues.insert(cues.end(), slides_.begin(), slides_.end()); }

  std::vector<Arrival> stored() const {
    std::vector<Arrival> arrivals;
    arrivals.reserve(slides_.size());
    for (const SlideCue& slide : slides_) arrivals.push_back({slide.figure, slide.path.back()});
    return arrivals;
  }

 private:
  std::vector<SlideCue> slides_;
  Length farthest_;
};

inline void show_exits(Cues& cues, const FigureIds& figures, bool hurt) {
  for (const FigureId figure : figures) cues.emplace_back(ExitCue{figure, hurt});
}

struct RoundBegins {
  static constexpr Clause clause = "T10";
  int round = 0;
  int rounds = 0;
};
GRAPESHOT_FIELDS(RoundBegins, round, rounds)

struct AreaHeld {
  static constexpr Clause clause = "T13";
  SideId side;
  std::string area;
  int points = 0;
};
GRAPESHOT_FIELDS(AreaHeld, side, area, points)

struct PickedUp {
  static constexpr Clause clause = "T14";
  SideId side;
  FigureId figure;
  std::string thing;
  static constexpr bool notable = true;
};
GRAPESHOT_FIELDS(PickedUp, side, figure, thing)

struct Dropped {
  static constexpr Clause clause = "T14";
  SideId side;
  FigureId figure;
  std::string thing;
};
GRAPESHOT_FIELDS(Dropped, side, figure, thing)

struct CarriedOff {
  static constexpr Clause clause = "T15";
  SideId side;
  std::string thing;
  std::string destination;
  int points = 0;
  static constexpr bool notable = true;
};
GRAPESHOT_FIELDS(CarriedOff, side, thing, destination, points)

struct GameOver {
  static constexpr Clause clause = "T10";
  std::optional<SideId> side;
  std::string reason;
  std::vector<int> points;
};
GRAPESHOT_FIELDS(GameOver, side, reason, points)

}  // namespace grapeshot
