#include "games/morvalistan/scenario_file.hpp"

#include <fmt/core.h>

#include "games/morvalistan/situation.hpp"
#include "rules/limits.hpp"
#include "scenario/inspection.hpp"
#include "table/angle.hpp"

namespace grapeshot::morvalistan {
namespace {

/// The two sides that the rules play must fit in a `SideSet` with them.
constexpr std::size_t most_factions = 6;
constexpr std::size_t most_in_a_list = 200;
constexpr int most_in_a_row = 100;
constexpr int most_blades = 3;
constexpr int largest_bonus = 10;
constexpr int most_aim_points = 10'000;
constexpr int most_turns = 200;
constexpr Length longest_move = 24_in;

class FileChecks : public Checks {
 public:
  explicit FileChecks(const ScenarioFile& file) : file_{&file}, sides_{names_of(file.sides)} {
    for (const ForceSetup& force : file.forces) {
      for (const Row& row : force.rows) rows_.emplace_back(row.name);
    }
  }

  /// `check_one(field, item)` for each item of a list.
  template <class Item, class CheckOne>
  void each(const std::string& list, const std::vector<Item>& items, const CheckOne& check_one) {
    at_most(list, std::ssize(items), most_in_a_list);
    if (items.size() > most_in_a_list) return;
    for (std::size_t i = 0; i < items.size(); ++i) check_one(fmt::format("{}[{}]", list, i), items[i]);
  }

  void all_known(const std::string& list, std::string_view what, const std::vector<std::string>& given,
                 const std::vector<std::string_view>& names) {
    each(list, given, [&](const std::string& field, const std::string& name) { known(field, what, name, names); });
  }

  void side(const std::string& field, const std::optional<std::string>& name) {
    if (name) known(field, "side", *name, sides_);
  }

  void groups(const std::string& list, const SideGroups& given) {
    each(list, given, [&](const std::string& field, const auto& group) { all_known(field, "side", group, sides_); });
  }

  void place(const std::string& field, const std::optional<Point>& at) {
    if (!at || !passed("table.width") || !passed("table.depth")) return;
    between(field + "[0]", at->x, 0_in, file_->table.width);
    between(field + "[1]", at->y, 0_in, file_->table.depth);
  }

  template <class Placed>
  void place_or_vessel(const std::string& field, const Placed& it) {
    that(it.at.has_value() != it.vessel.has_value(), field, R"(this needs either "at" or "vessel")");
    place(field + ".at", it.at);
    if (it.vessel) known(field + ".vessel", "vessel", *it.vessel, names_of(file_->vessels));
  }

  void row(const std::string& field, const Row& it, const ForceSetup& force) {
    that(!it.name.empty(), field + ".name", "a name cannot be empty");
    between(field + ".count", it.count, 1, most_in_a_row);
    that(it.rank < Rank::named || it.count == 1, field + ".count", "a named character is a row of one");
    that(it.firearms.size() <= most_firearms, field + ".firearms",
         fmt::format("a figure has {} at most", most_firearms));
    that(std::ssize(it.blades) <= most_blades, field + ".blades", fmt::format("a figure has {} at most", most_blades));
    between(field + ".shield", it.shield, 0, largest_bonus);
    between(field + ".wound_on", it.wound_on, 1, largest_bonus);
    between(field + ".melee", it.melee, -largest_bonus, largest_bonus);
    between(field + ".shooting", it.shooting, -largest_bonus, largest_bonus);
    for (const Going going : enum_values<Going>) {
      between(fmt::format("{}.moves[{}]", field, static_cast<int>(going)), it.move(going),
              going < Going::crawl ? 0.5_in : 0_in, going == Going::open ? longest_move : it.move(Going::open));
    }
    that(!is_combatant(it.role) || force.side, field, R"(fighters and beasts need a force with a "side")");
    that(is_combatant(it.role) || !it.is(Trait::hidden), field + ".traits",
         "only a faction's own figures can be hidden");
    that(!force.vessel || !it.is(Trait::hidden), field + ".traits", "a figure on a deck cannot be hidden");
    that(!force.vessel || !it.at, field + ".at", "a figure aboard is given a place there; remove this");
    place(field + ".at", it.at);
  }

