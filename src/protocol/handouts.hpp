#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"

namespace grapeshot {

/// Only the host may ask, since handouts hold every side's briefing.
struct GetHandouts {
  static constexpr std::array required{"scenario"};

  std::string scenario;
  std::vector<std::string> settings;
  std::optional<int> seed;  ///< 1 by default.
};
GRAPESHOT_FIELDS(GetHandouts, scenario, settings, seed)

/// Each document has one `<style>`, which names the page's own font files.
struct Handouts {
  std::string title;
  std::string html;                         ///< Every sheet, for the host to print.
  std::string public_html;                  ///< The sheets that anybody may see.
  std::optional<std::string> private_html;  ///< The private sheets, if the scenario has secrets.
  bool seeded = false;                      ///< Another seed would give another map or other forces.
};
GRAPESHOT_FIELDS(Handouts, title, html, public_html, private_html, seeded)

}  // namespace grapeshot
