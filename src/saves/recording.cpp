#include "saves/recording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "saves/version1/upgrade.hpp"

namespace grapeshot {
namespace {

Result<> check_frame_exists(int orders, int last) {
  if (orders >= 0 && orders <= last) return {};
  return refuse(fmt::format("a replay of this game runs from 0 to {} orders, not to {}", last, orders));
}

Result<Recording> read_recording(const GameFile& file) {
  const auto version = file.version_as(recording_format);
  if (!version) return refuse(version.error());
  Recording lists;
  version1::FrameUpgrader old_frames;
  const auto read_one = [&](std::string_view list, const Value& item) -> Result<> {
    if (list == "players") return read_item(list, item, lists.players);
    if (list == "seals") return read_item(list, item, lists.seals);
    if (list == "log") return read_item(list, item, lists.log);
    if (list == "patches") return read_item(list, item, lists.patches);
    if (list != "frames") return {};
    return *version < 2 ? old_frames.add(item, lists) : read_item(list, item, lists.frames);
  };
  auto recording = file.read(read_one).and_then([](const Value* rest) { return from_value<Recording>(*rest); });
  if (!recording) return refuse(as_damage(recording.error()));
  lists.board = std::move(recording->board);
  lists.seat = recording->seat;
  lists.real_table = recording->real_table;
  return lists;
}

Result<> check_fits_together(const Recording& recording) {
  const std::size_t sides = recording.board.sides.size();
  if (recording.players.size() != sides) return refuse_as_damaged("it needs one player for each side");
  if (recording.seat && recording.seat->index() >= sides) return refuse_as_damaged("it was made for an unknown side");
  const auto& frames = recording.frames;
  const auto rises_to = [&](auto count, std::size_t last) {
    return frames.back().*count == last && std::ranges::is_sorted(frames, {}, count);
  };
  if (!frames.empty() && rises_to(&FrameEnd::logged, recording.log.size()) &&
      rises_to(&FrameEnd::patches, recording.patches.size())) {
    return {};
  }
  return refuse_as_damaged("its frames do not follow its log");
}

}  // namespace

Recording record_for(const Viewpoint& viewpoint, const Match& match) {
  const std::span log{match.journal().events};
  Recording recording{.board = match.scenario().open_board(),
                      .players = match.players(),
                      .seat = viewpoint.seat,
                      .seals = match.seals(),
                      .log = viewpoint.visible(log),
                      .frames = {FrameEnd{}},
                      .real_table = match.at_real_table()};
  std::size_t events = 0;
  for (const Entry& entry : match.entries()) {
    if (is_order(entry.act)) recording.frames.push_back(recording.frames.back());
    if (entry.frame) add_patches(recording.patches, *entry.frame, viewpoint.seat);
    recording.frames.back().patches = static_cast<std::uint32_t>(recording.patches.size());
    recording.frames.back().logged += viewpoint.count_visible(log.first(entry.log_end).subspan(events));
    events = entry.log_end;
  }
  return recording;
}

Result<Frame> FrameParts::frame(SceneSeeker& seeker) const {
  return seeker.seek(patches).map([&](Scene scene) { return Frame{std::move(scene), events, logged}; });
}

Result<FrameParts> frame_parts(const Recording& recording, int orders) {
  return check_frame_exists(orders, recording.orders()).map([&] {
    const FrameEnd end = recording.frames[orders];
    const auto patches = std::span{recording.patches}.first(end.patches);
    const auto events =
        std::span{recording.log}.first(end.logged).subspan(orders == 0 ? 0 : recording.frames[orders - 1].logged);
    return FrameParts{{patches.begin(), patches.end()}, {events.begin(), events.end()}, static_cast<int>(end.logged)};
  });
}

Result<FrameParts> frame_parts(const Viewpoint& viewpoint, const Match& match, int orders) {
  return check_frame_exists(orders, match.orders()).map([&] {
    const auto entries = match.entries_until(orders);
    const auto log = std::span{match.journal().events}.first(entries.back().log_end);
    const std::size_t earlier = orders == 0 ? 0 : match.entries_until(orders - 1).back().log_end;
    FrameParts parts{.events = viewpoint.visible(log.subspan(earlier)), .logged = viewpoint.count_visible(log)};
    for (const Entry& entry : entries) {
      if (entry.frame) add_patches(parts.patches, *entry.frame, viewpoint.seat);
    }
    return parts;
  });
}

Opened OpenRecording::opened() const {
  Opened opened{
      .board = recording.board,
      .players = recording.players,
      .view = {.seat = recording.seat, .scene = last_scene, .orders = recording.orders(), .seals = recording.seals},
      .log = recording.log,
      .seen = static_cast<int>(recording.log.size()),
      .recording = true,
      .real_table = recording.real_table};
  for (const Player player : recording.players) opened.company.chairs.push_back({.player = player});
  return opened;
}

Result<OpenRecording> open_recording(const GameFile& file) {
  auto recording = read_recording(file);
  if (!recording) return refuse(recording.error());
  if (auto fits = check_fits_together(*recording); !fits) return refuse(fits.error());
  auto last_scene = SceneSeeker{}.seek(recording->patches);
  if (!last_scene) return refuse(as_damage(last_scene.error()));
  return OpenRecording{std::move(*recording), std::move(*last_scene)};
}

}  // namespace grapeshot
