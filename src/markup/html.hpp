#pragma once

#include <string>
#include <string_view>

#include "protocol/scene.hpp"

namespace grapeshot {

/// Text as it is written in an HTML element or attribute.
std::string html_text(std::string_view text);

/// The class that gives a side, with or without a seat, its colour in a style sheet.
std::string_view colour_class(const Board& board, std::optional<SideId> side);

}  // namespace grapeshot
