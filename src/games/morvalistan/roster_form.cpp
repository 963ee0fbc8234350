#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"
#include "base/spelling.hpp"
#include "games/morvalistan/roster.hpp"
#include "games/morvalistan/rule_set.hpp"
#include "rosters/cells.hpp"
#include "rosters/form.hpp"
#include "rules/wording.hpp"

// C1 settles some things that the published tables leave unsaid: ranks, roles, and what "pistol" means to each faction.
// A sheet that is mostly one of the game's own rosters takes them from that roster.
namespace grapeshot::morvalistan {
namespace {

constexpr auto role_aliases = std::to_array<rosters::Alias>(
    {{"slave", "captive"}, {"cow", "cattle"}, {"children", "child"}, {"herdboy", "herder"}});
constexpr auto rank_aliases =
    std::to_array<rosters::Alias>({{"playercharacter", "player"}, {"namedcharacter", "named"}, {"character", "named"}});

struct Faction {
  std::string name;
  std::vector<Row> rows;

  const Row* row_named(const std::string& wanted) const {
    const std::string word = squashed(wanted);
    const auto found = std::ranges::find(rows, word, [](const Row& row) { return squashed(row.name); });
    return found == rows.end() ? nullptr : &*found;
  }
};

const std::vector<Faction>& shipped_factions() {
  static const std::vector<Faction> factions = [] {
    std::vector<Faction> all;
    const Value rosters = shipped_toml("morvalistan/rosters.toml");
    for (const auto& [name, rows] : *rosters.as<Value::Object>())
      all.push_back({name, from_value<std::vector<Row>>(rows).value()});
    return all;
  }();
  return factions;
}

const Faction* faction_of(std::span<const RosterRow> rows) {
  const auto shared = [&](const Faction& faction) {
    return std::ranges::count_if(rows, [&](const RosterRow& row) { return faction.row_named(row.name) != nullptr; });
  };
  const Faction& nearest = *std::ranges::max_element(shipped_factions(), {}, shared);
  return 2 * shared(nearest) > std::ssize(rows) ? &nearest : nullptr;
}

bool has_numbers(const rosters::Cells& cells) { return cells.has_column("w") || cells.has_column("cc"); }

/// With no columns of numbers, a sheet can still list the game's own rows by name.
Row looked_up(const rosters::Cells& cells, const std::string& name, const Faction* faction) {
  std::vector<std::string_view> known;
  for (const Faction& any : shipped_factions()) {
    const Faction& from = faction != nullptr && faction->row_named(name) != nullptr ? *faction : any;
    if (const Row* row = from.row_named(name)) {
      cells.notice("name",
                   fmt::format(R"(the sheet has no W or CC, so all but the count is from "{}" of the roster "{}")",
                               row->name, from.name));
      return *row;
    }
    for (const Row& row : any.rows) known.emplace_back(row.name);
  }
  cells.refuse("name", "with no columns for W, CC, BCC and Dwds, a row must be one of the game's own: " +
                           unknown_name("row", name, known));
  return {};
}

void settle_pistols(const rosters::Cells& cells, Row& row, const Row* model) {
  if (!among(row.firearms, Firearm::pistol)) return;
  const bool has_revolver = model != nullptr && !model->firearms.empty() && model->firearms.front() < Firearm::pistol;
  if (has_revolver) std::ranges::replace(row.firearms, Firearm::pistol, model->firearms.front());
  cells.notice("weapons",
               has_revolver
                   ? fmt::format(R"(in this faction "pistol" is the revolver "{}")", name_of(model->firearms.front()))
                   : R"("pistol" is the single-shot one; for a revolver write Adams, Colt or Mauser)");
}

void take_from_model(const rosters::Cells& cells, Row& row, const Row& model) {
  std::vector<std::string> taken;
  const auto take = [&](std::string_view key, auto& own, auto usual) {
    if (cells.has_column(key) || own == usual) return;
    own = usual;
    taken.push_back(fmt::format(R"({} "{}")", key, name_of(usual)));
  };
  take("role", row.role, model.role);
  if (row.count == 1 || model.rank < Rank::named) take("rank", row.rank, model.rank);
  for (const Trait trait : model.traits) {
    // The tables' remarks give the traits of C15 themselves.
    if (trait < Trait::prepared || row.is(trait) || cells.has_column("traits")) continue;
    row.traits.push_back(trait);
    taken.push_back(fmt::format(R"(trait "{}")", name_of(trait)));
  }
  if (!taken.empty())
    cells.notice("name", fmt::format("this row has the {}, as in the game's own roster", listed(taken)));
}

void infer_role(const rosters::Cells& cells, Row& row) {
  if (!cells.is_nil("role")) return;
  if (row.status == Status::animal) row.role = Role::beast;
  if (const auto named = rosters::word_among(row.name, enum_names<Role>, role_aliases))
    row.role = *enum_named<Role>(named->name);
  if (row.role == Role::fighter) return;
  cells.notice("name",
               fmt::format(R"(this row is given the role "{}"; a Role column can say otherwise)", name_of(row.role)));
}

void infer_rank(const rosters::Cells& cells, Row& row, bool is_first) {
  if (cells.has_column("rank") || row.role != Role::fighter) return;
  if (squashed(row.name).ends_with("leader")) row.rank = Rank::leader;
  if (is_first && row.count == 1) row.rank = Rank::player;
  if (row.rank == Rank::none) return;
  cells.notice("name",
               fmt::format(R"(this row is given the rank "{}"; a Rank column can say otherwise)", name_of(row.rank)));
}

/// The one row of people on a sheet of livestock.
void infer_herder(std::span<const rosters::Cells> sheet, std::vector<Row>& rows) {
  const auto is_person = [](const Row& row) { return !is_livestock(row.role); };
  if (rows.size() < 2 || std::ranges::count_if(rows, is_person) != 1) return;
  const auto place = static_cast<std::size_t>(std::ranges::find_if(rows, is_person) - rows.begin());
  Row& row = rows[place];
  if (!sheet[place].is_nil("role") || row.role != Role::fighter || !row.firearms.empty()) return;
  row.role = Role::herder;
  sheet[place].notice("name", R"(the rest are livestock, so this row is given the role "herder")");
}

void read_faction(std::span<const rosters::Cells> sheet, std::span<RosterRow> rows) {
  const Faction* faction = faction_of(rows);
  std::vector<Row> profiles;
  std::vector<bool> is_settled;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const rosters::Cells& cells = sheet[i];
    const Row* model = faction != nullptr ? faction->row_named(rows[i].name) : nullptr;
    Row& row =
        profiles.emplace_back(has_numbers(cells) ? Row{.name = rows[i].name} : looked_up(cells, rows[i].name, faction));
    row.count = rows[i].count;
    is_settled.push_back(model != nullptr || !has_numbers(cells));
    if (!has_numbers(cells)) continue;
    read_numbers(cells, row);
    settle_pistols(cells, row, model);
    row.role = cells.one_of<Role>("role", role_aliases).value_or(row.role);
    row.rank = cells.one_of<Rank>("rank", rank_aliases).value_or(row.rank);
    model != nullptr ? take_from_model(cells, row, *model) : infer_role(cells, row);
  }
  infer_herder(sheet, profiles);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Row& row = profiles[i];
    if (!is_settled[i]) infer_rank(sheet[i], row, i == 0 || rows[i].side != rows[i - 1].side);
    if (row.rank >= Rank::named && row.count > 1) sheet[i].refuse("count", "a named character is a row of one");
    rows[i].profile = to_value(row);
    drop_member(rows[i].profile, "name");
    drop_member(rows[i].profile, "count");
  }
}

