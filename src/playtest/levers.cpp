#include "playtest/levers.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/documents.hpp"
#include "base/lists.hpp"

namespace grapeshot {
namespace {

std::optional<int> whole_in(const Value& object, std::string_view key) {
  const Value* value = object.find(key);
  return value != nullptr && value->as<std::int64_t>() != nullptr
             ? std::optional{static_cast<int>(*value->as<std::int64_t>())}
             : std::nullopt;
}

/// A number in one of the scenario's lists, with the side that its entry belongs to.
struct Owned {
  std::string name;
  int now = 0;
  std::string_view side;
};

std::vector<Owned> counts_in(const Value& document) {
  std::vector<Owned> counts;
  for (const Value::Member& list : members_in(document)) {
    const auto forces = list_in(document, list.key);
    for (std::size_t force = 0; force < forces.size(); ++force) {
      for (const Value::Member& member : members_in(forces[force])) {
        const auto rows = member.key == "guns" ? std::span<const Value>{} : list_in(forces[force], member.key);
        for (std::size_t row = 0; row < rows.size(); ++row) {
          const auto count = whole_in(rows[row], "count");
          if (count)
            counts.push_back({fmt::format("{}[{}].{}[{}].count", list.key, force, member.key, row), *count,
                              text_in(forces[force], "side")});
        }
      }
    }
  }
  return counts;
}

std::vector<Owned> points_in(const Value& document) {
  std::vector<Owned> all;
  for (const char* key : {"objectives", "aims"}) {
    const auto objectives = list_in(document, key);
    for (std::size_t i = 0; i < objectives.size(); ++i) {
      const int points = whole_in(objectives[i], "points").value_or(0);
      if (points > 0) all.push_back({fmt::format("{}[{}].points", key, i), points, text_in(objectives[i], "side")});
    }
  }
  return all;
}

std::vector<Owned> arrivals_in(const Value& document) {
  std::vector<Owned> arrivals;
  const auto events = list_in(document, "events");
  for (std::size_t i = 0; i < events.size(); ++i) {
    const auto round = whole_in(*events[i].find("when"), "round");
    const auto brings_on = [](const Value& effect) { return !text_in(effect, "arrive").empty(); };
    if (round && std::ranges::any_of(list_in(events[i], "then"), brings_on))
      arrivals.push_back({fmt::format("events[{}].when.round", i), *round});
  }
  return arrivals;
}

/// The largest few that pass the test, since those have most effect.
template <class Test>
std::vector<Owned> largest(std::vector<Owned> numbers, std::size_t count, const Test& test) {
  numbers = those(std::move(numbers), test);
  std::ranges::stable_sort(numbers, std::greater{}, &Owned::now);
  numbers.resize(std::min(count, numbers.size()));
  return numbers;
}

}  // namespace

std::vector<Lever> levers_of(const Scenario& scenario, SideId leader, SideId trailer) {
  const Value document = scenario.document();
  const std::vector<SideLook>& sides = scenario.board().sides;
  const SideIds teams = teams_of(sides);
  const auto is_with = [&](SideId side) {
    return [&, side](const Owned& number) {
      const auto owner = std::ranges::find(sides, number.side, &SideLook::name);
      return owner != sides.end() && teams[owner - sides.begin()] == teams[side.index()];
    };
  };
  const auto is_nobodys = [](const Owned& number) { return number.side.empty(); };
  const int rounds = whole_in(document, "rounds").value();
  std::vector<Lever> levers;
  const auto add = [&](const Owned& number, int limit) {
    if (limit != number.now) levers.push_back({number.name, number.now, limit});
  };
  const std::vector<Owned> counts = counts_in(document);
  const std::vector<Owned> prizes = points_in(document);
  int opposing = 0;
  for (const Owned& count : those(counts, is_with(leader))) opposing += count.now;
  for (const Owned& count : largest(counts, 1, is_with(trailer)))
    add(count, count.now + std::max((2 * count.now) + 4, opposing));
  for (const Owned& count : largest(counts, 1, is_with(leader))) add(count, 1);
  for (const Owned& points : largest(prizes, 2, is_with(trailer))) add(points, 4 * points.now);
  for (const Owned& points : largest(prizes, 1, is_with(leader))) add(points, 1);
  for (const Owned& points : largest(prizes, 1, is_nobodys)) {
    for (const int limit : {1, 4 * points.now}) add(points, limit);
  }
  for (const int limit : {(rounds + 1) / 2, 2 * rounds}) add({"rounds", rounds}, limit);
  for (const Owned& arrival : largest(arrivals_in(document), 2, is_nobodys)) {
    for (const int limit : {1, rounds}) add(arrival, limit);
  }
  return levers;
}

}  // namespace grapeshot
