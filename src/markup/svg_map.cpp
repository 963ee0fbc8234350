#include "markup/svg_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "markup/html.hpp"

namespace grapeshot {
namespace {

std::string without_article(const std::string& name) {
  return capitalised(capitalised(name).starts_with("The ") ? name.substr(4) : name);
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

}  // namespace

std::string_view map_style() { return data_files().at("markup/map.css"); }

std::string svg_points(const Points& points) {
  std::string text;
  for (const auto& [x, y] : points) text += fmt::format("{},{} ", x.stored(), y.stored());
  return text;
}

std::string svg_terrain(const Board& board) {
  std::string shapes = fmt::format(R"(<rect class="{}" width="{}" height="{}"/>)", name_of(board.table.ground),
                                   board.table.width.stored(), board.table.depth.stored());
  for (const Feature& feature : board.table.features) shapes += svg_feature(feature);
  for (const AreaLook& area : board.areas) {
    shapes += fmt::format(R"(<polygon class="area" points="{}"/>)", svg_points(area.points));
  }
  return shapes;
}

Lettering::Lettering(const Layout& table, double size)
    : table_width_{table.width.stored()}, table_depth_{table.depth.stored()}, size_{size} {}

void Lettering::keep_clear(Spot spot, double width) { taken_.push_back({spot, width}); }

std::optional<Lettering::Spot> Lettering::find_room(double width, std::span<const Spot> spots) {
  if (width > table_width_ || size_ > table_depth_) return std::nullopt;
  for (const Spot& wanted : spots) {
    const Spot spot{.x = std::clamp(wanted.x, width / 2, table_width_ - (width / 2)),
                    .y = std::clamp(wanted.y + (size_ / 4), size_, table_depth_) - (size_ / 4)};
    const auto covers = [&](const Taken& other) {
      return std::abs(other.spot.x - spot.x) < (other.width + width) / 2 && std::abs(other.spot.y - spot.y) < size_;
    };
    if (std::ranges::any_of(taken_, covers)) continue;
    keep_clear(spot, width);
    return spot;
  }
  return std::nullopt;
}

std::string Lettering::write(const std::string& text, std::span<const Spot> spots) {
  const auto spot = text.empty() ? std::nullopt : find_room(size_ / 2 * static_cast<double>(text.size()), spots);
  return spot ? fmt::format(R"(<text x="{:.2f}" y="{:.2f}">{}</text>)", spot->x, spot->y, html_text(text)) : "";
}

std::string Lettering::write_place_names(const Board& board) {
  std::string names;
  const auto label = [&](const std::string& name, const Points& outline) {
    const double x = middle(outline).x.stored();
    const double top = std::ranges::min(outline, {}, &Point::y).y.stored();
    const double bottom = std::ranges::max(outline, {}, &Point::y).y.stored();
    names += write(name, std::array<Spot, 5>{{{x, top + (1.2 * size_)},
                                              {x, middle(outline).y.stored()},
                                              {x, bottom - (size_ / 2)},
                                              {x, top - (size_ / 3)},
                                              {x, bottom + size_}}});
  };
  for (const AreaLook& area : board.areas) label(area.name, area.points);
  for (const Feature& feature : board.table.features) {
    const auto is_its_area = [&](const AreaLook& area) {
      return without_article(area.name) == without_article(feature.name);
    };
    if (std::ranges::none_of(board.areas, is_its_area)) label(feature.name, feature.points);
  }
  return fmt::format(R"(<g class="names" font-size="{:.2f}" stroke-width="{:.2f}">{}</g>)", size_, size_ / 4, names);
}

}  // namespace grapeshot
