#pragma once

#include <string_view>

namespace grapeshot {

/// A hash of the sources and data of the rules and the bots, made by cmake/fingerprint.cmake. Builds that share it play
/// the same games, whatever machine or compiler made them.
std::string_view build_fingerprint();

}  // namespace grapeshot
