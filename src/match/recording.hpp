#pragma once

#include "match/screen.hpp"

namespace grapeshot {

/// A frame, as it differs from the one before.
struct FrameChange {
  Value scene;                       ///< The fields that differ. Its `figures` has only the figures that do.
  std::optional<FigureIds> figures;  ///< All that are on the table, if they are not the same ones.
  std::uint32_t logged = 0;
};
GRAPESHOT_FIELDS(FrameChange, scene, figures, logged)

/// All that one seat has been shown of a game so far, and nothing else: no scenario, orders, snapshot or seed.
struct Recording {
  static constexpr std::array required{"board", "players", "frames"};

  Board board;
  std::vector<Player> players;
  std::optional<SideId> seat;
  std::vector<Seal> seals;
  std::vector<Event> log;
  std::vector<FrameChange> frames;
  bool real_table = false;
};
GRAPESHOT_FIELDS(Recording, board, players, seat, seals, log, frames, real_table)

/// A game that began under other rules cannot be played through again, so it has only its latest frame.
Result<Recording> record_for(const Viewpoint& viewpoint, const Match& match);

/// Steps through a recording.
class Projector {
 public:
  /// Refuses one whose parts do not fit together.
  static Result<Projector> of(Recording recording);

  const Recording& recording() const { return recording_; }
  int orders() const { return static_cast<int>(recording_.frames.size()) - 1; }
  Result<Frame> frame(int orders);
  Opened opened();

 private:
  explicit Projector(Recording recording) : recording_{std::move(recording)} {}

  Result<> advance();

  Recording recording_;
  Scene scene_;
  int shown_ = -1;
};

}  // namespace grapeshot
