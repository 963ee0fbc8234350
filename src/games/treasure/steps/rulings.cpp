// T19, I31: the referee's rulings, which keep a unit together as any move does.
#include "games/treasure/measure/forming.hpp"
#include "games/treasure/steps/actions.hpp"

namespace grapeshot::treasure {
namespace {

constexpr int most_models = 12;

bool anywhere(Point /*at*/) { return true; }

/// Where all the unit's models stand once this one has been put at the place: the others stay if they can.
std::optional<Points> places_after_move(const Situation& now, FigureId id, Point to) {
  const GroupId unit = now[id].unit;
  const auto nth = std::ranges::find(now[unit].models, id) - now[unit].models.begin();
  Points places = now.places_of(unit);
  places[nth] = to;
  if (!now.is_aboard(unit) && is_together(now, places)) return places;
  Crowd crowd = crowd_without(now, unit);
  if (now.is_aboard(unit)) {
    for (const FigureId model : now[unit].models) crowd.add(now.piece_of(model, now[model].base()));
  }
  auto gathered = form_up(now, crowd, unit, to, now[unit].strength(), anywhere, {to});
  if (gathered) std::swap(gathered->front(), (*gathered)[nth]);
  return gathered;
}

/// The free place nearest to `to` for one more model of the unit.
std::optional<Point> free_place(const Situation& now, GroupId unit, FigureId id, Point to) {
  return crowd_round(now, unit).free_spot({id, now.team(now[unit].side), {to}});
}

std::optional<Point> place_for_newcomer(const Situation& now, GroupId unit, Point to) {
  if (now.is_aboard(unit)) {
    const auto seats = empty_seats(now);
    return seats.empty() ? std::nullopt : std::optional{on_table(now.boat().hull, seats.front())};
  }
  Points places = now.places_of(unit);
  const Point centre = now.centre_of(unit);
  const Length farthest = now.distances().together + (Base{}.radius * 2);
  for (Length out = std::min(distance(centre, to), farthest); out >= 0_in; out -= Base{}.radius) {
    const auto spot = free_place(now, unit, nobody, out == distance(centre, to) ? to : toward(centre, to, out));
    if (!spot) continue;
    places.resize(now[unit].strength());
    places.push_back(*spot);
    if (is_together(now, places)) return spot;
  }
  return std::nullopt;
}

class TreasureReferee final : public Referee<Play> {
  bool is_hurt(const Situation& now, FigureId id) const override { return now[now[id].unit].fatigue > 0; }
  Result<> check_reload(const Situation& /*now*/, FigureId /*id*/) const override { return {}; }

  Result<Point> place_for(const Situation& now, const Ruling& ruling) const override {
    const FigureId id = ruling.figure.value();
    const GroupId unit = now[id].unit;
    if (ruling.kind == RulingKind::move) {
      // One who leaves the longboat must not be left in his own seat.
      const auto place = free_place(now, unit, now[id].berth ? nobody : id, ruling.to.value());
      if (place && places_after_move(now, id, *place)) return *place;
      return refuse("There is no room for that unit there.", "I31");
    }
    if (now[unit].strength() >= most_models) return refuse("That unit is as large as a unit can be.", "I31");
    if (const auto place = place_for_newcomer(now, unit, ruling.to.value())) return *place;
    return refuse("There is no room for another model with that unit.", "I31");
  }

  void move(Play& play, FigureId id, Point to) const override {
    const GroupId unit = play[id].unit;
    const Points places = places_after_move(play, id, to).value();
    for (std::size_t i = 0; i < places.size(); ++i) {
      play.edit(play[unit].models[i]) = {play[unit].side, unit, places[i], true};
    }
  }

  void add(Play& play, FigureId model, Point at) const override {
    const GroupId unit = play[model].unit;
    const auto berth = play.is_aboard(unit) ? std::optional{empty_seats(play).front()} : std::nullopt;
    play.edit(unit).models.emplace_back(play.state.figures.size());
    play.live.figures.push_back({play[unit].side, unit, at, true, berth});
  }

  void remove(Play& play, FigureId id) const override { remove_models(play, play[id].unit, {id}, by_the_referee); }
  void heal(Play& play, FigureId id) const override { play.edit(play[id].unit).fatigue = 0; }

  void reload(Play& play, FigureId id) const override {
    play.edit(play[id].unit).reloads = 0;
    if (play.is_aboard(play[id].unit)) play.live.boat.value().reloads = 0;
  }

  void after(Play& play, FigureId id) const override {
    if (play[play[id].unit].on_table()) check_position(play, play[id].unit);
  }
};

}  // namespace

const Referee<Play>& referee() {
  static const TreasureReferee one;
  return one;
}

}  // namespace grapeshot::treasure
