#pragma once

#include "protocol/scene.hpp"

// The names that this game's orders and badges go by in the protocol.
namespace grapeshot::treasure {

namespace verb {
using namespace table_verb;
constexpr Verb shoot{"shoot"}, charge{"charge"}, fight{"fight"}, rally{"rally"}, sail{"sail"}, fire{"fire"},
    board{"board"}, play{"play"}, reload{"reload"}, dig{"dig"}, push{"push"}, enter{"enter"};
/// The veteran tries them in this order.
inline constexpr std::array all{move, shoot, charge, fight, hold, end,   rally, sail,   fire,  board, take,
                                drop, play,  reload, dig,   push, enter, give,  deploy, stunt, leave, report};
}  // namespace verb

namespace badge {
constexpr BadgeIcon fatigue{"fatigue"}, reload{"reload"}, shaken{"shaken"}, treasure{"treasure"}, wading{"wading"};
}

}  // namespace grapeshot::treasure
