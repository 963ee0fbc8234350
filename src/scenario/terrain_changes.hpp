#pragma once

#include <vector>

#include "scenario/progress.hpp"

namespace grapeshot {

/// T28: the features that these changes touch, and what each is now.
std::vector<ChangedFeature> changed_features(const Layout& table, const std::vector<TerrainChange>& changes);

Layout with_changes(Layout table, const std::vector<TerrainChange>& changes);

}  // namespace grapeshot
