#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <shared_mutex>
#include <tuple>

#include "rules/contract.hpp"
#include "scenario/secrets.hpp"
#include "scenario/terrain_changes.hpp"

namespace grapeshot {

/// A scenario's `Fixed` as it is once events have changed its terrain, and as each seat may know it. A game plays on
/// whichever suits, so its rules need know of neither. Each is made on first use, and threads share it.
template <class Rules, class Fixed>
class Editions {
 public:
  using Ptr = std::shared_ptr<const Fixed>;

  explicit Editions(Fixed fixed) : original_{std::make_shared<const Fixed>(std::move(fixed))} {}

  const Ptr& original() const { return original_; }

  /// With no viewer, it has all its secrets.
  Ptr with(const std::vector<TerrainChange>& changes, const std::optional<Viewer>& viewer) const {
    if (changes.empty() && !viewer) return original_;
    {
      const std::shared_lock lock{mutex_};
      if (const auto found = made_.find(std::tie(changes, viewer)); found != made_.end()) return found->second;
    }
    const Ptr edition = viewer ? concealed(*with(changes, {}), *viewer) : changed(changes);
    const std::unique_lock lock{mutex_};
    if (made_.size() >= most_kept) made_.clear();
    return made_.try_emplace({changes, viewer}, edition).first->second;
  }

 private:
  /// Events could make any number. A game keeps its own for as long as it needs it.
  static constexpr std::size_t most_kept = 128;

  Ptr changed(const std::vector<TerrainChange>& changes) const {
    auto fixed = std::make_shared<Fixed>(*original_);
    fixed->terrain = Terrain{with_changes(fixed->file.table, changes)};
    if constexpr (Provides<Rules, has::follow_terrain>) Rules::follow_terrain(*fixed);
    return fixed;
  }

  static Ptr concealed(const Fixed& whole, const Viewer& viewer) {
    auto fixed = std::make_shared<Fixed>(whole);
    conceal(fixed->file, viewer);
    return fixed;
  }

  Ptr original_;
  mutable std::shared_mutex mutex_;
  mutable std::map<std::tuple<std::vector<TerrainChange>, std::optional<Viewer>>, Ptr, std::less<>> made_;
};

}  // namespace grapeshot
