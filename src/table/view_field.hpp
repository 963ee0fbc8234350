#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "table/base.hpp"
#include "table/layout.hpp"

namespace grapeshot {

/// The parts of the table that are in a figure's sight, found by looking along rays. For drawing only.
class ViewField {
 public:
  /// `sees` says whether it would see a figure at some place. It looks no farther than `limit` from its base's edge.
  ViewField(const Layout& table, const Base& from, const std::function<bool(const Base&)>& sees,
            std::optional<Length> limit = {});

  /// Polygons whose union is what it sees within `range` of its base's edge.
  std::vector<Points> polygons(std::optional<Length> range = {}) const;

 private:
  /// A part of one ray that is in sight, measured from the figure's centre.
  struct Stretch {
    int heading = 0;
    Length near, far;
  };

  Point place_at(int heading, Length out) const;

  const Layout* table_;
  Base from_;
  std::vector<Stretch> stretches_;
};

}  // namespace grapeshot
