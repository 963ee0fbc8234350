#include "scenario/looks.hpp"

#include <algorithm>

namespace grapeshot {
namespace {

template <class Mark>
std::vector<Mark> marks_unused(const std::vector<std::optional<Mark>>& used) {
  return those(std::vector<Mark>{enum_values<Mark>.begin(), enum_values<Mark>.end()},
               [&](Mark mark) { return !among(used, mark); });
}

/// `Mark` is a colour or an emblem. There are as many of each as a scenario can have sides.
template <class Mark>
std::vector<std::optional<Mark>> marks_of(const std::vector<SideSetup>& sides, std::optional<Mark> SideSetup::* asked) {
  std::vector<std::optional<Mark>> marks;
  marks.reserve(sides.size());
  for (const SideSetup& side : sides) marks.push_back(side.*asked);
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (!marks[i] && !among(marks, enum_values<Mark>[i])) marks[i] = enum_values<Mark>[i];
  }
  for (std::optional<Mark>& mark : marks) {
    if (!mark) mark = marks_unused(marks).front();
  }
  return marks;
}

template <class Mark>
Mark mark_left_for(const Board& board, Mark wanted, Mark SideLook::* mark) {
  std::vector<std::optional<Mark>> used;
  for (const auto* sides : {&board.sides, &board.others}) {
    for (const SideLook& side : *sides) used.emplace_back(side.*mark);
  }
  const std::vector<Mark> unused = marks_unused(used);
  return unused.empty() || among(unused, wanted) ? wanted : unused.back();
}

}  // namespace

std::vector<SideLook> looks_of(const std::vector<SideSetup>& sides) {
  const auto colours = marks_of(sides, &SideSetup::colour);
  const auto emblems = marks_of(sides, &SideSetup::emblem);
  std::vector<SideLook> looks;
  looks.reserve(sides.size());
  for (std::size_t i = 0; i < sides.size(); ++i) looks.push_back({sides[i].name, *colours[i], *emblems[i]});
  return looks;
}

void add_other_side(Board& board, SideLook look) {
  look.colour = mark_left_for(board, look.colour, &SideLook::colour);
  look.emblem = mark_left_for(board, look.emblem, &SideLook::emblem);
  board.others.push_back(std::move(look));
}

}  // namespace grapeshot
