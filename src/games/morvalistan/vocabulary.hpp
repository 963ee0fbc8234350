#pragma once

#include "protocol/scene.hpp"

// The names that this game's orders and badges go by in the protocol.
namespace grapeshot::morvalistan {

namespace verb {
using namespace table_verb;
constexpr Verb shoot{"shoot"}, charge{"charge"}, fight{"fight"}, halt{"halt"}, sail{"sail"}, fire{"fire"},
    board{"board"}, play{"play"}, enter{"enter"}, work{"work"}, heal{"heal"}, free{"free"}, parley{"parley"};
/// The veteran tries them in this order.
inline constexpr std::array all{move, shoot, charge, fight, halt, hold,   end,  sail,   fire,  board, take,  drop,
                                play, enter, work,   heal,  free, parley, give, deploy, stunt, leave, report};
}  // namespace verb

namespace badge {
constexpr BadgeIcon captive{"captive"}, crippled{"crippled"}, dead{"dead"}, fleeing{"fleeing"}, hidden{"hidden"},
    jewel{"jewel"}, load{"load"}, reload{"reload"}, running{"running"}, shield{"shield"}, star{"star"},
    stunned{"stunned"}, swimming{"swimming"}, task{"task"}, wound{"wound"};
}

}  // namespace grapeshot::morvalistan
