#pragma once

#include "protocol/scene.hpp"

// The verbs and badges of all five games, spelt here as a client would spell them.
namespace grapeshot {

namespace verbs {
constexpr Verb move{"move"}, shoot{"shoot"}, charge{"charge"}, speak{"speak"}, fight{"fight"}, vote{"vote"},
    halt{"halt"}, hold{"hold"}, end{"end"}, attack{"attack"}, rally{"rally"}, sail{"sail"}, grapple{"grapple"},
    ungrapple{"ungrapple"}, fire{"fire"}, board{"board"}, take{"take"}, drop{"drop"}, play{"play"},
    activate{"activate"}, reload{"reload"}, dig{"dig"}, push{"push"}, enter{"enter"}, work{"work"}, heal{"heal"},
    free{"free"}, parley{"parley"}, give{"give"}, land{"land"}, deploy{"deploy"}, stunt{"stunt"};
inline constexpr std::array all{move, shoot,   charge,    speak, fight, vote,   halt, hold, end,      attack, rally,
                                sail, grapple, ungrapple, fire,  board, take,   drop, play, activate, reload, dig,
                                push, enter,   work,      heal,  free,  parley, give, land, deploy,   stunt};
}  // namespace verbs

namespace badges {
constexpr BadgeIcon captive{"captive"}, crippled{"crippled"}, dead{"dead"}, empty{"empty"}, fast{"fast"},
    fatigue{"fatigue"}, fury{"fury"}, jewel{"jewel"}, leaderless{"leaderless"}, load{"load"}, panic{"panic"},
    reload{"reload"}, shaken{"shaken"}, star{"star"}, stunned{"stunned"}, suppressed{"suppressed"},
    swimming{"swimming"}, task{"task"}, treasure{"treasure"}, wading{"wading"}, wound{"wound"};
}

}  // namespace grapeshot
