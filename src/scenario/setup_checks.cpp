#include <fmt/core.h>

#include <algorithm>

#include "scenario/characters.hpp"
#include "scenario/name_checks.hpp"
#include "scenario/setup.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

constexpr int most_list_items = 200;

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
    case ObjectiveKind::exit:
      return {{}, {"area", "edge"}};
    case ObjectiveKind::put_out:
      break;
  }
  return {{}, {"leader_points", "figure"}};
}

void check_keys(Checks& checks, const std::string& field, const Objective& objective) {
  const ObjectiveKeys keys = keys_of(objective.kind);
  const std::string kind =
      fmt::format("{} {}", objective.kind == ObjectiveKind::exit ? "an" : "a", name_of(objective.kind));
  for_each_field(objective, [&]<class Field>(std::string_view key, const Field& value) {
    if constexpr (Optional<Field>) {
      const bool needed = std::ranges::count(keys.needed, key) > 0;
      const bool allowed =
          needed || key == "side" || key == "label" || key == "secret" || std::ranges::count(keys.optional, key) > 0;
      checks.that(value || !needed, field, fmt::format(R"({} objective needs "{}"; add it)", kind, key));
      checks.that(!value || allowed, fmt::format("{}.{}", field, key),
                  fmt::format("{} objective has no use for this; remove it", kind));
    }
  });
  const bool has_a_goal = objective.kind == ObjectiveKind::carry || objective.kind == ObjectiveKind::exit;
  checks.that(!has_a_goal || objective.area.has_value() != objective.edge.has_value(), field,
              fmt::format(R"({} objective needs either "area" or "edge")", kind));
}

void check_objective(NameChecks& checks, const std::string& field, const Objective& objective) {
  check_keys(checks, field, objective);
  checks.between(field + ".points", objective.points, -most_points, most_points);
  checks.between(field + ".leader_points", objective.leader_points.value_or(0), -most_points, most_points);
  checks.side(field + ".side", objective.side);
  checks.area(field + ".area", objective.area);
  checks.thing(field + ".thing", objective.thing);
  checks.figure(field + ".figure", objective.figure);
  checks.vessel(field + ".vessel", objective.vessel);
  checks.that(objective.label != "", field + ".label", "a label cannot be empty");
}

void check_teams(Checks& checks, const Setup& setup) {
  SideIds playing;
  for (std::size_t i = 0; i < std::min(setup.lineup.seats, Teams::most_sides); ++i) {
    checks.that(setup.sides[i].team != "", fmt::format("sides[{}].team", i), "a name cannot be empty");
    playing.emplace_back(i);
  }
  checks.that(playing.size() < 2 || setup.lineup.teams.count(playing) > 1, "sides[1].team",
              "all the sides that play are in one team, so they have nobody to fight");
}

void check_force(NameChecks& checks, const Force& force) {
  checks.area(force.field + ".deploy", force.deploy);
  if (!force.deploy) return;
  const std::string field = force.field + ".deploy";
  checks.that(!force.reserve, field, R"(a reserve is set out by the event that brings it on; give that an "area")");
  checks.that(!force.aboard, field, "these figures go with their vessel; deploy that in their place");
  checks.that(force.side.has_value(), field, R"(a force needs a "side" to deploy it)");
}

}  // namespace

Result<> check(const Setup& setup) {
  NameChecks checks{setup};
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
  if (setup.campaign) check_campaign(checks, *setup.campaign);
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
  for (std::size_t i = 0; i < setup.things.size(); ++i)
    checks.place(fmt::format("things[{}].at", i), setup.things[i].at);
  for (std::size_t i = 0; i < setup.objectives.size(); ++i) {
    check_objective(checks, fmt::format("objectives[{}]", i), setup.objectives[i]);
  }
  check_teams(checks, setup);
  for (const Force& force : setup.lineup.forces) check_force(checks, force);
  check_script(checks, setup);
  return checks.result();
}

}  // namespace grapeshot
