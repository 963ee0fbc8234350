#include "kit/boats.hpp"

#include <algorithm>

#include "driver/situation.hpp"

namespace grapeshot {

Hull rowing_boat(int seats, const Pose& pose) {
  constexpr Length beam = 2.1_in;
  constexpr Length thwart_spacing = 1.01_in;
  constexpr Length bow_length = 1.2_in;
  return {pose.at, pose.heading, (thwart_spacing * ((seats + 1) / 2)) + bow_length, beam, HullKind::boat};
}

std::vector<DeckPlace> seats_in(const Hull& hull) {
  std::vector<DeckPlace> seats = deck_places(hull, Base{}.radius);
  std::ranges::reverse(seats);
  return seats;
}

std::vector<DeckPlace> seats_in(const Hull& hull, int most) {
  std::vector<DeckPlace> seats = deck_places(hull, Base{}.radius);
  seats.resize(most);
  std::ranges::reverse(seats);
  return seats;
}

DeckPlace seat_nearest(const Hull& hull, const std::vector<DeckPlace>& seats, Point to) {
  return std::ranges::min(seats, {}, [&](DeckPlace seat) { return squared_distance(on_table(hull, seat), to); });
}

bool has_room(const Hull& hull, const std::vector<DeckPlace>& seats, std::span<const Base> outsiders) {
  return std::ranges::none_of(seats, [&](DeckPlace seat) {
    const Base sitter{on_table(hull, seat)};
    return std::ranges::any_of(outsiders, [&](const Base& base) { return overlap(base, sitter); });
  });
}

void add_bather(std::vector<Hull>& obstacles, const Hull& boat, const Base& bather) {
  const Hull round{bather.centre, 0, bather.radius * 2, bather.radius * 2};
  if (gap(boat, round) > 0_in) obstacles.push_back(round);
}

Rowing rowing_toward(const Waters& waters, const Hull& boat, std::span<const Hull> obstacles, Point to,
                     Length allowance, const std::function<bool(const Hull&)>& may_lie) {
  std::vector<Hull> course = row_toward(waters, boat, obstacles, to, allowance).course;
  while (course.size() > 1 && !may_lie(course.back())) course.pop_back();
  return {poses_of(course), length_of(course, allowance)};
}

std::vector<Points> reach_by_water(const Waters& waters, const Hull& boat, Length allowance) {
  const Crowd afloat{waters.for_a(boat.kind), {{.base = {boat.centre, boat.beam / 3}}}};
  const Mover mover{.allowance = allowance};
  return reach_of(afloat, {&mover, 1});
}

Route land_and_walk(Crowd& crowd, Mover mover, Point seat, Point ashore, Length step, Point to) {
  step = std::min(step, mover.allowance);
  mover.allowance -= step;
  crowd.place(mover.id, ashore);
  Route route = std::move(move_group(crowd, {&mover, 1}, to).front());
  route.points.insert(route.points.begin(), seat);
  route.length += step;
  route.cost += step;
  return route;
}

}  // namespace grapeshot
