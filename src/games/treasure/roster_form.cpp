#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"
#include "base/spelling.hpp"
#include "games/treasure/rule_set.hpp"
#include "games/treasure/tables.hpp"
#include "rosters/form.hpp"

namespace grapeshot::treasure {
namespace {

constexpr int most_units_in_a_row = 4;
constexpr auto troops_aliases = std::to_array<rosters::Alias>({{"milicianos", "milicianos_indios"}});

void read_unit(const rosters::Cells& cells, RosterRow& row) {
  if (!cells.is_nil("profile")) {
    rosters::set_if(row.profile, "profile", cells.one_of<Troops>("profile", troops_aliases));
  } else if (const auto named = rosters::word_among(row.name, cells.names<Troops>(), troops_aliases)) {
    row.profile.set("profile", to_value(named->name));
  } else {
    cells.refuse(cells.has_column("profile") ? "profile" : "name",
                 unknown_name("profile", row.name, cells.names<Troops>()));
  }
  if (const auto units = cells.whole("units", 1, most_units_in_a_row)) {
    const int models = *units * default_tables().unit_models;
    if (!cells.is_nil("count") && row.count != models) {
      cells.refuse("count",
                   fmt::format("{} would be {} models; give one number or the other", counted(*units, "unit"), models));
    }
    row.count = models;
  }
  rosters::set_if(row.profile, "experience", cells.one_of<Experience>("experience"));
  for (const auto& [column, key] : {std::pair{"fight", "fight"},
                                    {"fightsave", "fight_save"},
                                    {"shoot", "shoot"},
                                    {"shootsave", "shoot_save"},
                                    {"resolve", "resolve"}}) {
    rosters::set_if(row.profile, key, cells.whole(column, 2, die_sides));
  }
  rosters::set_if(row.profile, "weapon", cells.one_of<Weapon>("weapon"));
}

/// A profile is the same for every unit that has it, so its numbers are house rules.
void read_units(std::span<const rosters::Cells> sheet, std::span<RosterRow> rows) {
  std::map<std::string, std::pair<std::string, int>> given;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    read_unit(sheet[i], rows[i]);
    const std::string profile{text_in(rows[i].profile, "profile")};
    if (profile.empty()) continue;
    for (const auto& [key, value] : *rows[i].profile.as<Value::Object>()) {
      const auto& [first, line] =
          given.try_emplace(fmt::format("{} {}", profile, key), print_word(value), rows[i].line).first->second;
      if (first == print_word(value)) continue;
      sheet[i].refuse(squashed(key), fmt::format("row {} gives {} a {} of {}, and all units of a profile are alike",
                                                 line, profile, key, first));
    }
  }
}

void take_as_house_rules(rosters::ScenarioBuilder& builder, const RosterRow& row) {
  const std::string_view profile = text_in(row.profile, "profile");
  const Tables tables = from_value<Tables>(*values_along(builder.document(), "tables").back(), default_tables())
                            .value_or(default_tables());
  const Value usual = to_value(tables.profiles[value_named(tables.profiles.keys(), profile).value_or(Troops{})]);
  for (const auto& [key, value] : *row.profile.as<Value::Object>()) {
    if (key == "profile") continue;
    const auto now = values_along(builder.document(), fmt::format("tables.profiles.{}.{}", profile, key));
    if (print_word(now.size() == 5 ? *now.back() : *usual.find(key)) == print_word(value)) continue;
    member_of(member_of(member_of(builder.document(), "tables"), "profiles"), profile).set(key, value);
    builder.notice(row, fmt::format("as a house rule, all {} now have a {} of {}", profile, key, print_word(value)));
  }
}

int unit_size(const Value& document) {
  const auto given = values_along(document, "tables.unit_models");
  return std::max(1, from_value<int>(*given.back()).value_or(default_tables().unit_models));
}

/// A whole unit goes to its side's starting place. One that is short needs a place for each model.
Result<> enlist_party(rosters::ScenarioBuilder& builder, const rosters::Party& party) {
  constexpr Length spacing = 1.2_in;
  const int size = unit_size(builder.document());
  for (const RosterRow& row : party.rows) {
    take_as_house_rules(builder, row);
    for (int left = row.count; left > 0; left -= size) {
      Value unit = object_of({{"side", to_value(party.side)}, {"profile", *row.profile.find("profile")}});
      if (!rosters::word_among(row.name, enum_names<Troops>, troops_aliases) &&
          !rosters::word_among(row.name, std::array{text_in(row.profile, "profile")})) {
        unit.set("name", to_value(builder.name_for({.name = row.name}, "", "units")));
      }
      if (left < size) {
        const Point first = builder.next_place();
        for (int i = 0; i < left; ++i)
          append(unit, "places", to_value(first + Point{spacing * (i % 3), spacing * (i / 3)}));
        builder.notice(
            row, fmt::format("a unit is {} models, so one of only {} is set down where it was asked for", size, left));
      }
      append(builder.document(), "units", std::move(unit));
    }
  }
  return {};
}

}  // namespace

rosters::RosterForm roster_form() {
  return {.columns = {{"profile", "type", "troops"},
                      {"units"},
                      {"experience", "status"},
                      {"fight"},
                      {"fightsave"},
                      {"shoot"},
                      {"shootsave"},
                      {"resolve"},
                      {"weapon", "weapons", "arms"}},
          .most_in_a_row = 32,
          .sample =
              "Name,Count,Profile,Experience,Fight,Fight Save,Shoot,Shoot Save,Resolve,Weapon\n"
              "Shore party,4,freebooters,trained,6,7,6,6,5,musket\n"
              "Boarders,4,sea dogs,,,,,,,\n",
          .named_by = {"profile"},
          .counted_by = "units",
          .read = read_units,
          .enlist = enlist_party};
}

}  // namespace grapeshot::treasure
