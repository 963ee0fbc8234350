#include <fmt/core.h>

#include <algorithm>

#include "base/spelling.hpp"
#include "games/morvalistan/roster.hpp"
#include "rosters/cells.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr int largest_figure = 10;
constexpr std::size_t most_of_a_kind = 3;

constexpr auto weapon_aliases = std::to_array<rosters::Alias>({{"adamsrevolver", "adams"},
                                                               {"coltrevolver", "colt"},
                                                               {"revolver", "colt", true},
                                                               {"blrifle", "rifle"},
                                                               {"rifledbl", "rifle"},
                                                               {"rifledmusket", "musket"},
                                                               {"throwsp", "throwing_spear"},
                                                               {"throwspear", "throwing_spear"},
                                                               {"javelin", "throwing_spear"},
                                                               {"stabbingspear", "spear"},
                                                               {"cutlass", "sword"},
                                                               {"tulwar", "sword"},
                                                               {"sabre", "sword"},
                                                               {"knife", "dagger"},
                                                               {"knobkerrie", "knobkerry"},
                                                               {"club", "knobkerry", true},
                                                               {"wrench", "dagger", true},
                                                               {"teeth", "sword", true},
                                                               {"claws", "sword", true},
                                                               {"unarmed", ""}});
constexpr auto trait_aliases =
    std::to_array<rosters::Alias>({{"nurse", "healer"}, {"carriesabomb", "bomber"}, {"bomb", "bomber"}});

void read_weapons(const rosters::Cells& cells, Row& row) {
  std::vector<std::string_view> names = cells.names<Firearm>();
  std::ranges::copy(cells.names<Blade>(), std::back_inserter(names));
  for (const std::string_view name : cells.words("weapons", "weapon", names, weapon_aliases)) {
    if (const auto firearm = cells.named<Firearm>(name)) row.firearms.push_back(*firearm);
    // A figure fights with one blade at a time, so a second of the same kind adds nothing.
    if (const auto blade = cells.named<Blade>(name); blade && !among(row.blades, *blade)) row.blades.push_back(*blade);
  }
  if (std::max(row.firearms.size(), row.blades.size()) > most_of_a_kind) {
    cells.refuse("weapons",
                 fmt::format("a figure has at most {0} weapons to shoot and {0} to fight with", most_of_a_kind));
  }
}

/// W is two scores in a row, or the lower alone. A spreadsheet may have changed the mark between them.
std::optional<int> lowest_wound(std::string_view cell) {
  const std::string scores = replaced(cell, {" "}, "");
  for (int low = 1; low <= largest_figure; ++low) {
    if (scores == std::to_string(low)) return low;
    for (const char mark : {',', '.', '-', ';', '/'}) {
      if (scores == fmt::format("{}{}{}", low, mark, low + 1)) return low;
    }
  }
  return std::nullopt;
}

// C3
void read_wounds(const rosters::Cells& cells, Row& row) {
  const auto lowest = lowest_wound(cells.text("w"));
  if (!lowest) {
    cells.refuse_as_not("w", R"(the two scores that wound, such as "3,4")");
    return;
  }
  row.wound_on = *lowest;
  for (const auto& [key, more] : {std::pair{"cr", 2}, std::pair{"d", 3}}) {
    const auto score = cells.whole(key, 1, largest_figure + more);
    if (!score || *score == *lowest + more) continue;
    const bool may_be_split = cells.text("w").size() == 1 && more == 2 && *score == *lowest + 1;
    cells.refuse(key,
                 may_be_split
                     ? fmt::format(R"(W has been split at its comma; put "{},{}" in quotes)", *lowest, *score)
                     : fmt::format("with a W of {} this must be {}, not {}", cells.text("w"), *lowest + more, *score));
    return;
  }
}

// C2
void read_moves(const rosters::Cells& cells, Row& row) {
  constexpr std::array keys{"cc", "bcc", "dwds", "crl", "swim"};
  constexpr std::size_t on_foot = 3;
  Length most = 24_in;
  for (std::size_t going = 0; going < keys.size(); ++going) {
    row.moves[going] = cells.inches(keys[going], going < on_foot ? 0.5_in : 0_in, most).value_or(most);
    most = row.moves.front();
  }
}

void read_remarks(const rosters::Cells& cells, std::string_view key, Row& row) {
  if (cells.is_nil(key)) return;
  for (const std::string& remark : rosters::parts_of(cells.text(key))) {
    const std::string word = replaced(squashed(remark), {"strength", "str"}, "");
    const auto is_strength = [&](int strength) { return word == fmt::format("shield{}", strength); };
    int shield = largest_figure;
    while (shield > 0 && !is_strength(shield)) --shield;
    if (shield > 0) {
      row.shield = shield;
    } else if (const auto trait = rosters::word_among(remark, enum_names<Trait>, trait_aliases)) {
      if (!row.is(*enum_named<Trait>(trait->name))) row.traits.push_back(*enum_named<Trait>(trait->name));
    } else if (word == "shield") {
      cells.refuse(key, R"(a shield needs its strength, as in "Shield str 4")");
    } else {
      const auto meant = meant_name(remark, enum_names<Trait>);
      cells.notice(key, fmt::format(R"(no rule reads "{}", so it is passed over{})", shortened(remark),
                                    meant ? fmt::format(R"(; did you mean "{}"?)", enum_names<Trait>[*meant]) : ""));
    }
  }
}

int bonus_in(const rosters::Cells& cells, std::string_view key) {
  if (cells.text(key).empty()) cells.notice(key, fmt::format("no {} bonus is given, so it is 0", key));
  return cells.whole(key, -largest_figure, largest_figure).value_or(0);
}

}  // namespace

void read_numbers(const rosters::Cells& cells, Row& row) {
  if (cells.is_nil("status")) cells.notice("status", "no status is given, so it is poor");
  row.status = cells.one_of<Status>("status").value_or(Status::poor);
  read_weapons(cells, row);
  read_wounds(cells, row);
  read_moves(cells, row);
  row.melee = bonus_in(cells, "melee");
  row.shooting = bonus_in(cells, "shooting");
  for (const char* key : {"remarks", "notes", "traits"}) read_remarks(cells, key, row);
  row.shield = cells.whole("shield", 0, largest_figure).value_or(row.shield);
}

}  // namespace grapeshot::morvalistan
