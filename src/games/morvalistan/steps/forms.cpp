#include "games/morvalistan/steps/forms.hpp"

#include "games/morvalistan/show/scene.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr std::size_t most_figures_listed = 12;
constexpr std::size_t most_rows_listed = 24;

Picks row_picks(const Situation& now, const FigureIds& figures) {
  Picks picks;
  for (const FigureId id : figures) {
    const RowId row = now[id].row;
    if (std::ranges::count(picks, row.stored(), &Pick::value) > 0) continue;
    const auto count = std::ranges::count(figures, row, [&](FigureId it) { return now[it].row; });
    const std::size_t force = now.unit(id).force.index();
    std::string note = force < now.fixed.file.forces.size() ? capitalised(now.fixed.file.forces[force].name) : "";
    if (count > 1) note += " · " + counted(count, "figure");
    picks.push_back({row.stored(), now.unit(id).name, std::move(note), now[id].side});
  }
  return picks;
}

}  // namespace

Picks figure_picks(const Situation& now, const FigureIds& figures) { return picks_of(scene_of(now), figures); }

FigureIds ask_row(Form& form, const Situation& now, const std::string& name, const std::string& label,
                  FigureIds figures) {
  if (row_picks(now, figures).size() > most_rows_listed) {
    Picks sides;
    for (const FigureId id : figures)
      sides.push_back({now[id].side.stored(), now.name(now[id].side), {}, now[id].side});
    const auto side = form.one_of<SideId>(name + "_side", label, sides);
    std::erase_if(figures, [&](FigureId id) { return now[id].side != side; });
  }
  const auto row = form.one_of<RowId>(name, label, row_picks(now, figures));
  return those(figures, [&](FigureId id) { return now[id].row == row; });
}

FigureId ask_figure(Form& form, const Situation& now, const std::string& name, const std::string& label,
                    const FigureIds& figures) {
  FigureIds row = ask_row(form, now, name, label, figures);
  if (row.size() == 1) return row.front();
  std::ranges::stable_partition(row, [&](FigureId id) { return now[id].is_up(); });
  return form.one_of<FigureId>(name + "_figure", "Which of them?", figure_picks(now, row), row.front());
}

FigureIds ask_figures(Form& form, const Situation& now, const std::string& name, const std::string& label,
                      const FigureIds& figures, HowMany how_many, const FigureIds& preset) {
  if (figures.size() <= most_figures_listed || how_many.most == 0) {
    return form.some_of(name, label, figure_picks(now, figures), how_many, preset);
  }
  std::vector<RowId> rows;
  for (const FigureId id : preset) {
    if (!among(rows, now[id].row)) rows.push_back(now[id].row);
  }
  rows = form.some_of(name + "_rows", label, row_picks(now, figures), {std::min(how_many.least, 1)}, rows);
  const FigureIds in_rows = those(figures, [&](FigureId id) { return among(rows, now[id].row); });
  if (std::ssize(in_rows) < how_many.least)
    Form::refuse(fmt::format("That takes {}.", counted(how_many.least, "figure")));
  return form.some_of(name, "Which of them?", figure_picks(now, in_rows), how_many, in_rows);
}

FigureIds in_plain_sight(const Situation& now) {
  return now.standing([&](FigureId id) { return now[id].is_alive() && !now[id].is_hidden(); });
}

}  // namespace grapeshot::morvalistan
