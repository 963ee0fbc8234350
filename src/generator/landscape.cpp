// The five themes of map. Homes and sites are alike for all sides, and the scenery is not.

#include <algorithm>
#include <array>

#include "generator/battlefield.hpp"
#include "generator/painter.hpp"
#include "table/angle.hpp"

namespace grapeshot::generator {
namespace {

constexpr Length home_inset = 5_in;
constexpr Length sea_depth = 8_in;
constexpr Point road_width{0_in, 1.1_in};

const EnumMap<Theme, std::array<const char*, 4>> site_names{{{
    {"the market square", "the north pasture", "the south pasture", "the manor yard"},
    {"the bridge", "the upper bank", "the lower bank", "the mill yard"},
    {"the crossroads", "the headland", "the strand", "the net lofts"},
    {"the big island", "the north cay", "the south cay", "the anchorage"},
    {"the clearing", "the charcoal camp", "the hollow", "the lodge"},
}}};

class Landscaper {
 public:
  Landscaper(Battlefield& field, const Stock& stock, Picker& pick)
      : field_{field}, table_{field.table}, stock_{stock}, pick_{pick}, paint_{field.table, stock, pick} {}

  void lay_out(Theme theme, int sides, int markers) {
    centre_ = tidied({table_.width / 2, (table_.depth - (theme == Theme::coast ? sea_depth : 0_in)) / 2});
    find_homes(sides);
    find_sites(theme, markers);
    switch (theme) {
      case Theme::village:
        village();
        break;
      case Theme::river:
        river();
        break;
      case Theme::coast:
        coast();
        break;
      case Theme::islands:
        islands();
        break;
      case Theme::woods:
        woods();
        break;
    }
  }

 private:
  /// Of a number that suits a small table.
  int for_its_size(int count) const {
    return static_cast<int>(count * (table_.width.thou() / 1000) * (table_.depth.thou() / 1000) / 1100);
  }

  /// Four sides begin in the corners, so that none stands in a river.
  void find_homes(int sides) {
    const int first = (full_turn / 2) + (sides == 4 ? 45 : pick_.between(-12, 12));
    for (int side = 0; side < sides; ++side) {
      const Point ray = turned({1_in, 0_in}, (first + (side * full_turn / sides)) % full_turn);
      const std::int64_t longest = std::max(abs(ray.x), abs(ray.y)).thou();
      const Point out{(centre_.x - home_inset) * ray.x.thou() / longest,
                      (centre_.y - home_inset) * ray.y.thou() / longest};
      paint_.keep_clear(field_.homes.emplace_back(tidied(centre_ + out)), 4.5_in);
    }
  }

  void find_sites(Theme theme, int markers) {
    const Length across = theme == Theme::river ? 7_in : pick_.between(0_in, 4_in);
    const Point flank{pick_.one_in(2) ? across : -across, -centre_.y * 13 / 20};
    const Point front = toward(centre_, field_.homes[1], std::max(7.5_in, distance(centre_, field_.homes[1]) * 9 / 20));
    const std::array places{centre_, centre_ + flank, centre_ - flank, front};
    for (std::size_t i = 0; i < places.size(); ++i) {
      paint_.keep_clear(field_.sites.emplace_back(Site{site_names[theme].at(i), tidied(places.at(i))}).at, 2.8_in);
    }
    for (int pair = 0; pair < markers; ++pair) {
      const int bearing = 35 + (pair * 110 / std::max(1, markers - 1)) + pick_.between(-8, 8);
      const Point out = turned({centre_.y * pick_.between(48, 62) / 100, 0_in}, bearing);
      for (const Point at : {centre_ + out, centre_ - out})
        paint_.keep_clear(field_.spots.emplace_back(tidied(at)), 1.5_in);
    }
  }

  void road_across(const std::string& look = {}) {
    const Length rise = pick_.between(-3_in, 3_in);
    const Points places{{-1_in, centre_.y + rise},
                        centre_ - Point{4_in, 0_in},
                        centre_ + Point{4_in, 0_in},
                        {table_.width + 1_in, centre_.y - rise}};
    paint_.band(TerrainKind::road, paint_.winding(places, 2.4_in), road_width, look);
  }

  void houses(int count, Point near, Length spread) {
    for (; count > 0; --count) paint_.house(near, spread, near);
  }

  void cover_by_the_sites(TerrainKind kind) {
    for (const Site& site : field_.sites) paint_.fence(kind, site.at, 5.5_in);
  }

  void countryside(int woods, int fields) {
    for (int left = for_its_size(fields); left > 0; --left) paint_.field(centre_, table_.width / 2);
    for (int left = for_its_size(woods); left > 0; --left) paint_.wood(3_in);
    for (int left = for_its_size(1); left > 0; --left) paint_.patch(TerrainKind::hill, 3.6_in);
    for (int left = for_its_size(2); left > 0; --left) paint_.patch(TerrainKind::rock, 0.9_in);
  }

