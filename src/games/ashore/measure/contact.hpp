#pragma once

#include "games/ashore/situation.hpp"

namespace grapeshot::ashore {

/// T12: they are enemies in contact, and both can fight.
bool locked(const Situation& now, FigureId a, FigureId b);
bool is_engaged(const Situation& now, FigureId id);
/// For figures of one side, and quicker than asking of each.
FigureIds those_engaged(const Situation& now, FigureIds mates);
FigureIds those_free(const Situation& now, FigureIds mates);
FigureIds locked_with(const Situation& now, FigureId id);
/// Every two figures that are locked.
std::vector<std::array<FigureId, 2>> contacts_of(const Situation& now);

/// The enemy crews, most senior first, that may have somebody within `range` of one of these: all that do, and few
/// more.
std::vector<CrewId> enemy_crews_near(const Situation& now, const FigureIds& figures, Length range);

/// A15: the fight of an engaged figure on the active side. It is empty if that fight has been fought on this card.
Fight fight_of(const Situation& now, FigureId id);

/// A3: those that the active crew is in and has yet to fight.
std::vector<Fight> pending_fights(const Situation& now);

/// It has neither fallen nor been forced back since its round began.
inline bool still_fights(const Situation& now, FigureId id) { return now.is_up(id) && !now[id].card.ran; }

/// With those who still fight, if both sides have any.
std::optional<Fight> what_is_left_of(const Situation& now, const Fight& fight);

FigureIds everybody_in(const Fight& fight);
/// Most senior first.
std::vector<CrewId> crews_of(const Situation& now, const FigureIds& figures);

}  // namespace grapeshot::ashore
