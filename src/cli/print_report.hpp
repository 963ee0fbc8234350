#pragma once

#include "playtest/presentation.hpp"

namespace grapeshot::cli {

/// The verdict, and then the values side by side if several are compared, or else the one section in full.
void print_report(const Presentation& shown);

/// The same, between a line on what was played and one on how long it took.
void print_results(const PlaytestResults& results);

}  // namespace grapeshot::cli
