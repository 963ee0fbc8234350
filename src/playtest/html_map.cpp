#include "playtest/html_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "markup/html.hpp"
#include "markup/svg_map.hpp"
#include "playtest/loss_map.hpp"

namespace grapeshot {
namespace {

std::string svg_table(const Board& board, bool many_maps) {
  if (!many_maps) return svg_terrain(board);
  return fmt::format(R"(<rect class="uncharted" width="{}" height="{}"/>)", board.table.width.stored(),
                     board.table.depth.stored());
}

std::string svg_names(const Board& board) {
  return Lettering{board.table, board.table.width.stored() / 52}.write_place_names(board);
}

/// A dot's area is in proportion to its figures.
std::string svg_dots(const std::map<Point, std::int64_t>& losses, Length square) {
  std::int64_t most = 1;
  for (const auto& [at, figures] : losses) most = std::max(most, figures);
  std::string dots;
  for (const auto& [at, figures] : losses) {
    const double radius = 0.62 * square.stored() * std::sqrt(static_cast<double>(figures) / static_cast<double>(most));
    dots += fmt::format(R"(<circle cx="{}" cy="{}" r="{:.2f}"/>)", at.x.stored(), at.y.stored(), radius);
  }
  return fmt::format(R"(<g class="dots">{}</g>)", dots);
}

}  // namespace

std::string html_maps(const Board& board, const LossMap& map, std::string_view id) {
  const auto svg = [&](std::string_view whose, const std::string& content) {
    return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="Where figures fell: {}">{}</svg>)",
                       board.table.width.stored(), board.table.depth.stored(), html_text(whose), content);
  };
  const std::string all =
      fmt::format(R"(<g id="{}">{}</g>{}{})", id, svg_table(board, map.many_maps),
                  svg_dots(losses_by_square(map.by_side), map.square_size), map.many_maps ? "" : svg_names(board));
  std::string by_side;
  for (std::size_t side = 0; side < map.by_side.size(); ++side) {
    if (map.by_side[side].empty()) continue;
    const std::size_t seats = board.sides.size();
    const std::string& name = (side < seats ? board.sides[side] : board.others[side - seats]).name;
    const std::string dots = svg_dots(losses_by_square({&map.by_side[side], 1}), map.square_size);
    by_side += fmt::format(R"(<figure class="{}">{}<figcaption><i class="swatch"></i>{}</figcaption></figure>)",
                           colour_class(board, SideId{side}),
                           svg(name, fmt::format(R"(<use href="#{}"/>{})", id, dots)), html_text(name));
  }
  return fmt::format(R"(<div class="maps"><figure class="everybody">{}<figcaption>All sides. A dot’s area shows the )"
                     R"(figures that fell in its {}-inch square.</figcaption></figure>{}</div>)",
                     svg("all sides", all), map.square_size.stored(), by_side);
}

}  // namespace grapeshot
