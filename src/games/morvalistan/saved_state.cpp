#include "games/morvalistan/situation.hpp"

namespace grapeshot::morvalistan {
namespace {

template <class Tag>
bool is_below(const std::optional<Id<Tag>>& id, std::size_t count) {
  return !id || id->index() < count;
}

bool has_its_object(const State& state, const Task& task) {
  const auto object = static_cast<std::size_t>(task.object);
  if (task.work == Work::prise) return object < state.items.size();
  if (task.work == Work::heal) return object < state.figures.size();
  return task.work == Work::cut_wood || task.work == Work::ritual || object < state.buildings.size();
}

bool is_sound(const Fixed& fixed, const State& state, const Figure& figure) {
  const std::size_t figures = state.figures.size();
  return figure.side <= fixed.settlers() && figure.row.index() < fixed.units.size() &&
         is_below(figure.deck(), state.vessels.size()) && is_below(figure.burden, state.items.size()) &&
         is_below(figure.foe, figures) && is_below(figure.turn.quarry, figures) &&
         (!figure.hold || figure.hold->by.index() < fixed.seats()) &&
         (!figure.goal || is_below(figure.goal->vessel, state.vessels.size())) &&
         (!figure.task || has_its_object(state, *figure.task));
}

bool is_sound(const State& state, const Item& item) {
  return is_below(item.bearer, state.figures.size()) && is_below(item.stowed, state.vessels.size()) &&
         is_below(item.set_in, state.items.size());
}

}  // namespace

bool belongs_to(const Fixed& fixed, const State& state) {
  const State& start = fixed.start;
  const auto is_faction = [&](SideId side) { return side.index() < fixed.seats(); };
  const auto for_each_faction = [&](const auto& list) { return list.size() == fixed.seats(); };
  return state.figures.size() >= start.figures.size() && state.items.size() >= start.items.size() &&
         state.vessels.size() == start.vessels.size() && state.buildings.size() == start.buildings.size() &&
         for_each_faction(state.terms) && std::ranges::all_of(state.terms, for_each_faction) &&
         (state.order.empty() || for_each_faction(state.order)) && std::ranges::all_of(state.order, is_faction) &&
         is_below(state.card, fixed.seats()) && (fixed.sacrifice || state.ritual.turns == 0) &&
         std::ranges::all_of(state.vessels, is_faction, &Vessel::side) &&
         std::ranges::all_of(state.figures, [&](const Figure& figure) { return is_sound(fixed, state, figure); }) &&
         std::ranges::all_of(state.items, [&](const Item& item) { return is_sound(state, item); });
}

}  // namespace grapeshot::morvalistan
