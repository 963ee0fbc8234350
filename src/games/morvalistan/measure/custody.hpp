#pragma once

#include "games/morvalistan/situation.hpp"

// C25, C26, C40: captives, their escorts and those who may be taken.
namespace grapeshot::morvalistan {

/// A fighter of the side, at liberty and not fleeing.
bool can_escort(const Situation& now, FigureId id, SideId side);
/// Whether a figure that somebody holds has one of that side's fighters near enough.
bool is_guarded(const Situation& now, FigureId held);
/// It cannot run off: it is indoors, aboard, or a prisoner at the place of sacrifice.
bool is_confined(const Situation& now, FigureId held);
/// C22: a prisoner whom the priest's faction holds at the place of sacrifice.
bool awaits_sacrifice(const Situation& now, FigureId id);
/// C22: there is to be a sacrifice, and its victim is alive and awaits it.
inline bool is_victim_ready(const Situation& now) {
  const auto& sacrifice = now.fixed.sacrifice;
  return sacrifice && now[sacrifice->victim].is_alive() && awaits_sacrifice(now, sacrifice->victim);
}

/// Somebody laid hands on it this turn.
bool is_caught(const Situation& now, FigureId id);
/// Touched by two of the side's fighters, or with no room to step back from this one.
bool is_cornered(const Situation& now, FigureId id, FigureId by);
/// The villager whose child this is.
std::optional<FigureId> parent_of(const Situation& now, FigureId child);

/// C40: an escaper runs until his captors are this far behind.
constexpr Length pursuit = 12_in;
/// C26: the armed men near it of any side that has held it.
FigureIds captors_of(const Situation& now, FigureId id);

/// Captives who share their escorts.
struct Column {
  FigureIds captives;
  int escorts = 0;
};
/// The people that a side holds in the open. One with no escort is a column by itself.
std::vector<Column> columns_of(const Situation& now, SideId side);

/// C25: whether the side would take a beaten figure captive rather than harm it, by its standing order or its aims.
bool takes_captive(const Situation& now, SideId side, FigureId beaten);
constexpr std::string_view capture_question = "capture";
/// C25: it cannot fight back, and the side wants it alive.
inline bool is_taken_without_a_fight(const Situation& now, SideId side, FigureId id) {
  return !now.is_armed(id) && takes_captive(now, side, id);
}

}  // namespace grapeshot::morvalistan
