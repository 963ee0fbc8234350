#include "scenario/inspection.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace grapeshot {
namespace {

bool has_deep_water(const Layout& table) {
  return table.ground == TerrainKind::deep_water ||
         std::ranges::count(table.features, TerrainKind::deep_water, &Feature::kind) > 0;
}

bool may_shape_a_shore(TerrainKind kind) {
  using enum TerrainKind;
  return !among(std::array{wall, hedge, rail, building, hill, rock}, kind);
}

}  // namespace

std::string Inspection::item_of(std::string_view list, std::size_t index) { return fmt::format("{}[{}]", list, index); }

void Inspection::take_over(const Reader& reader) {
  for (const Problem& problem : reader.problems()) found_.add(problem);
  unread_ = reader.unread();
  faulty_.insert(faulty_.end(), unread_.begin(), unread_.end());
  if (reader.problems().size() >= most_problems) faulty_.emplace_back();
}

void Inspection::add(const Problem& problems) {
  const std::vector<Problem> all = problems.all();
  // There may be more than were listed, anywhere.
  if (all.size() >= most_problems) faulty_.emplace_back();
  for (Problem problem : all) {
    const std::string item = problem.field.substr(0, problem.field.find(']') + 1);
    if (const auto was = renumbered_.find(item); was != renumbered_.end()) {
      problem.field.replace(0, item.size(), was->second);
    }
    faulty_.push_back(problem.field);
    const auto explains = [&](const std::string& unread) { return lies_within(problem.field, unread); };
    if (std::ranges::none_of(unread_, explains)) found_.add(problem);
  }
}

bool Inspection::is_sound(std::string_view field) const {
  return std::ranges::none_of(
      faulty_, [&](const std::string& fault) { return lies_within(fault, field) || lies_within(field, fault); });
}

bool Inspection::salvage(Setup& setup, std::size_t most_sides) const {
  if (setup.sides.empty() || setup.sides.size() > most_sides || among(faulty_, "") ||
      among(faulty_, "table.features")) {
    return false;
  }
  if (!is_sound("table.width") || !is_sound("table.depth") || !is_sound("table.ground")) return false;
  const bool has_shores = has_deep_water(setup.table);
  std::vector<Feature> features;
  for (std::size_t i = 0; i < setup.table.features.size(); ++i) {
    const Feature& feature = setup.table.features[i];
    if (is_sound(item_of("table.features", i))) {
      features.push_back(feature);
    } else if (has_shores && may_shape_a_shore(feature.kind)) {
      return false;
    }
  }
  setup.table.features = std::move(features);
  setup.objectives.clear();
  setup.areas.clear();
  setup.things.clear();
  setup.events.clear();
  setup.stunts.clear();
  setup.campaign.reset();
  return check(setup.table).has_value();
}

void check_sides_have(Checks& checks, const Setup& setup, std::string_view force,
                      const std::vector<std::string_view>& sides_of_forces) {
  const auto sides = names_of(setup.sides);
  if (!std::ranges::all_of(sides_of_forces, [&](std::string_view side) { return among(sides, side); })) return;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    checks.that(among(sides_of_forces, sides[i]), fmt::format("sides[{}]", i),
                fmt::format(R"(no {} has side = "{}"; add one)", force, sides[i]));
  }
}

}  // namespace grapeshot
