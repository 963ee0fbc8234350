#include "base/text.hpp"
#include "games/treasure/measure/forming.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/actions.hpp"

namespace grapeshot::treasure {

void bring_on(Play& play, GroupId unit) {
  set_down(play.live, unit, Points(static_cast<std::size_t>(play.tables().unit_models)));
  put_on(play, unit, Ground::open);
}

Prompt ComeBack::prompt(const Situation& now, SideId /*side*/) const {
  return {
      .text = capitalised(now.name(unit)) + " come back at full strength. Pick a spot near the edge where they arrive.",
      .offers = {{.verb = verb::enter,
                  .label = "Come back",
                  .hint = "They arrive at the nearest place on that edge that is clear of enemies.",
                  .clause = "I21",
                  .aim = Aim::ground}}};
}

Result<Points> ComeBack::plan(const Situation& now, const Order& order) const {
  if (order.verb != verb::enter) return refuse("Choose the edge where the unit comes back.", "I21");
  return now.place_on_table(order.to).map(
      [&](Point near) { return returning_places(now, unit, near).value_or(Points{}); });
}

void ComeBack::answer(Play& play, const Points& places) const {
  set_down(play.live, unit, places);
  play.journal.add(Returned{play[unit].side, unit, places});
}

Preview ComeBack::preview(const Situation& now, const Points& places) const {
  if (places.empty()) return {.summary = "There is no room on that edge, so they would wait another round"};
  Preview preview{.summary = summary_of(now, unit, "come back here")};
  for (std::size_t i = 0; i < now.state.figures.size() && preview.ghosts.size() < places.size(); ++i) {
    if (now.state.figures[i].unit == unit) preview.ghosts.push_back({FigureId{i}, {places[preview.ghosts.size()]}});
  }
  if (now.is_wet(places)) preview.notes.emplace_back("They will be in the water, and drown if they are shaken.");
  return preview;
}

std::vector<Reach> ComeBack::reach(const Situation& now, const Order& order) {
  if (order.verb != verb::enter) return {};
  const Layout& table = now.terrain().layout();
  const Length rim = now.distances().rim;
  const auto box = [](Point low, Point high) { return Points{low, {high.x, low.y}, high, {low.x, high.y}}; };
  const Point corner{table.width, table.depth};
  return {{"Any edge",
           {box({}, {table.width, rim}), box({}, {rim, table.depth}), box({table.width - rim, 0_in}, corner),
            box({0_in, table.depth - rim}, corner)}}};
}

void ComeBack::by_hand(Play& play) const {
  if (!applies(play)) return;
  bring_on(play, unit);
  play.journal.add(Returned{play[unit].side, unit, play.places_of(unit)});
  play.then(AskWhere{unit, Displacement::comes_back});
}

}  // namespace grapeshot::treasure
