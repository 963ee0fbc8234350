#include "games/ashore/ashore_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "rules/scenario.hpp"

namespace grapeshot::ashore {
namespace {

std::size_t sides_of(const std::vector<CrewAt>& crews) {
  return std::ranges::max(crews, {}, &CrewAt::side).side.index() + 1;
}

std::string toml_of(const std::vector<CrewAt>& crews, const Extras& extras) {
  constexpr std::array sides{"Red", "Blue", "Gold", "Green"};
  constexpr std::array names{"Ash", "Birch", "Cedar", "Damson", "Elm"};
  std::string toml =
      fmt::format("name = 'test'\ngame = 'ashore'\nrounds = 9\n[table]\nwidth = 60\ndepth = 60\nfeatures = [{}]\n{}\n",
                  extras.features, extras.toml);
  for (std::size_t i = 0; i < sides_of(crews); ++i) toml += fmt::format("[[sides]]\nname = '{}'\n", sides.at(i));
  for (std::size_t i = 0; i < crews.size(); ++i) {
    const CrewAt& crew = crews[i];
    toml += fmt::format("[[crews]]\nside = '{}'\ncharacter.name = '{}'\nat = [{}, {}]\n{}\n",
                        sides.at(crew.side.index()), names.at(i), crew.x, crew.y, crew.toml);
    for (const Dog& dog : crew.dogs) {
      toml += fmt::format("[[crews.dogs]]\nrole = '{}'\nat = [{}, {}]\n", dog.role, dog.x, dog.y);
      if (!dog.weapon.empty()) toml += fmt::format("weapon = '{}'\n", dog.weapon);
    }
  }
  return toml;
}

}  // namespace

AshoreTable::AshoreTable(const std::vector<CrewAt>& crews, const Extras& extras)
    : GameTable{toml_of(crews, extras), extras.settings}, first_dog_{static_cast<int>(crews.size())} {
  for (const CrewAt& crew : crews) first_dog_.push_back(first_dog_.back() + static_cast<int>(crew.dogs.size()));
  for (std::size_t i = 0; i < sides_of(crews); ++i) {
    for (const char* question : {"return_fire", "passing_fire"}) standing_order(SideId{i}, question, Standing::never);
  }
  dice.otherwise("card", 0);
  dice.otherwise("move", 4);
}

FigureIds AshoreTable::dogs(int crew) const {
  FigureIds ids;
  for (int id = first_dog_.at(crew); id < first_dog_.at(crew + 1); ++id) ids.emplace_back(id);
  return ids;
}

FigureIds AshoreTable::everybody(int crew) const {
  FigureIds ids = dogs(crew);
  ids.push_back(captain(crew));
  return ids;
}

void AshoreTable::chit(const std::string& effect) {
  const Value document = scenario().document();
  const auto& chits = *document.find("tables")->find("chits")->as<Value::List>();
  const auto found = std::ranges::find(chits, effect, [](const Value& chit) {
    const std::int64_t combat = *chit.find("combat")->as<std::int64_t>();
    return *chit.find("effect")->as<std::string>() + (combat == 0 ? "" : fmt::format(" {:+}", combat));
  });
  if (found == chits.end()) throw std::logic_error{"no chit is " + effect};
  dice.script("chit", {static_cast<int>(found - chits.begin())});
}

int AshoreTable::bonus(const Order& order, const std::string& who) const {
  for (const PreviewLine& line : preview(order).lines) {
    if (!line.text.starts_with(who)) continue;
    int sum = 0;
    for (const Modifier& modifier : line.modifiers) sum += modifier.amount;
    return sum;
  }
  throw std::logic_error{"the preview has no line for " + who + ": " + refusal(order)};
}

}  // namespace grapeshot::ashore
