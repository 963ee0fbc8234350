#include "table/crowd.hpp"

#include <stdexcept>

#include "table/search.hpp"
#include "table/spots.hpp"

namespace grapeshot {
namespace {

constexpr int grid_steps = 48;
constexpr std::size_t usual_neighbours = 32;

template <class Pieces>
auto& find_piece(Pieces& pieces, FigureId id) {
  // Games list their figures in order, less those that are gone, so a piece is at its id or shortly before.
  const auto beyond = pieces.begin() + static_cast<std::ptrdiff_t>(std::min(id.index() + 1, pieces.size()));
  const auto before = std::ranges::find(std::make_reverse_iterator(beyond), pieces.rend(), id, &Piece::id);
  if (before != pieces.rend()) return *before;
  const auto after = std::ranges::find(beyond, pieces.end(), id, &Piece::id);
  if (after == pieces.end()) throw std::out_of_range{"figure " + std::to_string(id.index()) + " is not on the table"};
  return *after;
}

}  // namespace

Crowd::Crowd(const Terrain& terrain, std::vector<Piece> pieces) : terrain_{&terrain}, pieces_{std::move(pieces)} {}

const Piece& Crowd::piece(FigureId id) const { return find_piece(pieces_, id); }

void Crowd::add(const Piece& piece) { pieces_.push_back(piece); }

void Crowd::place(FigureId id, Point centre) { find_piece(pieces_, id).base.centre = centre; }

bool Crowd::is_vacant(const Piece& piece) const {
  return std::ranges::none_of(
      pieces_, [&](const Piece& other) { return overlap(piece.base, other.base) && other.id != piece.id; });
}

bool Crowd::is_free(const Piece& piece) const {
  return std::ranges::none_of(pieces_, [&](const Piece& other) {
    if (!in_contact(piece.base, other.base) || other.id == piece.id) return false;
    return overlap(piece.base, other.base) || (other.side != piece.side && touching(*terrain_, piece.base, other.base));
  });
}

Crowd Crowd::around(const Base& base, Length limit) const {
  std::vector<Piece> near;
  near.reserve(std::min(pieces_.size(), usual_neighbours));
  std::ranges::copy_if(pieces_, std::back_inserter(near),
                       [&](const Piece& other) { return within(base, other.base, limit); });
  return {*terrain_, std::move(near)};
}

std::optional<Point> Crowd::free_spot(const Piece& piece) const {
  const Crowd nobody{*terrain_, {}};
  constexpr Gait striding{.slow_cost = 1, .obstacle = 0_in};
  const auto wanted = nearest_footing(geometry::Walker{nobody, piece, striding, 0_in}, piece.base.centre);
  if (!wanted) return std::nullopt;
  const geometry::Walker walker{nobody, {piece.id, piece.side, {*wanted, piece.base.radius}}, striding, 0_in};
  const auto has_room = [&](Point point) { return is_free(walker.piece_at(point)) && walker.can_stand(point); };

  const auto building = terrain_->building_at(*wanted);
  Length spacing = piece.base.radius / 2;
  const auto in_plain_view = geometry::nearest_on_grid(*wanted, spacing, grid_steps, [&](Point point) {
    return has_room(point) && terrain_->building_at(point) == building && walker.leg(*wanted, point) &&
           !walker.chart().lies_under(walker.base_at(point), geometry::role::obstacle);
  });
  if (in_plain_view) return in_plain_view;

  geometry::Search search{walker, {*wanted, geometry::unlimited}};
  const Length whole_table = terrain_->layout().width + terrain_->layout().depth;
  for (;; spacing = spacing * 2) {
    const auto spot = geometry::nearest_on_grid(*wanted, spacing, grid_steps,
                                                [&](Point point) { return has_room(point) && search.way_to(point); });
    if (spot || spacing * grid_steps > whole_table) return spot;
  }
}

}  // namespace grapeshot
