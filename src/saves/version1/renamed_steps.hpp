#pragma once

#include "base/value.hpp"

namespace grapeshot::version1 {

/// Gives each pending step of a snapshot the name that it has today.
void rename_steps(std::string_view game, Value& snapshot);

}  // namespace grapeshot::version1
