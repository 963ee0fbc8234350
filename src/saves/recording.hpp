#pragma once

#include "match/screen.hpp"
#include "saves/game_file.hpp"

namespace grapeshot {

/// How much of a recording had been seen after some order, and before the next.
struct FrameEnd {
  static constexpr std::array required{"patches", "logged"};

  std::uint32_t patches = 0;
  std::uint32_t logged = 0;
};
GRAPESHOT_FIELDS(FrameEnd, patches, logged)

/// All that one seat has been shown of a game so far, and nothing else: no scenario, orders, snapshot or seed.
struct Recording {
  static constexpr std::array required{"board", "players", "frames"};

  Board board;
  std::vector<Player> players;
  std::optional<SideId> seat;
  std::vector<Seal> seals;
  std::vector<Event> log;
  std::vector<JsonText> patches;  ///< Patches to the scene, which starts empty.
  std::vector<FrameEnd> frames;
  bool real_table = false;

  int orders() const { return static_cast<int>(frames.size()) - 1; }
};
GRAPESHOT_FIELDS(Recording, board, players, seat, seals, log, patches, frames, real_table)

/// What one viewpoint has been shown of a match. The match must keep frames.
Recording record_for(const Viewpoint& viewpoint, const Match& match);

/// A frame whose scene has yet to be worked out. It refers to nothing else, so any thread may finish it.
struct FrameParts {
  std::vector<JsonText> patches;
  std::vector<Event> events;
  int logged = 0;

  Result<Frame> frame(SceneSeeker& seeker) const;
};

/// The table after so many orders.
Result<FrameParts> frame_parts(const Recording& recording, int orders);
Result<FrameParts> frame_parts(const Viewpoint& viewpoint, const Match& match, int orders);

/// A recording that has been checked for consistency.
struct OpenRecording {
  Recording recording;
  Scene last_scene;

  Opened opened() const;
};

/// Reads a recording, and upgrades it if an earlier version wrote it.
Result<OpenRecording> open_recording(const GameFile& file);

}  // namespace grapeshot
