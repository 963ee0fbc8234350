#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "base/result.hpp"

namespace grapeshot {

/// An index into one kind of list. The tag keeps it from being mixed up with an index into another kind.
template <class Tag>
class Id {
 public:
  constexpr Id() = default;
  constexpr explicit Id(std::integral auto index) : index_{static_cast<std::uint16_t>(index)} {}

  constexpr std::size_t index() const { return index_; }
  constexpr auto operator<=>(const Id&) const = default;

  constexpr int stored() const { return index_; }
  static Result<Id> from_stored(int index) {
    if (index < 0 || index > std::numeric_limits<std::uint16_t>::max()) return refuse("an id runs from 0 to 65535");
    return Id{index};
  }

 private:
  std::uint16_t index_ = 0;
};

using SideId = Id<struct SideTag>;
using FigureId = Id<struct FigureTag>;
/// A crew, unit or roster row: whatever a game selects with one click.
using GroupId = Id<struct GroupTag>;
using VesselId = Id<struct VesselTag>;

using SideIds = std::vector<SideId>;
using FigureIds = std::vector<FigureId>;
using VesselIds = std::vector<VesselId>;

}  // namespace grapeshot
