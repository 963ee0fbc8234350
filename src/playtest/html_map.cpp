#include "playtest/html_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "markup/html.hpp"
#include "markup/svg_map.hpp"
#include "playtest/falls.hpp"

namespace grapeshot {
namespace {

std::string svg_table(const Scenario& scenario) {
  const Board& board = scenario.board();
  if (!has_many_maps(scenario)) return svg_terrain(board);
  return fmt::format(R"(<rect class="uncharted" width="{}" height="{}"/>)", board.table.width.stored(),
                     board.table.depth.stored());
}

std::string svg_names(const Board& board) {
  return Lettering{board.table, board.table.width.stored() / 52}.write_place_names(board);
}

/// A dot's area is in proportion to its figures.
std::string svg_dots(const std::map<Point, std::int64_t>& falls, Length square) {
  std::int64_t most = 1;
  for (const auto& [at, figures] : falls) most = std::max(most, figures);
  std::string dots;
  for (const auto& [at, figures] : falls) {
    const double radius = 0.62 * square.stored() * std::sqrt(static_cast<double>(figures) / static_cast<double>(most));
    dots += fmt::format(R"(<circle cx="{}" cy="{}" r="{:.2f}"/>)", at.x.stored(), at.y.stored(), radius);
  }
  return fmt::format(R"(<g class="dots">{}</g>)", dots);
}

}  // namespace

std::string html_maps(const Scenario& scenario, const PlaytestReport& report, std::string_view id) {
  const Board& board = scenario.board();
  const auto svg = [&](std::string_view whose, const std::string& content) {
    return fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="Where figures fell: {}">{}</svg>)",
                       board.table.width.stored(), board.table.depth.stored(), html_text(whose), content);
  };
  const std::string all = fmt::format(R"(<g id="{}">{}</g>{}{})", id, svg_table(scenario),
                                      svg_dots(falls_of(report.losses), report.square_size),
                                      has_many_maps(scenario) ? "" : svg_names(board));
  std::string by_side;
  for (std::size_t side = 0; side < report.losses.size(); ++side) {
    const LossReport& losses = report.losses[side];
    if (losses.squares.empty()) continue;
    const std::string dots = svg_dots(falls_of({&losses, 1}), report.square_size);
    by_side += fmt::format(R"(<figure class="{}">{}<figcaption><i class="swatch"></i>{}</figcaption></figure>)",
                           colour_class(board, SideId{side}),
                           svg(losses.name, fmt::format(R"(<use href="#{}"/>{})", id, dots)), html_text(losses.name));
  }
  return fmt::format(R"(<div class="maps"><figure class="everybody">{}<figcaption>All sides. A dot’s area shows the )"
                     R"(figures that fell in its {}-inch square.</figcaption></figure>{}</div>)",
                     svg("all sides", all), report.square_size.stored(), by_side);
}

}  // namespace grapeshot
