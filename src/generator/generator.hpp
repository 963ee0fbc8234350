#pragma once

#include <string>

#include "protocol/editor.hpp"

// The generator lays out a map of some theme (battlefield.hpp), writes a mission on it (missions.cpp), raises forces
// from the game's stock of armies (stock.hpp), and changes their numbers until `regular` bots win equally often
// (evening.hpp). If numbers cannot even a design, it starts on another.

namespace grapeshot {

/// A scenario's TOML. The same request gives the same text, with any number of threads and on any platform.
Result<std::string> generate_scenario(const GenerateScenario& ask, int threads);

/// The document of a battle whose sides have their usual strengths. It takes no play-test, and may be far from even.
Result<Value> draft_scenario(const GenerateScenario& ask);

}  // namespace grapeshot
