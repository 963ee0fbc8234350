#include "games/morvalistan/roster.hpp"

#include <fmt/core.h>

#include "base/codec.hpp"
#include "base/text.hpp"
#include "base/typography.hpp"
#include "rules/wording.hpp"

namespace grapeshot::morvalistan {
namespace {

const Value& shipped_rosters() {
  static const Value rosters = shipped_toml("morvalistan/rosters.toml");
  return rosters;
}

std::optional<Value> take_member(Value& object, std::string_view key) {
  const Value* found = object.find(key);
  if (found == nullptr) return std::nullopt;
  Value taken = *found;
  std::erase_if(std::get<Value::Object>(object.content), [&](const Value::Member& it) { return it.key == key; });
  return taken;
}

void take_numbers(Value& row, const Value& model) {
  for (const auto& [key, value] : *model.as<Value::Object>()) {
    if (row.find(key) == nullptr) row.set(key, value);
  }
}

void fill_in_row(Value& row, const Value::List& roster, const std::string& field, Checks& checks) {
  const auto like = take_member(row, "like");
  const Value* name = like ? &*like : row.find("name");
  // The reader will say what is wrong with it.
  if (name == nullptr) return;
  const std::string wanted = print_word(*name);
  std::vector<std::string_view> known;
  for (const Value& model : roster) {
    known.emplace_back(*model.find("name")->as<std::string>());
    if (plain_typography(known.back()) == plain_typography(wanted)) {
      take_numbers(row, model);
      return;
    }
  }
  // A row with numbers of its own needs no model.
  if (!like && row.find("moves") != nullptr) return;
  checks.known(field + (like ? ".like" : ".name"), "roster row", wanted, known);
  take_numbers(row, to_value(Row{.name = wanted, .moves = anarchist_row().moves}));
}

void fill_in_force(Value& force, const std::string& field, Checks& checks) {
  const auto name = take_member(force, "roster");
  if (!name) return;
  const auto& rosters = *shipped_rosters().as<Value::Object>();
  std::vector<std::string_view> known;
  known.reserve(rosters.size());
  for (const Value::Member& member : rosters) known.emplace_back(member.key);
  checks.known(field + ".roster", "roster", print_word(*name), known);
  const auto meant = meant_name(print_word(*name), known);
  const Value& roster = rosters[meant.value_or(0)].value;
  if (force.find("rows") == nullptr) force.set("rows", roster);
  auto* rows = std::get_if<Value::List>(&force.find("rows")->content);
  Checks ignored;
  for (std::size_t i = 0; rows != nullptr && i < rows->size(); ++i) {
    fill_in_row((*rows)[i], *roster.as<Value::List>(), fmt::format("{}.rows[{}]", field, i), meant ? checks : ignored);
  }
}

}  // namespace

Value with_rosters_filled_in(Value document, Checks& checks) {
  Value* listed_forces = document.find("forces");
  auto* forces = listed_forces != nullptr ? std::get_if<Value::List>(&listed_forces->content) : nullptr;
  for (std::size_t i = 0; forces != nullptr && i < forces->size(); ++i) {
    fill_in_force((*forces)[i], fmt::format("forces[{}]", i), checks);
  }
  return document;
}

const Row& anarchist_row() {
  static const Row row = from_value<std::vector<Row>>(*shipped_rosters().find("anarchist")).value().front();
  return row;
}

}  // namespace grapeshot::morvalistan
