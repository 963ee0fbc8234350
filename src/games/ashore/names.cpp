#include "games/ashore/names.hpp"
#include "base/text.hpp"

#include <map>

namespace grapeshot::ashore {

std::string plain_name(const ScenarioFile& file, const State& state, FigureId id) {
  const Figure& figure = state.figures[id.index()];
  const CrewSetup& crew = file.crews[figure.born_to.index()];
  // The Characters are set out first, in their crews' order.
  if (id.index() == figure.born_to.index()) return crew.character.name;
  return surname_of(crew) + "’s " + with_spaces(name_of(figure.role));
}

void number_figures(const ScenarioFile& file, State& state) {
  std::map<std::string, FigureIds> namesakes;
  for (std::size_t i = 0; i < state.figures.size(); ++i)
    namesakes[plain_name(file, state, FigureId{i})].emplace_back(i);
  for (const auto& [name, figures] : namesakes) {
    if (figures.size() == 1) continue;
    int number = 0;
    for (const FigureId id : figures) state.figures[id.index()].number = ++number;
  }
}

void number_newcomer(const ScenarioFile& file, State& state) {
  const std::size_t last = state.figures.size() - 1;
  const std::string name = plain_name(file, state, FigureId{last});
  int namesakes = 0;
  for (std::size_t i = 0; i < last; ++i) namesakes += plain_name(file, state, FigureId{i}) == name ? 1 : 0;
  state.figures.back().number = namesakes == 0 ? 0 : namesakes + 1;
}

}  // namespace grapeshot::ashore
