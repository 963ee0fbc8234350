#include "markup/html.hpp"

#include <fmt/core.h>

namespace grapeshot {

std::string html_text(std::string_view text) {
  constexpr std::string_view special = R"(<>&"')";
  std::string safe;
  for (const char letter : text) {
    if (special.find(letter) == std::string_view::npos) {
      safe += letter;
    } else {
      safe += fmt::format("&#{};", static_cast<int>(letter));
    }
  }
  return safe;
}

std::string_view colour_class(const Board& board, std::optional<SideId> side) {
  const std::size_t seats = board.sides.size();
  if (!side || side->index() >= seats + board.others.size()) return "nobody";
  return name_of((side->index() < seats ? board.sides[side->index()] : board.others[side->index() - seats]).colour);
}

}  // namespace grapeshot
