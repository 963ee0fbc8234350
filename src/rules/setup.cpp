#include "rules/setup.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "rules/checks.hpp"
#include "rules/looks.hpp"
#include "rules/objectives.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

constexpr int most_rounds = 200;
constexpr int most_points = 10'000;
constexpr int most_list_items = 200;

template <class Named>
std::size_t place_of(const std::vector<Named>& items, std::string_view name) {
  return std::ranges::find(items, name, &Named::name) - items.begin();
}

struct ObjectiveKeys {
  std::vector<std::string_view> needed, optional;
};

ObjectiveKeys keys_of(ObjectiveKind kind) {
  switch (kind) {
    case ObjectiveKind::hold:
      return {{"area"}, {"each_round"}};
    case ObjectiveKind::carry:
      return {{"thing"}, {"area", "edge", "ends_game"}};
    case ObjectiveKind::keep_alive:
      return {{"figure", "side"}, {}};
    case ObjectiveKind::take_vessel:
      return {{"vessel"}, {}};
    case ObjectiveKind::put_out:
      break;
  }
  return {{}, {"leader_points"}};
}

void check_keys(Checks& checks, const std::string& field, const Objective& objective) {
  const ObjectiveKeys keys = keys_of(objective.kind);
  const std::string_view kind = name_of(objective.kind);
  for_each_field(objective, [&]<class Field>(std::string_view key, const Field& value) {
    if constexpr (Optional<Field>) {
      const bool needed = std::ranges::count(keys.needed, key) > 0;
      const bool allowed = needed || key == "side" || std::ranges::count(keys.optional, key) > 0;
      checks.that(value || !needed, field, fmt::format(R"(a {} objective needs "{}"; add it)", kind, key));
      checks.that(!value || allowed, fmt::format("{}.{}", field, key),
                  fmt::format("a {} objective has no use for this; remove it", kind));
    }
  });
  checks.that(objective.kind != ObjectiveKind::carry || objective.area.has_value() != objective.edge.has_value(), field,
              R"(a carry objective needs either "area" or "edge")");
}

void check_objective(Checks& checks, const std::string& field, const Objective& objective, const Setup& setup,
                     const ForceNames& forces) {
  check_keys(checks, field, objective);
  checks.between(field + ".points", objective.points, -most_points, most_points);
  checks.between(field + ".leader_points", objective.leader_points.value_or(0), -most_points, most_points);
  if (objective.side) checks.known(field + ".side", "side", *objective.side, names_of(setup.sides));
  if (objective.area) checks.known(field + ".area", "area", *objective.area, names_of(setup.areas));
  if (objective.thing) checks.known(field + ".thing", "thing", *objective.thing, names_of(setup.things));
  if (objective.figure) checks.known(field + ".figure", "figure", *objective.figure, forces.figures);
  if (objective.vessel) checks.known(field + ".vessel", "vessel", *objective.vessel, forces.vessels);
}

std::optional<SideId> only_side_naming(const Setup& setup, const Area& area) {
  std::optional<std::string> only;
  for (const Objective& objective : setup.objectives) {
    if (objective.area != area.name) continue;
    if (!objective.side || (only && only != objective.side)) return std::nullopt;
    only = objective.side;
  }
  return only ? std::optional{setup.side_named(*only)} : std::nullopt;
}

}  // namespace

SideId Setup::side_named(std::string_view side) const { return SideId{place_of(sides, side)}; }
const Area& Setup::area_named(std::string_view area) const { return areas[place_of(areas, area)]; }
std::size_t Setup::thing_named(std::string_view thing) const { return place_of(things, thing); }

Result<> check(const Setup& setup, const ForceNames& forces) {
  Checks checks;
  if (const auto table = check(setup.table); !table) {
    for (const Problem& problem : table.error().all()) checks.that(false, "table." + problem.field, problem.message);
  }
  checks.that(!setup.name.empty(), "name", "a name cannot be empty");
  checks.between("rounds", setup.rounds, 1, most_rounds);
  checks.that(setup.sides.size() >= 2 && setup.sides.size() <= enum_values<Colour>.size(), "sides",
              fmt::format("a scenario needs from 2 to {} sides", enum_values<Colour>.size()));
  for (const auto& [list, size] :
       {std::pair{"areas", std::ssize(setup.areas)}, std::pair{"things", std::ssize(setup.things)},
        std::pair{"objectives", std::ssize(setup.objectives)}}) {
    checks.at_most(list, size, most_list_items);
  }
  if (const auto& campaign = setup.campaign) {
    checks.between("campaign.leg", campaign->leg, 1, static_cast<int>(campaign->scenarios.size()));
  }
  if (std::max({setup.sides.size(), setup.areas.size(), setup.things.size(), setup.objectives.size()}) >
      most_list_items) {
    return checks.result();
  }

  checks.all_differ("sides", names_of(setup.sides));
  checks.all_differ("areas", names_of(setup.areas));
  checks.all_differ("things", names_of(setup.things));
  const bool is_measured = checks.passed("table.width") && checks.passed("table.depth");
  const auto is_on_the_table = [&](Point at) {
    return std::min(at.x, at.y) >= 0_in && at.x <= setup.table.width && at.y <= setup.table.depth;
  };
  for (std::size_t i = 0; i < setup.areas.size(); ++i) {
    const Points& corners = setup.areas[i].points;
    const auto stray = std::ranges::find_if_not(corners, is_on_the_table);
    checks.that(!is_measured || stray == corners.end(), fmt::format("areas[{}].points[{}]", i, stray - corners.begin()),
                "this corner is off the table; move it onto it");
    checks.that(corners.size() <= most_list_items && is_simple_polygon(corners), fmt::format("areas[{}].points", i),
                fmt::format("an area needs 3 to {} corners, in order round an outline that does not cross itself",
                            most_list_items));
  }
  for (std::size_t i = 0; is_measured && i < setup.things.size(); ++i) {
    checks.between(fmt::format("things[{}].at[0]", i), setup.things[i].at.x, 0_in, setup.table.width);
    checks.between(fmt::format("things[{}].at[1]", i), setup.things[i].at.y, 0_in, setup.table.depth);
  }
  for (std::size_t i = 0; i < setup.objectives.size(); ++i) {
    check_objective(checks, fmt::format("objectives[{}]", i), setup.objectives[i], setup, forces);
  }
  return checks.result();
}

const Objective* Setup::carry_objective(SideId side, std::size_t thing) const {
  const auto found = std::ranges::find_if(objectives, [&](const Objective& objective) {
    return objective.thing == things[thing].name && has(side, objective);
  });
  return found == objectives.end() ? nullptr : &*found;
}

Board board_of(const Setup& setup) {
  Board board{.game = setup.game,
              .scenario = setup.name,
              .title = setup.title.empty() ? setup.name : setup.title,
              .blurb = setup.blurb,
              .table = setup.table,
              .campaign = setup.campaign};
  for (const Area& area : setup.areas) board.areas.push_back({area.name, area.points, only_side_naming(setup, area)});
  board.sides = looks_of(setup.sides);
  for (std::size_t i = 0; i < setup.sides.size(); ++i) {
    for (const Objective& objective : setup.objectives) {
      if (setup.has(SideId{i}, objective)) board.sides[i].aims.push_back(aim_of(objective));
    }
  }
  return board;
}

}  // namespace grapeshot
