#include "games/ashore/measure/aiming.hpp"

#include <algorithm>

#include "games/ashore/measure/contact.hpp"

namespace grapeshot::ashore {
namespace {

bool in_range(const Situation& now, FigureId shooter, Weapon weapon, FigureId target) {
  return within(now[shooter].base(), now[target].base(), now.tables().weapons[weapon].long_range);
}

/// The nearest in range whose base passes the test. Of those equally near, it is the first (T8).
template <class Test>
std::optional<FigureId> nearest_within(const Situation& now, const Base& from, Length range, const FigureIds& figures,
                                       const Test& test) {
  std::optional<FigureId> nearest;
  for (const FigureId id : figures) {
    const Base base = now[id].base();
    if (!within(from, base, range) || !test(base)) continue;
    nearest = id;
    const Length away = gap(from, base);
    if (away == 0_in) break;
    range = away - Length::from_thou(1);
  }
  return nearest;
}

std::optional<AimedShot> aim_one(const Situation& now, FigureId shooter, Weapon weapon, const Volley& volley) {
  const Base from = now[shooter].base();
  const Length range = now.tables().weapons[weapon].long_range;
  const auto is_seen = [&](const Base& base) { return now.terrain().sees(from, base); };
  // Sight costs more than range, and the nearest of all is most often in sight.
  auto target = nearest_within(now, from, range, volley.exposed, [](const Base& /*base*/) { return true; });
  if (target && !is_seen(now[*target].base())) target = nearest_within(now, from, range, volley.exposed, is_seen);
  if (!target) return std::nullopt;
  const auto character = now[volley.target].character;
  const bool character_exposed = character == target || (character && among(volley.exposed, *character) &&
                                                         in_range_and_sight(now, shooter, weapon, *character));
  return AimedShot{
      shooter, *target, {weapon, now.gap_between(shooter, *target), character_exposed, now.bonus_of(shooter)}};
}

/// A8: those of one side who may shoot or be shot at. At point-blank range, the contacts made by this card's charges do
/// not count.
FigureIds exposed(const Situation& now, FigureIds mates, bool point_blank) {
  const auto is_caught = [&](FigureId id) { return point_blank && now[id].card.caught; };
  const FigureIds engaged = those_engaged(now, mates);
  if (!engaged.empty()) std::erase_if(mates, [&](FigureId id) { return !is_caught(id) && among(engaged, id); });
  return mates;
}

}  // namespace

std::optional<Weapon> weapon_in_hand(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  if (figure.weapon) {
    const int carried = now.tables().weapons[*figure.weapon].carried;
    if (carried == 0 || figure.used < carried) return figure.weapon;
  }
  return now.options().bottles ? std::optional{Weapon::thrown} : std::nullopt;
}

Loading loading_of(const Situation& now, FigureId id) {
  const auto weapon = weapon_in_hand(now, id);
  return weapon ? now.tables().weapons[*weapon].loading : Loading::none;
}

bool is_empty(const Situation& now, FigureId id) { return !now[id].loaded && loading_of(now, id) != Loading::none; }

bool in_range_and_sight(const Situation& now, FigureId shooter, Weapon weapon, FigureId target) {
  return now.measure().allows([&] {
    return in_range(now, shooter, weapon, target) && now.terrain().sees(now[shooter].base(), now[target].base());
  });
}

FigureIds Volley::shooters() const {
  FigureIds ids;
  ids.reserve(shots.size());
  for (const AimedShot& aimed : shots) ids.push_back(aimed.shooter);
  return ids;
}

Volley aim(const Situation& now, const FigureIds& shooters, CrewId target, bool point_blank) {
  Volley volley{.target = target};
  if (shooters.empty()) return volley;
  const FigureIds members = now.members(target);
  bool is_in_range = false;
  for (const FigureId shooter : shooters) {
    const auto weapon = weapon_in_hand(now, shooter);
    // Most crews on a large table are far out of range, and finding who is exposed costs more than this.
    if (!weapon || std::ranges::none_of(members, [&](FigureId id) { return in_range(now, shooter, *weapon, id); })) {
      continue;
    }
    if (!std::exchange(is_in_range, true)) {
      volley.shots.reserve(shooters.size());
      volley.exposed = exposed(now, members, point_blank);
    }
    if (const auto aimed = aim_one(now, shooter, *weapon, volley)) volley.shots.push_back(*aimed);
  }
  return volley;
}

FigureIds ready_to_answer(const Situation& now, CrewId crew) {
  return those(now.members_up(crew),
               [&](FigureId id) { return weapon_in_hand(now, id) && !is_empty(now, id) && !now.is_laden(id); });
}

Volley aim_answer(const Situation& now, FigureIds ready, CrewId target, bool point_blank) {
  return aim(now, exposed(now, std::move(ready), point_blank), target, point_blank);
}

std::vector<CrewId> crews_to_aim_at(const Situation& now, const FigureIds& shooters) {
  Length range;
  for (const FigureId id : shooters) {
    if (const auto weapon = weapon_in_hand(now, id)) range = std::max(range, now.tables().weapons[*weapon].long_range);
  }
  return enemy_crews_near(now, shooters, range);
}

FigureIds shot_targets(const Situation& now, const FigureIds& shooters) {
  FigureIds all;
  for (const CrewId crew : crews_to_aim_at(now, shooters)) {
    const Volley volley = aim(now, shooters, crew);
    if (!volley.shots.empty()) all.insert(all.end(), volley.exposed.begin(), volley.exposed.end());
  }
  return all;
}

}  // namespace grapeshot::ashore
