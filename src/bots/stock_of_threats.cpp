#include "base/lists.hpp"
#include "bots/stock_entries.hpp"

namespace grapeshot {
namespace {

/// Each figure looks at every enemy, which in a larger battle would take longer than an order does.
constexpr std::size_t most_figures_for_threats = 400;
constexpr Length farthest_threat = 36_in;

/// The nearest two, so that a wall in front of one does not hide all.
using Marks = std::array<const CountedFigure*, 2>;

Marks marks_for(const planning::Survey& survey, const CountedFigure& figure,
                const std::vector<const CountedFigure*>& able) {
  Marks marks{};
  constexpr std::int64_t too_far = farthest_threat.thou() * farthest_threat.thou();
  std::array squares{too_far, too_far};
  for (const CountedFigure* other : able) {
    const std::int64_t square = squared_distance(figure.base.centre, other->base.centre);
    if (square >= squares[1] || survey.fight_together(other->side, figure.side)) continue;
    marks[1] = other;
    squares[1] = square;
    if (square >= squares[0]) continue;
    std::swap(marks[0], marks[1]);
    std::swap(squares[0], squares[1]);
  }
  return marks;
}

/// In hundredths of a figure.
std::int64_t fire_on(const Terrain& terrain, const Base& from, Length range, const Marks& marks) {
  for (const CountedFigure* mark : marks) {
    if (mark == nullptr || !within(from, mark->base, range) || !terrain.sees(from, mark->base)) continue;
    const std::int64_t fire = 30 - (20 * gap(from, mark->base).thou() / range.thou());
    return terrain.in_cover(mark->base, from.centre) ? fire / 2 : fire;
  }
  return 0;
}

}  // namespace

void enter_threats(const planning::Survey& survey, const SideIds& to_act, planning::Ledger& ledger) {
  const Position& now = survey.now;
  if (now.census.figures.size() > most_figures_for_threats) return;
  std::vector<const CountedFigure*> able;
  for (const CountedFigure& figure : now.census.figures) {
    if (can_fight(figure)) able.push_back(&figure);
  }
  for (const CountedFigure* figure : able) {
    const Marks marks = marks_for(survey, *figure, able);
    if (marks[0] == nullptr) continue;
    const FigureId id{figure - now.census.figures.data()};
    const bool acts = among(to_act, figure->side);
    if (in_contact(figure->base, marks[0]->base)) {
      ledger.add_figures("in_contact", figure->side, 10);
      continue;
    }
    if (acts && within(figure->base, marks[0]->base, survey.abilities.pace(id) * 2 / 3))
      ledger.add_figures("charge_in_hand", figure->side, 10);
    if (const Length range = survey.range(id); range > 0_in)
      ledger.add_figures(acts ? "fire_in_hand" : "fire_in_wait", figure->side,
                         fire_on(now.terrain, figure->base, range, marks));
  }
}

}  // namespace grapeshot
