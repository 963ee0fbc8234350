#pragma once

#include <string>

#include "base/fields.hpp"

namespace grapeshot {

/// Asks for the open game to be written up. It is made to be posted, so it has only what a spectator may know.
struct GetBattleReport {};
GRAPESHOT_FIELDS(GetBattleReport)

struct BattleReport {
  std::string name;  ///< A name to save the page under.
  std::string title;
  std::string html;  ///< A whole page, which needs no other file.
  std::string markdown;
  std::string bbcode;
};
GRAPESHOT_FIELDS(BattleReport, name, title, html, markdown, bbcode)

}  // namespace grapeshot
