#include "catalog/lookalikes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "base/text.hpp"
#include "scenario/setup.hpp"

namespace grapeshot {
namespace {

Flaw confusion_at(std::string field, std::string message) {
  return {{.message = std::move(message), .field = std::move(field)}, std::nullopt, false};
}

void find_twin_sides(const Board& board, Flaws& flaws) {
  for (auto side = board.sides.begin(); side != board.sides.end(); ++side) {
    const auto twin = std::ranges::find_if(board.sides.begin(), side, [&](const SideLook& earlier) {
      return earlier.colour == side->colour && earlier.emblem == side->emblem;
    });
    if (twin == side) continue;
    flaws.push_back(
        confusion_at(fmt::format("sides[{}].colour", side - board.sides.begin()),
                     fmt::format(R"("{}" and "{}" are both {} with the emblem "{}", so they look the same; change one)",
                                 twin->name, side->name, name_of(side->colour), name_of(side->emblem))));
  }
}

/// A name that figures share is shown with a number after it.
bool is_called(const FigureLook& figure, const std::string& name) {
  const std::string plain = figure.name.substr(0, figure.name.find_last_not_of(" 0123456789") + 1);
  return capitalised(figure.name) == capitalised(name) || capitalised(plain) == capitalised(name);
}

// T10: a name means the side's own figure before any other, so it is ambiguous only between figures of equal standing.
void find_namesakes(const Scenario& scenario, const Value& document, Flaws& flaws) {
  const auto objectives = list_in(document, "objectives");
  if (std::ranges::none_of(objectives, [](const Value& it) { return it.find("figure") != nullptr; })) return;
  const Scene scene = scenario.set_up()->scene();
  const std::vector<SideLook>& sides = scenario.board().sides;
  for (std::size_t i = 0; i < objectives.size(); ++i) {
    const std::string name{text_in(objectives[i], "figure")};
    if (name.empty()) continue;
    const bool wants_it_dead = text_in(objectives[i], "kind") == name_of(ObjectiveKind::put_out);
    const SideId side{std::ranges::find(sides, text_in(objectives[i], "side"), &SideLook::name) - sides.begin()};
    int own = 0;
    int others = 0;
    for (const FigureLook& figure : scene.figures) {
      if (is_called(figure, name)) ++(figure.side == side ? own : others);
    }
    if (const int meant = own > 0 && !wants_it_dead ? own : others; meant > 1) {
      flaws.push_back(
          confusion_at(fmt::format("objectives[{}].figure", i),
                       fmt::format(R"({} figures are called "{}", and this pays {}; rename all but one)", meant, name,
                                   wants_it_dead ? "for each of them" : "if any of them lives")));
    }
  }
}

void find_late_events(const Value& document, Flaws& flaws) {
  const auto whole = [](const Value* holder, std::string_view key) {
    const Value* found = holder != nullptr ? holder->find(key) : nullptr;
    return from_value<int>(found != nullptr ? *found : Value{}).value_or(0);
  };
  const int limit = whole(&document, "rounds");
  const auto events = list_in(document, "events");
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (const int round = whole(events[i].find("when"), "round"); round > limit) {
      flaws.push_back(confusion_at(
          fmt::format("events[{}].when.round", i),
          fmt::format("the game ends after round {}, so round {} never comes; make this earlier, or the game longer",
                      limit, round)));
    }
  }
}

}  // namespace

Flaws lookalikes_in(const Scenario& scenario, const Value& document) {
  Flaws flaws;
  find_twin_sides(scenario.board(), flaws);
  find_namesakes(scenario, document, flaws);
  find_late_events(document, flaws);
  return flaws;
}

}  // namespace grapeshot