  void force(const std::string& field, const ForceSetup& it) {
    side(field + ".side", it.side);
    side(field + ".held_by", it.held_by);
    that(!it.side || !it.held_by, field + ".held_by", "a force with a side is held by that side; remove this");
    place_or_vessel(field, it);
    place(field + ".home", it.home);
    that(!it.rows.empty(), field + ".rows", "a force needs at least one row");
    each(field + ".rows", it.rows, [&](const std::string& place, const Row& one) { row(place, one, it); });
  }

  void aim(const std::string& field, const AimSetup& it) {
    side(field + ".side", it.side);
    between(field + ".points", it.points, -most_aim_points, most_aim_points);
    between(field + ".late_points", it.late_points, -most_aim_points, most_aim_points);
    between(field + ".needed", it.needed, 1, most_figures_in_a_scenario);
    all_known(field + ".names", "row", it.names, rows_);
    all_known(field + ".sides", "side", it.sides, sides_);
    all_known(field + ".taken_by", "side", it.taken_by, sides_);
    all_known(field + ".areas", "area", it.areas, names_of(file_->areas));
    that(it.watcher.has_value() == (it.kind == AimKind::stay_unseen), field,
         R"(a stay_unseen aim needs a "watcher", and no other kind has one)");
    if (it.watcher) known(field + ".watcher", "row", *it.watcher, rows_);
    that(it.kind != AimKind::keep_peace || !it.sides.empty(), field, R"(a keep_peace aim needs "sides")");
    const bool has_subjects = !it.roles.empty() || !it.names.empty() || !it.sides.empty() || it.europeans ||
                              !it.items.empty() || it.buildings;
    if (it.kind == AimKind::sacrifice) {
      that(file_->sacrifice.has_value(), field + ".kind", "this scenario has no [sacrifice]");
    } else {
      that(has_subjects, field,
           R"(say what it is about, with "roles", "names", "sides", "europeans", "items" or "buildings")");
    }
  }

  void sacrifice(const SacrificeSetup& it) {
    known("sacrifice.priest", "row", it.priest, rows_);
    known("sacrifice.victim", "row", it.victim, rows_);
    known("sacrifice.area", "area", it.area, names_of(file_->areas));
    between("sacrifice.from_turn", it.from_turn, 1, most_turns);
    between("sacrifice.turns", it.turns, 1, most_turns);
    for (const ForceSetup& force : file_->forces) {
      for (const Row& row : force.rows) {
        that(row.name != it.priest || row.role == Role::fighter, "sacrifice.priest",
             "the priest must be a faction's fighter");
        that(row.name != it.victim || row.role == Role::prisoner, "sacrifice.victim",
             R"(the victim's role must be "prisoner")");
      }
    }
  }

