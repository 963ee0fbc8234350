#include "games/treasure/measure/aiming.hpp"

namespace grapeshot::treasure {

Ground ground_of(const Situation& now, GroupId target, Point from) {
  if (now.is_aboard(target)) return Ground::cover;
  if (now.is_wading(target)) return Ground::water;
  const auto covered = std::ranges::count_if(now[target].models,
                                             [&](FigureId id) { return now.terrain().in_cover(now[id].base(), from); });
  return 2 * covered >= now[target].strength() ? Ground::cover : Ground::open;
}

std::optional<WhyNot> why_not_fire(const Situation& now, GroupId unit, Firing firing) {
  const Unit& firers = now[unit];
  const Weapon weapon = now.profile(unit).weapon;
  if (firers.is_shaken()) return WhyNot{"are shaken, and can only rally", "I12"};
  if (firing == Firing::swivel) {
    if (!now.is_aboard(unit)) return WhyNot{"are not in the longboat", "I14"};
    if (now.boat().reloads > 0) return WhyNot{"must reload the swivel first", "I14"};
  } else {
    if (firers.reloads >= most_reloads) return WhyNot{"must reload first", "I9"};
    if (firing == Firing::half && weapon == Weapon::bow) return WhyNot{"have bows, and nothing to hold back", "I9"};
    if ((firing == Firing::half || firers.reloads > 0) && firers.strength() < 2) {
      return WhyNot{"are too few to fire by halves", "I9"};
    }
    if (weapon == Weapon::musket && now.is_wading(unit)) return WhyNot{"cannot fire muskets in the water", "I15"};
  }
  if (now.is_engaged(unit)) return WhyNot{"are engaged, and cannot shoot", "I8"};
  return std::nullopt;
}

Volley volley_of(const Situation& now, GroupId unit, GroupId target, Firing firing, Sighting sighting) {
  Volley volley{target, std::move(sighting.seeing)};
  const bool swivel = firing == Firing::swivel;
  const bool by_halves = !swivel && (firing == Firing::half || now[unit].reloads > 0);
  const std::size_t most = now[unit].models.size() / (by_halves ? 2 : 1);
  volley.firers.resize(swivel ? 1 : std::min(volley.firers.size(), most));
  volley.shot = {now[unit].troops, static_cast<int>(volley.firers.size()),
                 sighting.range,   now[target].troops,
                 sighting.ground,  swivel};
  volley.attack =
      with_bonus(shooting(now.options(), now.tables(), volley.shot, now[target].strength()), now.bonus_of(unit));
  if (weapon_of(now.tables(), volley.shot) != Weapon::bow) volley.reloads = by_halves ? 1 : most_reloads;
  return volley;
}

tl::expected<Volley, WhyNot> aim(const Situation& now, GroupId unit, GroupId target, Firing firing) {
  const Shot shot{now[unit].troops,   1,  now.range_between(unit, target),
                  now[target].troops, {}, firing == Firing::swivel};
  if (shot.range > now.tables().ranges[weapon_of(now.tables(), shot)])
    return tl::unexpected{WhyNot{"are out of range", "I8"}};
  if (!shooting(now.options(), now.tables(), shot, 1).can_hit())
    return tl::unexpected{WhyNot{"would need 11 or more to hit", "I8"}};
  if (now.is_engaged(target)) return tl::unexpected{WhyNot{"cannot shoot into a fight", "I8"}};
  FigureIds seeing = those(now[unit].models, [&](FigureId id) {
    return std::ranges::any_of(now[target].models,
                               [&](FigureId other) { return now.terrain().sees(now[id].base(), now[other].base()); });
  });
  if (seeing.empty()) return tl::unexpected{WhyNot{"cannot see them", "I8"}};
  return volley_of(now, unit, target, firing,
                   {shot.range, ground_of(now, target, now.centre_of(unit)), std::move(seeing)});
}

std::optional<Volley> volley_at(const Situation& now, GroupId unit, GroupId target, Firing firing) {
  if (why_not_fire(now, unit, firing)) return std::nullopt;
  auto volley = aim(now, unit, target, firing);
  return volley ? std::optional{std::move(*volley)} : std::nullopt;
}

Length longest_shot(const Situation& now, GroupId unit, bool swivel) {
  const Shot shot{.unit = now[unit].troops, .models = 1, .swivel = swivel};
  const int needs = shooting(now.options(), now.tables(), shot, 1).needs;
  return std::min(now.tables().ranges[weapon_of(now.tables(), shot)],
                  now.distances().range_step * (die_sides + 1 - needs));
}

bool has_a_shot(const Situation& now, GroupId unit) {
  return std::ranges::any_of(now.enemies_of(unit),
                             [&](GroupId enemy) { return volley_at(now, unit, enemy).has_value(); });
}

std::string_view shelter_from(const Situation& now, const Volley& volley) {
  return now.is_aboard(volley.target) ? "boat" : name_of(volley.shot.ground);
}

Attack blows_at(const Situation& now, GroupId unit, GroupId target) {
  return with_bonus(
      fighting(now.tables(), now[unit].troops, now[unit].strength(), now[target].troops, now[target].strength()),
      now.bonus_of(unit));
}

}  // namespace grapeshot::treasure
