#include "match/recording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/codec.hpp"
#include "match/feed.hpp"
#include "match/replay.hpp"
#include "match/save_file.hpp"

namespace grapeshot {
namespace {

class Camera {
 public:
  FrameChange shoot(Scene scene, int logged) {
    FrameChange change{.scene = Value{Value::Object{}}, .logged = static_cast<std::uint32_t>(logged)};
    if (FigureIds ids = sieve_.sift(scene.figures); ids != ids_) change.figures = ids_ = std::move(ids);
    if (!scene.figures.empty()) change.scene.set("figures", to_value(std::exchange(scene.figures, {})));
    for_each_field(scene, [&](std::string_view name, const auto& field) {
      const Digest now = Digest{}.add(field);
      if (name != "figures" && std::exchange(fields_[name], now) != now) change.scene.set(name, to_value(field));
    });
    return change;
  }

 private:
  FigureSieve sieve_;
  FigureIds ids_;
  std::map<std::string_view, Digest> fields_;
};

}  // namespace

Result<Recording> record_for(const Viewpoint& viewpoint, const Match& match) {
  Recording recording{.board = match.scenario().board(),
                      .players = match.players(),
                      .seat = viewpoint.seat,
                      .seals = match.seals(),
                      .log = viewpoint.visible(match.journal().events),
                      .real_table = match.at_real_table()};
  Camera camera;
  Replay replay;
  int logged = 0;
  for (int orders = 0; orders < match.orders() && match.check_revision(); ++orders) {
    if (auto found = replay.seek(match, orders); !found) return refuse(found.error());
    logged += viewpoint.count_visible(replay.events(match));
    recording.frames.push_back(camera.shoot(replay.game().as_seen_by(viewpoint.seat)->scene(), logged));
  }
  logged = static_cast<int>(recording.log.size());
  recording.frames.push_back(camera.shoot(match.game().as_seen_by(viewpoint.seat)->scene(), logged));
  return recording;
}

Result<Projector> Projector::of(Recording recording) {
  const std::size_t sides = recording.board.sides.size();
  if (recording.players.size() != sides) return refuse_as_damaged("it needs one player for each side");
  if (recording.seat && recording.seat->index() >= sides) return refuse_as_damaged("it was made for an unknown side");
  const auto& frames = recording.frames;
  if (frames.empty() || frames.back().logged != recording.log.size() ||
      !std::ranges::is_sorted(frames, {}, &FrameChange::logged)) {
    return refuse_as_damaged("its frames do not follow its log");
  }
  Projector projector{std::move(recording)};
  if (const auto last = projector.frame(projector.orders()); !last) return refuse(last.error());
  return projector;
}

Result<Frame> Projector::frame(int orders) {
  if (orders < 0 || orders > this->orders()) {
    return refuse(fmt::format("a replay of this game runs from 0 to {} orders, not to {}", this->orders(), orders));
  }
  if (orders < shown_) {
    scene_ = {};
    shown_ = -1;
  }
  while (shown_ < orders) {
    if (auto next = advance(); !next) return refuse(next.error());
  }
  const std::uint32_t logged = recording_.frames[orders].logged;
  const auto events =
      std::span{recording_.log}.first(logged).subspan(orders == 0 ? 0 : recording_.frames[orders - 1].logged);
  return Frame{.scene = scene_, .events = {events.begin(), events.end()}, .logged = static_cast<int>(logged)};
}

Result<> Projector::advance() {
  const FrameChange& change = recording_.frames[++shown_];
  std::map<FigureId, FigureLook> known;
  FigureIds ids;
  for (FigureLook& figure : std::exchange(scene_.figures, {})) known[ids.emplace_back(figure.id)] = std::move(figure);
  auto scene = from_value(change.scene, std::move(scene_));
  if (!scene) return refuse(as_damage(scene.error()));
  scene_ = std::move(*scene);
  for (FigureLook& figure : std::exchange(scene_.figures, {})) known[figure.id] = std::move(figure);
  for (const FigureId id : change.figures.value_or(ids)) {
    auto found = known.extract(id);
    if (!found) return refuse_as_damaged("a frame has a figure that it does not describe");
    scene_.figures.push_back(std::move(found.mapped()));
  }
  return {};
}

Opened Projector::opened() {
  Opened opened{.board = recording_.board,
                .players = recording_.players,
                .view = {.seat = recording_.seat,
                         .scene = frame(orders()).value().scene,
                         .orders = orders(),
                         .seals = recording_.seals},
                .log = recording_.log,
                .seen = static_cast<int>(recording_.log.size()),
                .recording = true,
                .real_table = recording_.real_table};
  for (const Player player : recording_.players) opened.company.chairs.push_back({.player = player});
  return opened;
}

}  // namespace grapeshot
