#pragma once

#include <string>
#include <string_view>

#include "protocol/scene.hpp"

// Markup makes the HTML and SVG that play-test reports and handouts share. Its functions return strings: escaped text
// here, and in svg_map.hpp a table's terrain and labels that keep clear of each other. Elements carry only classes, so
// each caller's style sheet decides how they look.
namespace grapeshot {

/// Text as it is written in an HTML element or attribute.
std::string html_text(std::string_view text);

/// The class that gives a side, with or without a seat, its colour in a style sheet.
std::string_view colour_class(const Board& board, std::optional<SideId> side);

}  // namespace grapeshot
