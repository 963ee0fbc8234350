#include "games/morvalistan/tables.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "rules/checks.hpp"
#include "rules/wording.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr int largest_table_number = 20;
constexpr Length longest_table_length = 100_in;
/// The odds of more would take too long to work out.
constexpr int most_bursts = 6;

/// Every number in the tables must be of a sane size, whatever it means.
template <class T>
void check_sizes(Checks& checks, const std::string& field, const T& value) {
  if constexpr (std::is_same_v<T, int>) {
    checks.between(field, value, -largest_table_number, largest_table_number);
  } else if constexpr (std::is_same_v<T, Length>) {
    checks.between(field, value, 0_in, longest_table_length);
  } else if constexpr (KeyedByEnum<T>) {
    for (const auto key : value.keys()) {
      check_sizes(checks, fmt::format("{}.{}", field, name_of(key)), value[key]);
    }
  } else if constexpr (Sequence<T>) {
    for (std::size_t i = 0; i < value.size(); ++i) check_sizes(checks, fmt::format("{}[{}]", field, i), value[i]);
  } else if constexpr (HasFields<T>) {
    for_each_field(value, [&](std::string_view name, const auto& part) {
      check_sizes(checks, fmt::format("{}.{}", field, name), part);
    });
  }
}

void check_ranges(Checks& checks, const std::string& row, const ByBand<Length>& ranges) {
  checks.that(ranges[0] > 0_in, row + ".ranges[0]", "every weapon has a short range");
  for (std::size_t band = 1; band < ranges.size(); ++band) {
    checks.that(ranges[band] == 0_in || (ranges[band - 1] > 0_in && ranges[band] > ranges[band - 1]),
                fmt::format("{}.ranges[{}]", row, band), "each band must be longer than the one before, or 0 for none");
  }
}

void check_weapons(Checks& checks, const Tables& tables) {
  const auto check_row = [&](std::string_view table, auto kind, const auto& row) {
    std::string field = fmt::format("tables.{}.{}", table, name_of(kind));
    check_ranges(checks, field, row.ranges);
    checks.between(field + ".reload", row.reload, 1, largest_table_number);
    if constexpr (requires { row.crew; }) checks.between(field + ".crew", row.crew, 1, 3);
    return field;
  };
  for (const Firearm kind : tables.firearms.keys()) {
    const FirearmRow& row = tables.firearms[kind];
    checks.between(check_row("firearms", kind, row) + ".shots", row.shots, 1, largest_table_number);
  }
  for (const MachineGun kind : tables.machine_guns.keys()) {
    const MachineGunRow& row = tables.machine_guns[kind];
    checks.between(check_row("machine_guns", kind, row) + ".bursts", row.bursts, 1, most_bursts);
  }
  for (const PackGun kind : tables.pack_guns.keys()) check_row("pack_guns", kind, tables.pack_guns[kind]);
}

}  // namespace

const Tables& default_tables() {
  static const Tables tables = from_value<Tables>(shipped_toml("morvalistan/tables.toml")).value();
  return tables;
}

Result<> check(const Tables& tables) {
  Checks checks;
  check_sizes(checks, "tables", tables);
  check_weapons(checks, tables);
  for (const VesselKind kind : tables.vessels.keys()) {
    const std::string field = fmt::format("tables.vessels.{}", name_of(kind));
    checks.between(field + ".beam", tables.vessels[kind].beam, 1.1_in, 6_in);
    checks.between(field + ".length", tables.vessels[kind].length, tables.vessels[kind].beam * 2, 24_in);
    checks.between(field + ".move", tables.vessels[kind].move, 1_in, 24_in);
  }
  for (const auto& [field, number] : {std::pair{"tables.tasks.cutters", tables.tasks.cutters},
                                      std::pair{"tables.tasks.escorted", tables.tasks.escorted},
                                      std::pair{"tables.wounds.attempts", tables.wounds.attempts}}) {
    checks.between(field, number, 1, largest_table_number);
  }
  for (const auto& [field, number] : {std::pair{"tables.tasks.jewels", tables.tasks.jewels},
                                      std::pair{"tables.wounds.most_helpers", tables.wounds.most_helpers},
                                      std::pair{"tables.wounds.fate_stars", tables.wounds.fate_stars},
                                      std::pair{"tables.wounds.most_stars", tables.wounds.most_stars}}) {
    checks.between(field, number, 0, largest_table_number);
  }
  checks.between("tables.wounds.first_stars", tables.wounds.first_stars, 0, tables.wounds.most_stars);
  return checks.result();
}

}  // namespace grapeshot::morvalistan