 private:
  const ScenarioFile* file_;
  std::vector<std::string_view> sides_;
  std::vector<std::string_view> rows_;
};

void check_forces(FileChecks& checks, const ScenarioFile& file) {
  checks.all_differ("vessels", names_of(file.vessels));
  checks.each("vessels", file.vessels, [&](const std::string& field, const VesselSetup& vessel) {
    checks.side(field + ".side", vessel.side);
    checks.place(field + ".at", vessel.at);
    checks.between(field + ".heading", vessel.heading, 0, full_turn - 1);
  });
  std::int64_t figures = 0;
  std::vector<std::string_view> sides;
  checks.each("forces", file.forces, [&](const std::string& field, const ForceSetup& force) {
    checks.force(field, force);
    if (force.side) sides.emplace_back(*force.side);
    if (!checks.passed(field)) return;
    for (const Row& row : force.rows) figures += row.count;
  });
  checks.at_most("forces", figures, most_figures_in_a_scenario, "figures");
  if (file.forces.size() <= most_in_a_list) check_sides_have(checks, file, "force", sides);
  checks.each("items", file.items, [&](const std::string& field, const ItemSetup& item) {
    checks.place_or_vessel(field, item);
    checks.side(field + ".owner", item.owner);
  });
}

Result<> check_own_part(const ScenarioFile& file) {
  FileChecks checks{file};
  checks.add(check(file));
  checks.that(file.sides.size() <= most_factions, "sides",
              fmt::format("this game is for {} factions at most", most_factions));
  checks.each("factions", file.factions, [&](const std::string& field, const FactionSetup& faction) {
    checks.side(field + ".side", faction.side);
    checks.that(std::ranges::count(file.factions, faction.side, &FactionSetup::side) == 1, field + ".side",
                "this side is described twice");
    checks.that(!faction.briefing || !file.playing(faction.side), field + ".briefing",
                "its side has a briefing too; keep only that one");
  });
  checks.groups("allies", file.allies);
  checks.groups("at_peace", file.at_peace);
  std::vector<std::string_view> buildings;
  for (const Feature& feature : file.table.features) {
    if (feature.kind == TerrainKind::building && !feature.name.empty()) buildings.emplace_back(feature.name);
  }
  checks.all_known("mud_brick", "building", file.mud_brick, buildings);
  check_forces(checks, file);
  if (file.sacrifice) checks.sacrifice(*file.sacrifice);
  checks.each("aims", file.aims, [&](const std::string& field, const AimSetup& aim) { checks.aim(field, aim); });
  if (file.campaign) {
    checks.each("campaign.characters", file.campaign->characters,
                [&](const std::string& field, const NamedCharacter& one) {
                  checks.between(field + ".stars", one.stars.value_or(0), 0, file.tables.wounds.most_stars);
                  checks.between(field + ".loot", one.loot, 0, most_aim_points);
                });
  }
  return checks.result();
}

void move_briefings_to_sides(ScenarioFile& file) {
  for (FactionSetup& faction : file.factions) {
    if (faction.briefing == "") faction.briefing.reset();
    const auto side = std::ranges::find(file.sides, faction.side, &SideSetup::name);
    if (side != file.sides.end() && !side->briefing) side->briefing = std::exchange(faction.briefing, std::nullopt);
  }
}

void list_forces(ScenarioFile& file) {
  Lineup& lineup = file.lineup = {.weapons = {"bomb"}, .handles_things = false};
  for (std::size_t i = 0; i < file.vessels.size(); ++i) {
    lineup.add("vessels", i, file.vessels[i].name, file.vessels[i]).vessel = VesselId{i};
  }
  for (std::size_t i = 0; i < file.forces.size(); ++i) {
    const ForceSetup& setup = file.forces[i];
    Force& force = lineup.add("forces", i, setup.name, setup);
    if (!force.side) force.side = setup.held_by;
    force.group = GroupId{i};
    force.aboard = lineup.vessel_named(setup.vessel);
    for (const Row& row : setup.rows) {
      lineup.figures.push_back(row.name);
      if (setup.side && row.rank >= Rank::named && is_combatant(row.role))
        lineup.cast.push_back({row.name, *setup.side});
    }
  }
  lineup.add_weapons(file.tables.firearms);
  lineup.add_weapons(file.tables.blades);
  lineup.add_weapons(file.tables.machine_guns);
  lineup.add_weapons(file.tables.pack_guns);
  complete_lineup(file);
}

}  // namespace

Result<ScenarioFile> read_scenario(const Value& document) {
  ScenarioFile file;
  Inspection inspection;
  Checks rosters;
  inspection.read(with_rosters_filled_in(document, rosters), file);
  move_briefings_to_sides(file);
  list_forces(file);
  inspection.add(rosters.result());
  inspection.add(check(file.tables));
  inspection.add(check_own_part(file));
  if (inspection.passed()) return file;
  if (inspection.is_sound("tables.vessels") && inspection.salvage(file, most_factions)) {
    file.allies = file.at_peace = {};
    file.items.clear();
    file.aims.clear();
    file.sacrifice.reset();
    inspection.salvage("vessels", file.vessels);
    inspection.salvage("forces", file.forces, [&](const ForceSetup& force) {
      return !force.vessel || among(names_of(file.vessels), *force.vessel);
    });
    list_forces(file);
    inspection.add(set_out(file));
  }
  return inspection.refusal();
}

}  // namespace grapeshot::morvalistan
