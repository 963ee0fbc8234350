#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"

namespace grapeshot {

/// Only the host may ask, since they hold every side's briefing.
struct GetHandouts {
  static constexpr std::array required{"scenario"};

  std::string scenario;
  std::vector<std::string> settings;
  std::optional<int> seed;  ///< 1 by default.
};
GRAPESHOT_FIELDS(GetHandouts, scenario, settings, seed)

struct Handouts {
  std::string title;
  std::string html;     ///< It has one `<style>`, which names the page's own font files.
  bool seeded = false;  ///< Another seed would give another map or other forces.
};
GRAPESHOT_FIELDS(Handouts, title, html, seeded)

}  // namespace grapeshot
