#pragma once

#include "protocol/scene.hpp"

// The names that this game's orders and badges go by in the protocol.
namespace grapeshot::riverbluff {

namespace verb {
using namespace table_verb;
constexpr Verb shoot{"shoot"}, charge{"charge"}, fight{"fight"}, sail{"sail"}, grapple{"grapple"},
    ungrapple{"ungrapple"}, fire{"fire"}, board{"board"};
/// The veteran tries them in this order.
inline constexpr std::array all{move, shoot, charge, fight, hold, end,    sail,  grapple, ungrapple,
                                fire, board, take,   drop,  give, deploy, stunt, leave,   report};
}  // namespace verb

namespace badge {
constexpr BadgeIcon load{"load"}, swimming{"swimming"}, wound{"wound"};
}

}  // namespace grapeshot::riverbluff
