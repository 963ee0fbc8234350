#include "games/muskets/scenario_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "kit/names.hpp"
#include "kit/orders.hpp"
#include "scenario/characters.hpp"
#include "scenario/inspection.hpp"
#include "table/angle.hpp"

namespace grapeshot::muskets {
namespace {

constexpr int most_boats = 20;
constexpr int most_in_a_row = 60;
constexpr int most_figures = 400;

/// A count that is refused still leaves the row its name.
int count_of(const FigureSetup& row) { return row.count >= 1 && row.count <= most_in_a_row ? row.count : 1; }

bool are_team_mates(const Setup& setup, const std::string& one, const std::string& other) {
  const auto a = setup.playing(one);
  const auto b = setup.playing(other);
  return a && b && std::max(*a, *b).index() < Teams::most_sides && setup.lineup.teams.are_friends(*a, *b);
}

void check_squad(Checks& checks, const std::string& field, const SquadSetup& squad, const ScenarioFile& file) {
  checks.known(field + ".side", "side", squad.side, names_of(file.sides));
  checks.that(squad.at.has_value() != squad.boat.has_value(), field, R"(a squad needs either "at" or "boat")");
  checks.that(!squad.figures.empty(), field + ".figures", "a squad needs at least one figure");
  for (std::size_t i = 0; i < squad.figures.size(); ++i) {
    const FigureSetup& row = squad.figures[i];
    const std::string row_field = fmt::format("{}.figures[{}]", field, i);
    checks.that(!row.name.empty(), row_field + ".name", "a name cannot be empty");
    checks.between(row_field + ".count", row.count, 1, most_in_a_row);
    checks.that(!squad.boat || !row.mounted, row_field + ".mounted", "a horse cannot go in a boat");
    checks.that(!squad.boat || !row.at, row_field + ".at", "a figure in a boat is given a place there; remove this");
  }
  if (!squad.boat) return;
  checks.known(field + ".boat", "boat", *squad.boat, names_of(file.boats));
  for (const BoatSetup& boat : file.boats) {
    checks.that(boat.name != squad.boat || boat.side == squad.side || are_team_mates(file, boat.side, squad.side),
                field + ".boat", "that boat belongs to the other side");
  }
}

Result<> check_forces(const ScenarioFile& file) {
  Checks checks;
  const SideIds all_sides = ids_below<SideId>(std::min(file.sides.size(), Teams::most_sides));
  checks.that(file.sides.size() == 2 || file.lineup.teams.count(all_sides) == 2, "sides",
              R"(this game is for two sides, or two teams; give sides that fight together the same "team")");
  checks.at_most("boats", std::ssize(file.boats), most_boats);
  checks.at_most("squads", std::ssize(file.squads), most_figures);
  if (!checks.passed("boats") || !checks.passed("squads")) return checks.result();
  checks.all_differ("boats", names_of(file.boats));
  checks.all_differ("squads", names_of(file.squads));
  for (std::size_t i = 0; i < file.boats.size(); ++i) {
    checks.known(fmt::format("boats[{}].side", i), "side", file.boats[i].side, names_of(file.sides));
    checks.between(fmt::format("boats[{}].heading", i), file.boats[i].heading, 0, full_turn - 1);
  }
  std::int64_t figures = 0;
  std::vector<std::string_view> sides;
  for (std::size_t i = 0; i < file.squads.size(); ++i) {
    check_squad(checks, fmt::format("squads[{}]", i), file.squads[i], file);
    sides.emplace_back(file.squads[i].side);
    for (const FigureSetup& row : file.squads[i].figures) figures += count_of(row);
  }
  checks.at_most("squads", figures, most_figures, "figures");
  check_sides_have(checks, file, "squad", sides);
  return checks.result();
}

/// T31: the figures whose names no other shares.
std::vector<CastMember> cast_of(const ScenarioFile& file, const std::vector<std::string>& names) {
  std::vector<CastMember> cast;
  for (const SquadSetup& squad : file.squads) {
    for (const FigureSetup& row : squad.figures) {
      if (row.count == 1 && among(names, row.name)) cast.push_back({row.name, squad.side});
    }
  }
  return cast;
}

/// T31. A squad's last figure is replaced, since a squad cannot be empty.
void leave_out_the_dead(ScenarioFile& file) {
  if (!file.campaign) return;
  const std::vector<CastMember> cast = cast_of(file, figure_names(file));
  for (SquadSetup& squad : file.squads) {
    const auto is_gone = [&](const FigureSetup& row) {
      const CastMember member{row.name, squad.side};
      return among(cast, member) && is_dead(file, member);
    };
    if (!squad.figures.empty() && std::ranges::all_of(squad.figures, is_gone)) {
      squad.figures.front().name = successor_to(file, {squad.figures.front().name, squad.side}).name;
    }
    std::erase_if(squad.figures, is_gone);
  }
}

void list_forces(ScenarioFile& file) {
  Lineup& lineup = file.lineup;
  for (std::size_t i = 0; i < file.boats.size(); ++i)
    lineup.add("boats", i, file.boats[i].name, file.boats[i]).vessel = VesselId{i};
  for (std::size_t i = 0; i < file.squads.size(); ++i) {
    Force& force = lineup.add("squads", i, file.squads[i].name, file.squads[i]);
    force.group = GroupId{i};
    force.aboard = lineup.vessel_named(file.squads[i].boat);
  }
  lineup.figures = figure_names(file);
  lineup.cast = cast_of(file, lineup.figures);
  lineup.add_weapons(file.tables.weapons);
  complete_lineup(file);
}

}  // namespace

Result<ScenarioFile> read_scenario(const Value& document) {
  ScenarioFile file;
  Inspection inspection;
  inspection.read(document, file);
  leave_out_the_dead(file);
  list_forces(file);
  inspection.add(check_forces(file));
  inspection.add(check(file.tables));
  inspection.add(check(file));
  if (inspection.passed()) return file;
  const bool all_checked = file.boats.size() <= most_boats && file.squads.size() <= most_figures;
  if (all_checked && inspection.is_sound("tables.boat_places") && inspection.salvage(file, Teams::most_sides)) {
    inspection.salvage("boats", file.boats);
    inspection.salvage("squads", file.squads, [&](const SquadSetup& squad) {
      return !squad.boat || among(names_of(file.boats), *squad.boat);
    });
    file.lineup = {};
    list_forces(file);
    inspection.add(set_out(file, Terrain{file.table}));
  }
  return inspection.refusal();
}

std::vector<std::string> figure_names(const ScenarioFile& file) {
  std::vector<std::string> names;
  for (const SquadSetup& squad : file.squads) {
    for (const FigureSetup& row : squad.figures) {
      const int count = std::ssize(names) < most_figures ? count_of(row) : 1;
      names.insert(names.end(), count, row.name);
    }
  }
  return numbered(std::move(names));
}

}  // namespace grapeshot::muskets
