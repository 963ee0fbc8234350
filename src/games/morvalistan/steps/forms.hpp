#pragma once

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/play.hpp"
#include "scenario/real_table.hpp"

// Parts of the forms for a real table. A phone cannot list a few hundred figures, so they are picked by roster row
// first.
namespace grapeshot::morvalistan {

using Action = Sheet<Play>::Action;

/// Hands the plan that a form has made to the step, just as an order does in a full game.
template <class Asker, class Plan>
Action answering(const Asker& step, const Plan& plan) {
  return [step, plan](Play& play) { step.answer(play, plan); };
}

/// Asks for one of the items, and gives it. `pick_for(item)` says how each is shown; its value is filled in here.
template <class Item, class PickFor>
Item ask_one(Form& form, const std::string& name, const std::string& label, const std::vector<Item>& items,
             const PickFor& pick_for, std::optional<int> preset = {}) {
  Picks picks(items.size());
  for (std::size_t i = 0; i < items.size(); ++i) {
    picks[i] = pick_for(items[i]);
    picks[i].value = static_cast<int>(i);
  }
  return items[static_cast<std::size_t>(form.one(name, label, std::move(picks), preset))];
}

Picks figure_picks(const Situation& now, const FigureIds& figures);

/// Those of `figures` that are in the row picked.
FigureIds ask_row(Form& form, const Situation& now, const std::string& name, const std::string& label,
                  FigureIds figures);
/// Asks for a row, and then for a figure in it. The row's first is filled in already.
FigureId ask_figure(Form& form, const Situation& now, const std::string& name, const std::string& label,
                    const FigureIds& figures);
/// From any rows. Where there are few figures, the rows are not asked for.
FigureIds ask_figures(Form& form, const Situation& now, const std::string& name, const std::string& label,
                      const FigureIds& figures, HowMany how_many = at_least_one, const FigureIds& preset = {});

/// C34: the living figures that are not hidden, for a question that every faction may read.
FigureIds in_plain_sight(const Situation& now);

}  // namespace grapeshot::morvalistan
