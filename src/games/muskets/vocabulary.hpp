#pragma once

#include "protocol/scene.hpp"

// The names that this game's orders and badges go by in the protocol.
namespace grapeshot::muskets {

namespace verb {
using namespace table_verb;
constexpr Verb move{"move"}, attack{"attack"}, rally{"rally"}, sail{"sail"}, board{"board"};
/// The veteran tries them in this order.
constexpr std::array all{move, hold, end, attack, rally, sail, board, take, drop, give};
}  // namespace verb

namespace badge {
constexpr BadgeIcon armour{"armour"}, empty{"empty"}, fast{"fast"}, load{"load"}, suppressed{"suppressed"},
    wound{"wound"};
}

}  // namespace grapeshot::muskets