/// The headings of a table of weapons, such as stands under a roster in a briefing.
bool heads_weapons(const rosters::Line& line) {
  const auto has = [&](std::string_view word) {
    return std::ranges::any_of(line.cells, [&](const rosters::Cell& cell) { return squashed(cell.text) == word; });
  };
  return (has("weapon") || has("gun")) && (has("rld") || has("1rb"));
}

Result<> enlist_party(rosters::ScenarioBuilder& builder, const rosters::Party& party) {
  const Value usual = to_value(Row{});
  Value force = object_of({{"name", to_value(builder.name_for(party, "force", "forces"))},
                           {"side", to_value(party.side)},
                           {"at", to_value(builder.next_place())}});
  for (const RosterRow& row : party.rows) {
    Value entry = rosters::entry_for(row, {{"name", to_value(row.name)}});
    std::erase_if(std::get<Value::Object>(entry.content), [&](const Value::Member& member) {
      return !among(Row::required, member.key) && print_json(member.value) == print_json(*usual.find(member.key));
    });
    append(force, "rows", std::move(entry));
  }
  append(builder.document(), "forces", std::move(force));
  return {};
}

}  // namespace

rosters::RosterForm roster_form() {
  return {.columns = {{"status"},
                      {"weapons", "weapon", "arms"},
                      {"w", "wound", "wounds"},
                      {"cr", "cripple"},
                      {"d", "dead"},
                      {"cc", "open", "move"},
                      {"bcc", "rough"},
                      {"dwds", "woods"},
                      {"crl", "crawl"},
                      {"swim"},
                      {"melee", "meleebonus"},
                      {"shooting", "shootingbonus"},
                      {"remarks"},
                      {"notes"},
                      {"traits"},
                      {"shield"},
                      {"role"},
                      {"rank"}},
          .most_in_a_row = 100,
          .sample =
              "Name,No of Figs,Status,Weapons,W,Cr,D,CC,BCC,Dwds,Crl,Swim,Melee Bonus,Shooting Bonus,Remarks\n"
              "Major Tarn,1,Veteran,Sword + 2 Colts,\"4,5\",6,7,5,3,2,2,2,2,0,Ruthless\n"
              "Riflemen,6,Average,BL Rifle,\"2,3\",4,5,5,3,2,2,na,0,0,\n"
              "Scouts,4,Average,Spear + throw Sp,\"1,2\",3,4,6,5,4,2,1.5,0,0,Shield str 4\n",
          .named_by = {"role"},
          .heads_weapons = heads_weapons,
          .read = read_faction,
          .enlist = enlist_party};
}

}  // namespace grapeshot::morvalistan
