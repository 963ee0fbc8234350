#include "handouts/game_facts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/text.hpp"
#include "handouts/facts.hpp"

namespace grapeshot::handouts {
namespace {

/// The member at a dotted path, which must exist. `V` is `Value` or `const Value`.
template <class V>
V& at(V& object, std::string_view path) {
  V* found = &object;
  for (const std::string_view key : split(path, '.')) {
    found = found->find(key);
    if (found == nullptr) throw std::logic_error{fmt::format(R"(a handout's facts have no "{}")", path)};
  }
  return *found;
}

template <class V>
auto& list_at(V& object, std::string_view path) {
  return std::get<Value::List>(at(object, path).content);
}

template <class V>
auto& table_at(V& object, std::string_view path) {
  return std::get<Value::Object>(at(object, path).content);
}

/// The row of a table that `key` names, or null, which a template takes as false.
Value row_for(const Value& key, const Value& table) {
  const Value* row = table.find(word_in(key));
  return row != nullptr ? *row : Value{};
}

/// The scenario's own row that a description names, or else `usual`.
Value own_row_in(const Value& description, const Value& table, Value usual) {
  for (const auto& [key, row] : members_in(table)) {
    if (row.find("like") != nullptr && word_in(description).find(with_spaces(key)) != std::string::npos) return row;
  }
  return usual;
}

Value plus(const Value& number, int more) { return marked_if(is_house_rule(number), Value{number_in(number) + more}); }

Value from_to(const Value& first, const Value& last) {
  return marked_if(is_house_rule(first) || is_house_rule(last), Value{span_of(whole_in(first), whole_in(last))});
}

Value from_one_to(const Value& last) { return from_to(to_value(1), last); }

/// A line for each effect among the chits, with how many of them have it.
Value hat_of(const Value::List& chits) {
  Value::List lines;
  for (const Value& chit : chits) {
    const Value& effect = at(chit, "effect");
    auto line = std::ranges::find(lines, word_in(effect), [](const Value& it) { return word_in(at(it, "value")); });
    if (line == lines.end()) {
      line = lines.emplace(line);
      line->set("value", plain(effect));
      line->set("count", to_value(0));
    }
    const Value& count = at(*line, "count");
    line->set("count", marked_if(is_house_rule(count) || is_house_rule(effect), to_value(whole_in(count) + 1)));
  }
  return Value{std::move(lines)};
}

void ashore_scenario(Value& facts) {
  Value& tables = at(facts, "tables");
  for (auto& [name, weapon] : table_at(tables, "weapons")) {
    weapon.set("drives_back_faces", from_one_to(at(weapon, "drives_back_to")));
    weapon.set("kill_faces", from_to(plus(at(weapon, "drives_back_to"), 1), at(weapon, "kills_to")));
    weapon.set("chit_faces", from_to(plus(at(weapon, "kills_to"), 1), to_value(6)));
  }
  for (auto& [name, role] : table_at(tables, "roles")) {
    role.set("how_many", from_to(at(role, "fewest"), at(role, "most")));
  }
  tables.set("hat", hat_of(list_at(tables, "chits")));
  tables.set("chit_count", to_value(list_at(tables, "chits").size()));
}

void ashore_force(Value& force, const Value& tables) {
  for (Value& group : list_at(force, "groups")) {
    group.set("move_dice", row_for(at(group, "entry.troops"), at(tables, "moving.dice")));
    for (Value& troop : list_at(group, "troops")) {
      troop.set("weapon_row", own_row_in(at(troop, "figure.detail"), at(tables, "weapons"),
                                         row_for(at(troop, "figure.silhouette"), at(tables, "weapons"))));
    }
  }
}

/// A ship's move after each of her sails is lost, rounded down to a tenth of an inch.
Value moves_as_sails_go(const Value& vessel) {
  const int sails = whole_in(at(vessel, "sails"));
  Value::List moves;
  for (int left = sails - 1; left >= 0; --left) {
    moves.emplace_back(std::floor(number_in(at(vessel, "move")) * left * 10 / sails) / 10);
  }
  return Value{std::move(moves)};
}

void riverbluff_scenario(Value& facts) {
  for (auto& [key, vessel] : table_at(facts, "tables.vessels")) {
    const std::string kind = vessel.find("like") != nullptr ? word_in(at(vessel, "like")) : key;
    const bool rowed = kind == "rowboat" || kind == "canoe";
    vessel.set("rowed", Value{rowed});
    vessel.set("sailed", Value{!rowed && kind != "battery"});
    vessel.set("moves_as_sails_go", moves_as_sails_go(vessel));
  }
}

void riverbluff_force(Value& force, const Value& tables) {
  for (Value& group : list_at(force, "groups")) {
    group.set("troops_row", row_for(at(group, "entry.troops"), at(tables, "troops")));
  }
  for (Value& ship : list_at(force, "ships")) {
    ship.set("vessel_row", row_for(at(ship, "entry.kind"), at(tables, "vessels")));
    for (Value& battery : list_at(ship, "batteries")) {
      // A gun's size is its place in the table, counted from 1.
      const Value& model = table_at(tables, "guns").at(whole_in(at(battery, "gun.size")) - 1).value;
      battery.set("gun_row", own_row_in(at(battery, "gun.name"), at(tables, "guns"), model));
    }
  }
}

void muskets_scenario(Value& facts) {
  constexpr int suppressed_markers = 24;
  Value& tables = at(facts, "tables");
  tables.set("hit_results", row_for(at(facts, "options.period"), at(tables, "results")));
  const bool suppresses = std::ranges::count(list_at(tables, "hit_results"), "suppressed", word_in) > 0;
  facts.set("suppresses", Value{suppresses});
  facts.set("suppressed_markers", to_value(suppressed_markers));
}

void muskets_force(Value& force, const Value& tables) {
  const Value& sixths = at(tables, "beaten_sixths");
  const double losses = std::ceil(number_in(at(force, "figures")) * number_in(sixths) / 6);
  force.set("beaten_by", marked_if(is_house_rule(sixths), Value{losses}));
}

void treasure_scenario(Value& facts) {
  constexpr int units_of_locals = 2;
  Value& tables = at(facts, "tables");
  for (auto& [name, profile] : table_at(tables, "profiles")) {
    const Value& weapon = at(profile, "weapon");
    const Value range = row_for(weapon, at(tables, "ranges"));
    profile.set("weapon_range", marked_if(is_house_rule(weapon) || is_house_rule(range), plain(range)));
    profile.set("actions_by_suit", row_for(at(profile, "experience"), at(tables, "actions")));
  }
  Value suits;
  for (const auto& [suit, trained] : table_at(tables, "actions.trained")) {
    Value actions;
    for (const auto& [experience, by_suit] : table_at(tables, "actions")) actions.set(experience, at(by_suit, suit));
    suits.set(suit, std::move(actions));
  }
  facts.set("suits", std::move(suits));
  facts.set("units_of_locals", to_value(units_of_locals));
}

void treasure_force(Value& force, const Value& tables) {
  for (Value& group : list_at(force, "groups")) {
    group.set("profile_row", row_for(at(group, "entry.profile"), at(tables, "profiles")));
  }
}

void morvalistan_scenario(Value& facts) {
  for (auto& [name, gun] : table_at(facts, "tables.machine_guns")) {
    gun.set("jam_faces", from_one_to(at(gun, "jams_on")));
  }
  Value& tasks = at(facts, "tables.tasks");
  tasks.set("hurried_move", plus(at(tasks, "laden_move"), 1));
  tasks.set("rushed_move", plus(at(tasks, "laden_move"), 2));
  tasks.set("idol_drop_faces", from_one_to(at(tasks, "idol_drops_on")));
  facts.set("quiet_cards", plus(at(facts, "seats"), -1));
}

void morvalistan_force(Value& force, const Value& tables) {
  for (Value& group : list_at(force, "groups")) {
    for (Value& troop : list_at(group, "troops")) {
      troop.set("crippled_on", plus(at(troop, "row.wound_on"), 2));
      troop.set("dead_on", plus(at(troop, "row.wound_on"), 3));
      Value::List firearms;
      for (const Value& name : list_at(troop, "row.firearms"))
        firearms.push_back(row_for(name, at(tables, "firearms")));
      std::erase_if(firearms, [](const Value& row) { return row.is_null(); });
      troop.set("firearm_rows", Value{std::move(firearms)});
    }
  }
  for (Value& ship : list_at(force, "ships")) {
    const Value* kind = at(ship, "entry").find("kind");
    ship.set("vessel_row", kind != nullptr ? row_for(*kind, at(tables, "vessels")) : Value{});
  }
}

struct GameFacts {
  std::string_view game;
  void (*scenario)(Value& facts);
  void (*force)(Value& force, const Value& tables);
};

constexpr std::array game_facts{
    GameFacts{"ashore", ashore_scenario, ashore_force}, GameFacts{"riverbluff", riverbluff_scenario, riverbluff_force},
    GameFacts{"muskets", muskets_scenario, muskets_force}, GameFacts{"treasure", treasure_scenario, treasure_force},
    GameFacts{"morvalistan", morvalistan_scenario, morvalistan_force}};

}  // namespace

void add_scenario_facts(std::string_view game, Value& facts) {
  for (const GameFacts& entry : game_facts) {
    if (entry.game == game) entry.scenario(facts);
  }
}

void add_force_facts(std::string_view game, Value& force, const Value& tables) {
  for (const GameFacts& entry : game_facts) {
    if (entry.game == game) entry.force(force, tables);
  }
}

}  // namespace grapeshot::handouts
