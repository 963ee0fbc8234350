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

/// A quick first search: every enemy crew with a figure within `range` of one of these, and perhaps a few that are
/// farther off. Most senior first.
std::vector<CrewId> enemy_crews_near(const Situation& now, const FigureIds& figures, Length range);

/// A15: the fight of an engaged figure on the active side. It is empty if that fight has been fought on this card.
Fight fight_of(const Situation& now, FigureId id);

/// A3: those that the active crew is in and has yet to fight.
std::vector<Fight> pending_fights(const Situation& now);

/// A31: those of a crew who could still join a fight on this card, wherever they stand.
FigureIds fresh_for_fighting(const Situation& now, CrewId crew);
/// The active crew's enemies that have any such figures.
std::vector<CrewId> crews_to_fight(const Situation& now);

/// It has neither fallen nor been forced back since its round began.
inline bool still_fights(const Situation& now, FigureId id) { return now.is_up(id) && !now[id].card.ran; }

/// The fight with only those who still fight, or nothing if a side has none.
std::optional<Fight> what_is_left_of(const Situation& now, const Fight& fight);

FigureIds everybody_in(const Fight& fight);
/// Most senior first.
std::vector<CrewId> crews_of(const Situation& now, const FigureIds& figures);

}  // namespace grapeshot::ashore
