#include "kit/referee.hpp"

#include <fmt/core.h>

#include "base/text.hpp"

namespace grapeshot {

Result<Point> free_ground(const Ruling& ruling, const Crowd& crowd, Length radius) {
  // With everybody on one side, only overlapping keeps a figure from a place.
  const Piece placed{FigureId{1}, SideId{}, {ruling.to.value(), radius}};
  Crowd others{crowd.terrain(), {}};
  for (const Piece& piece : crowd.pieces()) {
    if (ruling.kind == RulingKind::add || piece.id != ruling.figure) others.add({FigureId{0}, placed.side, piece.base});
  }
  return place_found(others.free_spot(placed));
}

Result<Point> place_found(std::optional<Point> place) {
  if (!place) return refuse("There is no room for a figure anywhere near that place.", "T19");
  return *place;
}

Problem not_hurt(std::string_view name) { return {capitalised(fmt::format("{} is not hurt.", name)), "T19"}; }

void show_slide(Journal& journal, const Ruling& move, Point from) {
  if (journal.events.empty() || from == move.to) return;
  journal.events.back().cues.emplace_back(SlideCue{move.figure.value(), {from, move.to.value()}});
}

}  // namespace grapeshot
