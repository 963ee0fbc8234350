#pragma once

#include "games/riverbluff/situation.hpp"

namespace grapeshot::riverbluff {

Scene scene_of(const Situation& now);

}  // namespace grapeshot::riverbluff
