#include "catalog/reaching.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "catalog/catalog.hpp"
#include "catalog/references.hpp"
#include "scenario/objectives.hpp"
#include "scenario/terrain_changes.hpp"
#include "table/moves.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

/// A failed search is slow, since it covers the whole table. After this many, other goals are assumed to be reachable.
constexpr int most_failed_searches = 60;
constexpr int samples_each_way = 24;
constexpr std::size_t most_places_tried = 6;

/// Somewhere to get to: any of `places`, or anywhere else within `reach` of the `outline`.
struct Goal {
  Points outline;
  Length reach;
  Points places;

  bool is_met_at(Point at) const {
    return distance(at, outline.size() == 1 ? outline.front() : nearest_in(outline, at)) <= reach;
  }
};

Terrain terrain_for(Layout layout, bool crossing_water) {
  const auto forded = [&](TerrainKind kind) {
    return crossing_water && kind == TerrainKind::deep_water ? TerrainKind::shallows : kind;
  };
  layout.ground = forded(layout.ground);
  for (Feature& feature : layout.features) feature.kind = forded(feature.kind);
  return Terrain{std::move(layout)};
}

/// Then where the figures begin says little of where they can get.
bool lets_figures_appear(const Setup& setup) {
  bool found = false;
  for_each_effect(setup, [&](const Effect& effect) { found = found || effect.arrive || effect.move; });
  return found;
}

/// With every change that an event or a stunt could make.
Layout last_layout(const Setup& setup) {
  std::vector<TerrainChange> changes;
  for_each_effect(setup, [&](const Effect& effect) {
    if (effect.terrain && effect.becomes) changes.push_back({*effect.terrain, *effect.becomes});
  });
  return with_changes(setup.table, changes);
}

class ReachChecker {
 public:
  ReachChecker(const Setup& setup, Terrain terrain, const Scenario* scenario)
      : setup_{&setup}, terrain_{std::move(terrain)} {
    if (scenario == nullptr || lets_figures_appear(setup)) return;
    std::set<std::pair<SideId, GroupId>> seen;
    for (const FigureLook& figure : scenario->set_up()->scene().figures) {
      if (figure.side.index() < setup.sides.size() && seen.emplace(figure.side, figure.group).second)
        starts_.push_back(figure);
    }
  }

  void check_loot(const std::string& field, Point at) {
    if (!is_on_the_table(at)) return;
    const Goal goal = round(at);
    if (goal.places.empty()) {
      add(field, at, "no figure could stand near enough to pick this up; move it out of rock or deep water");
    } else if (!can_get_to(goal, starts_of({}))) {
      add(field, at, "no figure can get to this; open a way to it, or move it");
    }
  }

  void check_objective(const std::string& field, const Objective& objective) {
    const auto area = std::ranges::find(setup_->areas, objective.area, &Area::name);
    const auto thing = std::ranges::find(setup_->things, objective.thing, &ThingSetup::name);
    const std::string who = objective.side ? "no figure of " + *objective.side : "no figure";
    Points from = starts_of(objective);
    if (objective.kind == ObjectiveKind::exit && objective.edge && !can_get_off(*objective.edge, from)) {
      add(field + ".edge", {}, fmt::format("{} can get to that edge; open a way", who));
    }
    if (thing != setup_->things.end()) {
      if (!thing->at) return;
      const std::string thing_field = fmt::format("things[{}].at", thing - setup_->things.begin());
      if (!is_on_the_table(*thing->at) || std::ranges::count(problems_, thing_field, &Problem::field) > 0) return;
      if (!can_get_to(round(*thing->at), from)) {
        add(field, thing->at, fmt::format(R"({} can get to "{}"; open a way to it, or move it)", who, thing->name));
        return;
      }
      if (!from.empty()) from = {arrived_};
      if (objective.edge && !can_get_off(*objective.edge, from)) {
        add(field + ".edge", thing->at, fmt::format(R"("{}" cannot be carried to that edge; open a way)", thing->name));
      }
    }
    if (area == setup_->areas.end() ||
        !std::ranges::all_of(area->points, [&](Point at) { return is_on_the_table(at); }) ||
        !is_simple_polygon(area->points)) {
      return;
    }
    const Goal goal = sampled(area->points, objective.thing ? Base{}.radius : 0_in);
    if (goal.places.empty()) {
      add(field + ".area", middle(area->points),
          fmt::format(R"(no figure could stand in "{}"; move it out of rock or deep water)", area->name));
    } else if (!can_get_to(goal, from)) {
      add(field + ".area", middle(area->points),
          fmt::format(R"({} can get to "{}"; open a way to it, or move it)", who, area->name));
    }
  }

  Flaws problems() const { return problems_; }

 private:
  void add(std::string field, std::optional<Point> at, std::string message) {
    problems_.push_back({{.message = std::move(message), .field = std::move(field)}, at, false});
  }

  /// A place off the table has been reported by another check, so it is not searched for.
  bool is_on_the_table(Point at) const {
    return std::min(at.x, at.y) >= 0_in && at.x <= setup_->table.width && at.y <= setup_->table.depth;
  }

  Points starts_of(const Objective& objective) const {
    Points starts;
    for (const FigureLook& figure : starts_) {
      if (!objective.side || *objective.side == setup_->sides[figure.side.index()].name) starts.push_back(figure.at);
    }
    return starts;
  }

