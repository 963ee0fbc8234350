#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>

#include "protocol/scene.hpp"

namespace grapeshot {

/// What a figure wears, if its names tell: "the town militia" are militia. The first name that tells is believed, so
/// a figure's own goes before its force's and its side's. Dress is only drawn, and no rule depends on it.
std::optional<Dress> dress_named(std::initializer_list<std::string_view> names);

}  // namespace grapeshot