  void village() {
    road_across();
    paint_.add(TerrainKind::road, oblong(centre_, 7_in, 5.6_in), "cobbles");
    paint_.keep_clear(centre_, 3.6_in);
    houses(for_its_size(3) + 3, centre_, table_.width / 4);
    for (const char* look : {"barrels", "crates"}) {
      if (const auto at = paint_.find_room(1.3_in, centre_, 7_in))
        paint_.add(TerrainKind::rough, oblong(*at, 2.4_in, 1.8_in), look);
    }
    cover_by_the_sites(TerrainKind::wall);
    countryside(3, 2);
  }

  void river() {
    road_across();
    const Length bend = field_.sites[1].at.x < centre_.x ? 2_in : -2_in;
    const Points course = paint_.winding({{centre_.x + bend, -1_in},
                                          centre_ - Point{0_in, 2.5_in},
                                          centre_ + Point{0_in, 2.5_in},
                                          {centre_.x - bend, table_.depth + 1_in}},
                                         1.5_in);
    paint_.band(TerrainKind::shallows, course, {2.4_in, 0_in}, "river");
    paint_.band(TerrainKind::deep_water, course, {1.6_in, 0_in}, "river");
    paint_.add(TerrainKind::road, oblong(centre_, 6.4_in, 3.4_in), "planks");
    for (const std::size_t bend_at : {std::size_t{1}, course.size() - 2}) {
      paint_.add(TerrainKind::shallows, oblong(course[bend_at], 6_in, 3.4_in), "river").name = "Ford";
    }
    houses(2, field_.sites[3].at, 7_in);
    houses(1, centre_ + centre_ - field_.sites[3].at, 7_in);
    cover_by_the_sites(TerrainKind::hedge);
    paint_.patch(TerrainKind::rough, 2.4_in, "marsh");
    countryside(4, 1);
  }

  void coast() {
    const Length top = table_.depth - sea_depth;
    const Points shore = paint_.winding(
        {{-1_in, top}, {centre_.x, top + pick_.between(0_in, 1.5_in)}, {table_.width + 1_in, top}}, 1.6_in);
    for (const auto& [kind, out] :
         {std::pair{TerrainKind::beach, -1.6_in}, {TerrainKind::shallows, 2_in}, {TerrainKind::deep_water, 4_in}}) {
      Points outline;
      for (const Point at : shore) outline.push_back(at + Point{0_in, out});
      outline.insert(outline.end(), {{table_.width + 1_in, table_.depth + 2_in}, {-1_in, table_.depth + 2_in}});
      paint_.add(kind, outline);
    }
    for (const Point at : shore) paint_.keep_clear(at + Point{0_in, 5_in}, 5.5_in);
    road_across();
    houses(for_its_size(2) + 1, field_.sites[3].at, 9_in);
    houses(1, centre_ + centre_ - field_.sites[3].at, 7_in);
    if (const auto at = paint_.find_room(1.2_in, {centre_.x, top - 1_in}, 6_in))
      paint_.add(TerrainKind::rough, oblong(*at, 2.4_in, 1.8_in), "crates");
    cover_by_the_sites(TerrainKind::wall);
    countryside(3, 1);
  }

  /// A game with no boats for its forces wades.
  void islands() {
    const bool is_deep = field_.begins_afloat = stock_.fleet.has_value();
    table_.ground = is_deep ? TerrainKind::deep_water : TerrainKind::shallows;
    if (!is_deep) {
      for (const Point home : field_.homes)
        paint_.band(TerrainKind::beach, paint_.winding({home, centre_}, 1.5_in),
                    toward({}, turned(home - centre_, quarter_turn), 1.8_in));
      for (const Point home : field_.homes) paint_.island(home, 7_in, false);
      for (const Point spot : field_.spots) paint_.island(spot, 2.4_in, false);
    }
    for (const std::size_t flank : {1, 2}) paint_.island(field_.sites[flank].at, is_deep ? 3.4_in : 4.4_in, is_deep);
    paint_.island(centre_, centre_.y * (is_deep ? 2 : 3) / 5, is_deep);
    paint_.keep_clear(centre_, centre_.y * 3 / 5);
    for (const Point home : field_.homes) paint_.keep_clear(home, 9_in);
    for (int left = for_its_size(2); left > 0; --left) {
      if (const auto at = paint_.find_room(3_in)) paint_.island(*at, 1.6_in, is_deep);
    }
  }

  void woods() {
    road_across();
    houses(1, field_.sites[3].at, 6_in);
    houses(1, centre_, 7_in);
    for (const Length radius : {4_in, 2.8_in, 1.9_in}) {
      for (int left = for_its_size(4); left > 0; --left) paint_.wood(radius);
    }
    paint_.patch(TerrainKind::rough, 2_in, "marsh");
    countryside(0, 0);
  }

  Battlefield& field_;
  Layout& table_;
  const Stock& stock_;
  Picker& pick_;
  Painter paint_;
  Point centre_;  ///< Of the land.
};

}  // namespace

Battlefield lay_out(Theme theme, const Stock& stock, const Scale& scale, int sides, Picker& pick) {
  Battlefield field{.table = {scale.table.x, scale.table.y}};
  Landscaper{field, stock, pick}.lay_out(theme, sides, scale.markers);
  return field;
}

}  // namespace grapeshot::generator
