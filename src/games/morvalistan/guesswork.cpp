#include "games/morvalistan/guesswork.hpp"

namespace grapeshot::morvalistan {

void guess_hiding_places(const Fixed& fixed, State& view) {
  view.knows = every_side;
  const std::vector<Seat> no_seats;
  const Situation now{{fixed, view, no_seats}};
  std::optional<Crowd> crowd;
  for (std::size_t i = 0; i < std::min(view.figures.size(), fixed.start.figures.size()); ++i) {
    Figure& figure = view.figures[i];
    figure.seen_by |= only(figure.side);
    if (figure.absent != Absence::unseen) continue;
    if (!crowd) crowd = now.crowd();
    const Figure& set_out = fixed.start.figures[i];
    const auto place = crowd->free_spot({FigureId{i}, figure.side, set_out.base()});
    if (!place || set_out.berth) continue;
    const auto load =
        now.items_where([&](ItemId id) { return now[id].bearer == FigureId{i} && now[id].kind != ItemKind::jewel; });
    figure = set_out;
    figure.at = *place;
    figure.seen_by = only(figure.side);
    figure.burden = load.empty() ? std::nullopt : std::optional{load.front()};
    crowd->add({FigureId{i}, figure.side, figure.base()});
  }
}

}  // namespace grapeshot::morvalistan
