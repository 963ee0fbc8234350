#pragma once

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/play.hpp"
#include "rules/real_table.hpp"

// Picking from among a few hundred figures on a phone: by roster row, and then within it.
namespace grapeshot::morvalistan {

using Action = Sheet<Play>::Action;

Picks figure_picks(const Situation& now, const FigureIds& figures);

/// Those of `figures` that are in the row picked.
FigureIds ask_row(Form& form, const Situation& now, const std::string& name, const std::string& label,
                  FigureIds figures);
/// The first of the row, unless another is picked.
FigureId ask_figure(Form& form, const Situation& now, const std::string& name, const std::string& label,
                    const FigureIds& figures);
/// From any rows. Where there are few figures, the rows are not asked for.
FigureIds ask_figures(Form& form, const Situation& now, const std::string& name, const std::string& label,
                      const FigureIds& figures, HowMany how_many, const FigureIds& preset = {});

/// C34: the living that everybody knows of, for a question that is not one faction's alone.
FigureIds in_plain_sight(const Situation& now);

/// contact_actions.cpp. C5, C16, C25, C29: whatever a side does by going up to somebody or something.
void add_contact_actions(Sheet<Play>& sheet, const Situation& now, SideId side);

}  // namespace grapeshot::morvalistan
