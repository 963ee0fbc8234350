#pragma once

#include "playtest/presentation.hpp"

namespace grapeshot {

/// The report as one page that needs no other file, and has no script.
std::string html_report(const Presentation& shown);

}  // namespace grapeshot
