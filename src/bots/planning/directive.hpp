#pragma once

#include <cstdint>
#include <optional>

#include "base/ids.hpp"
#include "table/point.hpp"

namespace grapeshot::planning {

/// What a task is about. It stays the same as the game goes on, though the duty may change from fetching to chasing.
struct Subject {
  enum class Kind : std::uint8_t { area, thing, vessel, exit, force };
  Kind kind = Kind::force;
  std::size_t index = 0;  ///< Among the scenario's. For an exit, among its objectives.

  bool operator==(const Subject&) const = default;
};

/// A departure from the plan, for a bot that tries out other plans. Those who carry something home do not heed it.
struct Directive {
  std::optional<GroupId> force;    ///< With none, it is for all the side's forces.
  std::optional<Subject> subject;  ///< They are to go for this,
  std::optional<Point> place;      ///< or else to this place. With neither, they stay where they are.
};

}  // namespace grapeshot::planning