  Goal round(Point thing) const { return sampled({thing}, arms_reach + Base{}.radius); }

  Goal sampled(Points outline, Length reach) const {
    Goal goal{std::move(outline), reach};
    const auto [west, east] = std::ranges::minmax(goal.outline, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(goal.outline, {}, &Point::y);
    const Point low{std::max(west.x - reach, 0_in), std::max(north.y - reach, 0_in)};
    const Point size =
        Point{std::min(east.x + reach, setup_->table.width), std::min(south.y + reach, setup_->table.depth)} - low;
    Points all = goal.outline;
    for (int row = 0; row <= samples_each_way; ++row) {
      for (int file = 0; file <= samples_each_way; ++file) {
        all.push_back(low + Point{size.x * file / samples_each_way, size.y * row / samples_each_way});
      }
    }
    std::erase_if(all, [&](Point at) { return !terrain_.can_stand({at}) || !goal.is_met_at(at); });
    const std::size_t count = std::min(all.size(), most_places_tried);
    for (std::size_t i = 0; i < count; ++i)
      goal.places.push_back(all[i * (all.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
    return goal;
  }

  /// With no starting places nothing can be proved, so the goal is assumed to be reachable.
  bool can_get_to(const Goal& goal, const Points& starts) {
    for (const Point start : starts) {
      arrived_ = start;
      if (!terrain_.can_stand({start})) return true;
      const Crowd alone{terrain_, {{.base = {start}}}};
      for (const Point place : goal.places) {
        if (failed_searches_ >= most_failed_searches) return true;
        arrived_ = cheapest_path(alone, FigureId{}, {}, place).end();
        if (goal.is_met_at(arrived_)) return true;
        ++failed_searches_;
      }
    }
    return starts.empty();
  }

  bool can_get_off(TableEdge wanted, const Points& starts) {
    const Length width = setup_->table.width;
    const Length depth = setup_->table.depth;
    const Length rim = arms_reach + Base{}.radius;
    const auto strip = [&](Point low, Point high) {
      return sampled({low, {high.x, low.y}, high, {low.x, high.y}}, 0_in);
    };
    const auto by = [&](TableEdge edge, Point low, Point high) {
      if (wanted != TableEdge::any && wanted != edge) return false;
      const Goal goal = strip(low, high);
      return !goal.places.empty() && can_get_to(goal, starts);
    };
    return by(TableEdge::north, {}, {width, rim}) || by(TableEdge::east, {width - rim, 0_in}, {width, depth}) ||
           by(TableEdge::south, {0_in, depth - rim}, {width, depth}) || by(TableEdge::west, {}, {rim, depth});
  }

  const Setup* setup_;
  Terrain terrain_;
  std::vector<FigureLook> starts_;  ///< One figure of each group.
  Point arrived_;                   ///< Where the last search ended.
  int failed_searches_ = 0;
  Flaws problems_;
};

/// Reads a list from the document. One that is too long for a scenario is read as empty.
template <class Item>
std::vector<Item> read_list(const Value& document, std::string_view key) {
  constexpr std::size_t longest = 200;
  const auto list = list_in(document, key);
  std::vector<Item> items;
  for (const Value& item : list.first(list.size() > longest ? 0 : list.size())) {
    items.push_back(from_value<Item>(item).value_or(Item{}));
  }
  return items;
}

}  // namespace

Flaws out_of_reach(const Value& written, const Scenario* scenario) {
  const Value document = with_references_respelt(written);
  const Value* table = document.find("table");
  const auto game = find_rule_set(text_in(document, "game"));
  const Access access = game ? (*game)->access(document) : Access{.uncharted = true};
  if (table == nullptr || access.uncharted) return {};
  const auto layout = from_value<Layout>(*table);
  if (!layout || (scenario == nullptr && !check(*layout))) return {};
  const Setup setup{.table = *layout,
                    .sides = read_list<SideSetup>(document, "sides"),
                    .areas = read_list<Area>(document, "areas"),
                    .things = read_list<ThingSetup>(document, "things"),
                    .objectives = read_list<Objective>(document, "objectives"),
                    .events = read_list<EventSetup>(document, "events"),
                    .stunts = read_list<StuntSetup>(document, "stunts")};
  const auto flaws_on = [&](const Layout& ground) {
    ReachChecker checker{setup, terrain_for(ground, access.crosses_water), scenario};
    for (const std::string_view key : {std::string_view{"things"}, access.own_loot}) {
      const std::vector<Value> loot = read_list<Value>(document, key);
      for (std::size_t i = 0; i < loot.size(); ++i) {
        const Value* place = loot[i].find("at");
        const auto at = from_value<Point>(place != nullptr ? *place : Value{});
        if (at) checker.check_loot(fmt::format("{}[{}].at", key, i), *at);
      }
    }
    for (std::size_t i = 0; i < setup.objectives.size(); ++i) {
      checker.check_objective(fmt::format("objectives[{}]", i), setup.objectives[i]);
    }
    return checker.problems();
  };
  Flaws flaws = flaws_on(*layout);
  if (flaws.empty()) return flaws;
  // What an event opens a way to is within reach.
  const Flaws lasting = flaws_on(last_layout(setup));
  std::erase_if(flaws, [&](const Flaw& flaw) { return std::ranges::count(lasting, flaw.field, &Problem::field) == 0; });
  return flaws;
}

}  // namespace grapeshot
