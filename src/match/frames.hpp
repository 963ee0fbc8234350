#pragma once

#include <map>
#include <memory>
#include <span>

#include "rules/game.hpp"

// What a replay shows. With each act a match stores how the scene changed, for the spectators and for each seat. So a
// game is stepped through without its rules, and looks the same whatever becomes of them.
namespace grapeshot {

struct SeatChange {
  static constexpr std::array required{"side", "scene"};

  SideId side;
  JsonText scene;
};
GRAPESHOT_FIELDS(SeatChange, side, scene)

/// Patches to the scene (base/patch.hpp). A game's first starts the spectators from an empty scene, and each seat from
/// the spectators' result.
struct SceneChange {
  static constexpr std::array required{"scene"};

  JsonText scene;                 ///< As the spectators saw it.
  std::vector<SeatChange> seats;  ///< The patches for seats that saw something different.
};
GRAPESHOT_FIELDS(SceneChange, scene, seats)

/// One moment, as each viewer sees it. Copies are cheap, and viewers who see the same share one scene.
class Scenes {
 public:
  using ScenePtr = std::shared_ptr<const Scene>;

  /// The spectators' comes first, and then each seat's.
  explicit Scenes(std::vector<ScenePtr> scenes) : scenes_{std::move(scenes)} {}
  static Scenes of(const Game& game);

  const ScenePtr& seen_by(std::optional<SideId> viewer) const { return scenes_.at(viewer ? viewer->index() + 1 : 0); }
  /// The patches from `before` to these scenes, or none if nobody sees a difference. With no `before`, a game's first.
  std::optional<SceneChange> change_from(const std::optional<Scenes>& before) const;

 private:
  std::vector<ScenePtr> scenes_;
};

/// Follows a game's changes for all its viewers at once.
class ScenesReader {
 public:
  explicit ScenesReader(std::size_t seats) : scenes_(seats + 1) {}

  /// Applies the `frame` of each act that has one, as a match's entries do.
  template <class Acts>
  Result<Scenes> follow_all(const Acts& acts) {
    for (const auto& act : acts) {
      if (auto done = act.frame ? follow(*act.frame) : Result<>{}; !done) return refuse(done.error());
    }
    return scenes();
  }

 private:
  Result<> follow(const SceneChange& change);
  Scenes scenes() const;

  std::vector<Scene> scenes_;
  bool begun_ = false;
};

JsonText patch_between(const Scene& before, const Scene& after);

/// Adds what one viewer saw of a change to the patches that it has seen so far.
void add_patches(std::vector<JsonText>& patches, const SceneChange& change, std::optional<SideId> viewer);

/// Finds any of one viewer's scenes. It keeps some that it has passed, so that a step back is quick.
class SceneSeeker {
 public:
  /// The scene after all these patches. They must begin with the same patches as those of earlier calls.
  Result<Scene> seek(std::span<const JsonText> patches);

 private:
  std::map<std::size_t, Scene> passed_{{0, {}}};  ///< Cached scenes, by the number of patches that lead to each.
  Scene scene_;
  std::size_t applied_ = 0;
  std::size_t bytes_since_kept_ = 0;
};

}  // namespace grapeshot
