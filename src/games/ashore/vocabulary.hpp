#pragma once

#include "protocol/scene.hpp"

// The names that this game's orders and badges go by in the protocol.
namespace grapeshot::ashore {

namespace verb {
using namespace table_verb;
constexpr Verb shoot{"shoot"}, charge{"charge"}, speak{"speak"}, fight{"fight"}, vote{"vote"}, halt{"halt"};
/// The veteran tries them in this order.
inline constexpr std::array all{move, shoot, charge, speak, fight,  vote,  halt,  hold,
                                end,  take,  drop,   give,  deploy, stunt, leave, report};
}  // namespace verb

namespace badge {
constexpr BadgeIcon empty{"empty"}, fury{"fury"}, leaderless{"leaderless"}, load{"load"}, panic{"panic"},
    picked{"picked"}, stray{"stray"}, stunned{"stunned"}, wound{"wound"};
}

}  // namespace grapeshot::ashore
