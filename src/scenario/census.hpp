#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/ids.hpp"
#include "table/base.hpp"
#include "table/vessel.hpp"

namespace grapeshot {

/// `gone` is put out, or anything else that keeps it off the table.
enum class Whereabouts : std::uint8_t { gone, on_table, to_come, left };

/// How a game's state notes a figure or a vessel that is off the table, and not lost (T25, T27).
GRAPESHOT_ENUM(Away, to_come, left)

constexpr Whereabouts whereabouts_of(bool is_on_table, std::optional<Away> away) {
  if (away) return away == Away::to_come ? Whereabouts::to_come : Whereabouts::left;
  return is_on_table ? Whereabouts::on_table : Whereabouts::gone;
}

struct CountedFigure {
  SideId side;
  std::string_view name;
  bool leader = false;
  bool holds = false;  ///< It counts toward holding ground.
  bool lost = false;
  std::optional<SideId> put_out_by;
  bool alive = true;
  bool on_strength = true;  ///< If not, an objective may name it, but it is neither a side's figure nor its loss.
  Whereabouts where = Whereabouts::gone;
  Base base;
  std::optional<GroupId> force;
  std::optional<VesselId> aboard;
  bool obeys = true;    ///< It is on its feet, and takes its own side's orders.
  bool hidden = false;  ///< Other sides may not know where it is.

  bool is_on_table() const { return where == Whereabouts::on_table; }
};

struct CountedVessel {
  std::string_view name;
  std::optional<SideId> taken_by;  ///< Or sunk by.
  Whereabouts where = Whereabouts::on_table;
  Hull hull;
  bool on_land = false;  ///< A battery.
};

/// How a game's forces stand. The scenario language knows nothing else of its figures.
struct Census {
  std::vector<CountedFigure> figures;  ///< By id, and then any that are only for the count.
  std::vector<CountedVessel> vessels;  ///< By id.
  SideIds unbeaten;

  const CountedFigure& operator[](FigureId id) const { return figures.at(id.index()); }
  const CountedVessel& operator[](VesselId id) const { return vessels.at(id.index()); }

  template <class Test>
  FigureIds those_that(const Test& test) const {
    FigureIds found;
    for (std::size_t i = 0; i < figures.size(); ++i) {
      if (test(figures[i])) found.emplace_back(i);
    }
    return found;
  }
};

}  // namespace grapeshot
