#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"
#include "games/riverbluff/rule_set.hpp"
#include "games/riverbluff/tables.hpp"
#include "rosters/form.hpp"

namespace grapeshot::riverbluff {
namespace {

constexpr auto weapon_aliases = std::to_array<rosters::Alias>({{"cutlass", "sword"},
                                                               {"sabre", "sword"},
                                                               {"bow", "arrows"},
                                                               {"swivelgun", "swivel"},
                                                               {"mortar", "hand_mortar"},
                                                               {"boardingpike", "pike"},
                                                               {"spear", "pike", true},
                                                               {"axe", "club", true},
                                                               {"knife", "club", true}});

void read_figures(const rosters::Cells& cells, RosterRow& row) {
  const auto weapons = cells.words("weapons", "weapon", cells.names<Weapon>(), weapon_aliases);
  if (cells.text("weapons").empty()) cells.notice("weapons", "no weapon is given, so these have none");
  row.profile.set("weapons", to_value(weapons));
  for (const char* key : {"leader", "mounted"}) {
    if (cells.flag(key) == true) row.profile.set(key, to_value(true));
  }
  if (row.profile.find("leader") != nullptr && row.count > 1) cells.refuse("count", "a leader has a row of their own");
  rosters::set_if(row.profile, "troops", cells.one_of<Troops>("troops"));
}

/// A crew is all of one kind of troops, and all mounted or all on foot.
Result<> enlist_party(rosters::ScenarioBuilder& builder, const rosters::Party& party) {
  std::vector<Value> crews;
  for (const RosterRow& row : party.rows) {
    const std::string_view given = text_in(row.profile, "troops");
    const std::string_view troops = given.empty() ? "pirates" : given;
    const bool mounted = row.profile.find("mounted") != nullptr;
    auto crew = std::ranges::find_if(crews, [&](const Value& one) {
      return text_in(one, "troops") == troops && (one.find("mounted") != nullptr) == mounted;
    });
    if (crew == crews.end()) {
      crew = crews.insert(crew, object_of({{"name", {}},
                                           {"side", to_value(party.side)},
                                           {"troops", to_value(troops)},
                                           {"at", to_value(builder.next_place())}}));
      if (mounted) crew->set("mounted", to_value(true));
    }
    Value entry = rosters::entry_for(row);
    drop_member(entry, "troops");
    drop_member(entry, "mounted");
    if (entry.find("leader") != nullptr) {
      entry.set("leader", to_value(row.name));
    } else {
      builder.notice(row, fmt::format(R"(only leaders have names, so the name "{}" is not kept)", row.name));
    }
    append(*crew, "figures", std::move(entry));
  }
  for (Value& crew : crews) {
    crew.set("name", to_value(builder.name_for(party, "crew", "crews")));
    append(builder.document(), "crews", std::move(crew));
  }
  return {};
}

}  // namespace

rosters::RosterForm roster_form() {
  return {.columns = {{"weapons", "weapon", "arms"}, {"leader"}, {"troops", "type"}, {"mounted", "horse"}},
          .sample =
              "Name,Count,Weapons,Leader,Troops,Mounted\n"
              "Captain Harrow,1,Sword + pistol,yes,pirates,\n"
              "Marksmen,4,Musket,,pirates,\n"
              "Boarders,6,Sword + pistol,,pirates,\n",
          .named_by = {"troops"},
          .read = rosters::row_by_row<read_figures>,
          .enlist = enlist_party};
}

}  // namespace grapeshot::riverbluff
