#include "playtest/html_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "playtest/falls.hpp"
#include "playtest/markup.hpp"

namespace grapeshot {
namespace {

std::string svg_points(const Points& points) {
  std::string text;
  for (const auto& [x, y] : points) text += fmt::format("{},{} ", x.stored(), y.stored());
  return text;
}

std::string svg_feature(const Feature& feature) {
  const bool line =
      feature.kind == TerrainKind::wall || feature.kind == TerrainKind::hedge || feature.kind == TerrainKind::rail;
  std::string shape = fmt::format(R"(<{} class="{}" points="{}"/>)", line ? "polyline" : "polygon",
                                  name_of(feature.kind), svg_points(feature.points));
  for (const auto& [x, y] : feature.doors) {
    shape += fmt::format(R"(<circle class="door" cx="{}" cy="{}" r="0.4"/>)", x.stored(), y.stored());
  }
  return shape;
}

std::string svg_terrain(const Scenario& scenario) {
  const Board& board = scenario.board();
  const bool shown = !has_many_maps(scenario);
  std::string shapes =
      fmt::format(R"(<rect class="{}" width="{}" height="{}"/>)", shown ? name_of(board.table.ground) : "uncharted",
                  board.table.width.stored(), board.table.depth.stored());
  if (!shown) return shapes;
  for (const Feature& feature : board.table.features) shapes += svg_feature(feature);
  for (const AreaLook& area : board.areas) {
    shapes += fmt::format(R"(<polygon class="area" points="{}"/>)", svg_points(area.points));
  }
  return shapes;
}

/// Each name stands at the top of its place, clear of the thick of the fighting, unless it would cover another.
std::string svg_names(const Board& board) {
  const double size = board.table.width.stored() / 52;
  std::string names;
  std::vector<std::array<double, 3>> taken;
  const auto label = [&](const std::string& name, const Points& outline) {
    if (name.empty()) return;
    const double half = std::min(0.25 * size * static_cast<double>(name.size()), board.table.width.stored() / 2);
    const double x = std::clamp(middle(outline).x.stored(), half, board.table.width.stored() - half);
    const double y = std::ranges::min(outline, {}, &Point::y).y.stored() + (1.2 * size);
    const auto covers = [&](const auto& other) {
      return std::abs(other[0] - x) < other[2] + half && std::abs(other[1] - y) < size;
    };
    if (std::ranges::any_of(taken, covers)) return;
    taken.push_back({x, y, half});
    names += fmt::format(R"(<text x="{:.2f}" y="{:.2f}">{}</text>)", x, y, html_text(name));
  };
  for (const AreaLook& area : board.areas) label(area.name, area.points);
  for (const Feature& feature : board.table.features) label(feature.name, feature.points);
  return fmt::format(R"(<g class="names" font-size="{:.2f}" stroke-width="{:.2f}">{}</g>)", size, size / 4, names);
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
  const std::string all = fmt::format(R"(<g id="{}">{}</g>{}{})", id, svg_terrain(scenario),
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
