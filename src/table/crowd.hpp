#pragma once

#include <vector>

#include "base/ids.hpp"
#include "table/terrain.hpp"

namespace grapeshot {

/// A figure on the table. Pieces of different sides are enemies.
struct Piece {
  FigureId id;
  SideId side;
  Base base;
};

/// The terrain and everybody standing on it. Moves are planned on one of these, so a game's own state stays as it was.
class Crowd {
 public:
  Crowd(const Terrain& terrain, std::vector<Piece> pieces);

  const Terrain& terrain() const { return *terrain_; }
  const std::vector<Piece>& pieces() const { return pieces_; }
  const Piece& piece(FigureId id) const;

  void add(const Piece& piece);
  void place(FigureId id, Point centre);

  /// Whether the piece overlaps nobody else.
  bool is_vacant(const Piece& piece) const;
  /// Whether it overlaps nobody else and touches no enemy.
  bool is_free(const Piece& piece) const;
  /// The same terrain with only those who are within `limit` of `base`.
  Crowd around(const Base& base, Length limit) const;

  /// The place nearest to `piece.base` where it can stand, overlapping nobody else and touching no enemy, and from
  /// which it could walk to `piece.base`, so never across a building's wall. For setting figures down.
  std::optional<Point> free_spot(const Piece& piece) const;

 private:
  const Terrain* terrain_;
  std::vector<Piece> pieces_;
};

/// T2: in contact, with no building's wall between.
inline bool touching(const Terrain& terrain, const Base& a, const Base& b) {
  return in_contact(a, b) && !terrain.walled_apart(a.centre, b.centre);
}

}  // namespace grapeshot
