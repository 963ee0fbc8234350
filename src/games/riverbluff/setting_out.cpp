#include <fmt/core.h>

#include "base/text.hpp"
#include "games/riverbluff/measure/decks.hpp"
#include "games/riverbluff/show/show.hpp"
#include "kit/names.hpp"
#include "kit/setting_out.hpp"
#include "rules/checks.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

constexpr Length rider_radius = 0.75_in;
// From the rail to a gun's middle, and from a battery's gun back to its gunner.
constexpr Length gun_inset = 0.3_in;
constexpr Length gunner_setback = 1.2_in;

/// The middle of the `index`th of `count` equal parts of a span.
Length spaced(Length from, Length to, std::size_t index, std::size_t count) {
  return from + (to - from) * static_cast<std::int64_t>((2 * index) + 1) / static_cast<std::int64_t>(2 * count);
}

GunMount mount_gun(GunKind gun, Mount mount, std::size_t index, std::size_t count, const Hull& hull, bool ashore) {
  const Length stern = -hull.length / 2;
  const Length shoulder = hull.length / 2 - hull.beam * 3 / 4;
  const Length rail = hull.beam / 2 - gun_inset;
  const Length along = spaced(stern + hull.beam / 4, shoulder, index, count);
  const Length across = spaced(-hull.beam / 2, hull.beam / 2, index, count);
  if (mount == Mount::port) return {gun, {along, -rail}, -quarter_turn};
  if (mount == Mount::starboard) return {gun, {along, rail}, quarter_turn};
  if (mount == Mount::stern) return {gun, {stern + gun_inset, across}, 2 * quarter_turn};
  return {gun, ashore ? DeckPlace{0_in, across} : DeckPlace{shoulder + hull.beam / 2, across / 3}, 0};
}

std::vector<GunMount> guns_of(const VesselSetup& setup, const Hull& hull) {
  const bool ashore = is_battery(setup.kind);
  EnumMap<Mount, std::vector<GunKind>> by_mount;
  for (const GunsSetup& row : setup.guns) {
    const Mount mount = row.mount.value_or(ashore || is_boat(setup.kind) ? Mount::bow : Mount::broadside);
    const auto add = [&](Mount to) { std::fill_n(std::back_inserter(by_mount[to]), row.count, row.kind); };
    add(mount == Mount::broadside ? Mount::port : mount);
    if (mount == Mount::broadside) add(Mount::starboard);
  }
  std::vector<GunMount> guns;
  for (const Mount mount : enum_values<Mount>) {
    const auto& kinds = by_mount[mount];
    for (std::size_t i = 0; i < kinds.size(); ++i)
      guns.push_back(mount_gun(kinds[i], mount, i, kinds.size(), hull, ashore));
  }
  return guns;
}

/// Adds vessels and crews to the first state one by one, each clear of those before it.
class ForcesBuilder {
 public:
  explicit ForcesBuilder(const ScenarioFile& file)
      : fixed_{file, Terrain{file.table}, Waters{file.table}, board_of(file)} {
    fixed_.start.progress = start_of(file);
    fixed_.start.stowage.resize(file.things.size());
  }

  Fixed take() {
    for (std::size_t i = 0; i < fixed_.file.crews.size(); ++i) hold_back(CrewId{i});
    fixed_.names = numbered(names_of_figures());
    return std::move(fixed_);
  }
  bool has_vessel(std::string_view name) const { return among(names_of(fixed_.builds), name); }

  Result<> add(const VesselSetup& setup) {
    const VesselRow& row = fixed_.file.tables.vessels[setup.kind];
    const Hull hull{setup.at, setup.heading, row.length, row.beam,
                    is_boat(setup.kind) ? HullKind::boat : HullKind::ship};
    VesselLayout build{setup.name, setup.kind, {}, guns_of(setup, hull)};
    if (is_battery(setup.kind)) {
      if (!fixed_.terrain.can_stand({setup.at})) return refuse("a battery stands on land; move it");
    } else if (floats(fixed_.waters, hull, setup.reserve == true ? std::vector<Hull>{} : now().hulls_but({}))) {
      build.places = deck_places(hull, Base{}.radius);
    } else {
      return refuse("this hull would be aground, off the table or foul of another; move it");
    }
    fixed_.start.vessels.push_back(
        {fixed_.file.side_named(setup.side), hull, row.hull, 0, std::vector<Gun>(build.guns.size())});
    if (setup.reserve == true) fixed_.start.vessels.back().condition = Condition::to_come;
    fixed_.builds.push_back(std::move(build));
    return {};
  }

  Result<> add(CrewId id, const CrewSetup& crew) {
    for (const FiguresSetup& row : crew.figures) {
      const std::string name = row.leader.value_or(capitalised(generic_name(crew.troops, crew.mounted)));
      for (int i = 0; i < row.count; ++i) {
        Figure figure{fixed_.file.side_named(crew.side), {}, crew.mounted ? rider_radius : Base{}.radius};
        if (auto placed = place(figure, crew, row.leader.has_value()); !placed) return placed;
        ++fixed_.board.sides[figure.side.index()].figures;
        fixed_.start.figures.push_back(figure);
        fixed_.profiles.push_back({name, id, crew.troops, row.weapons, row.leader.has_value(), crew.mounted});
      }
    }
    // Those who have a vessel keep their places on it until all its crews have one.
    if (crew.at) hold_back(id);
    return {};
  }

 private:
  /// T25
  void hold_back(CrewId crew) {
    if (!fixed_.file.lineup.is_reserve(crew)) return;
    for (std::size_t i = 0; i < fixed_.profiles.size(); ++i) {
      if (fixed_.profiles[i].crew == crew) fixed_.start.figures[i].away = Away::to_come;
    }
  }

  Situation now() const { return {{fixed_, fixed_.start, seats_}}; }

  std::vector<std::string> names_of_figures() const {
    std::vector<std::string> names(fixed_.profiles.size());
    std::ranges::transform(fixed_.profiles, names.begin(), &Profile::name);
    return names;
  }

  Result<> place(Figure& figure, const CrewSetup& crew, bool leader) const {
    if (crew.at) return place_ashore(figure, *crew.at);
    const VesselId id{std::ranges::find(fixed_.builds, *crew.vessel, &VesselLayout::name) - fixed_.builds.begin()};
    if (!now().is_battery(id)) return place_aboard(figure, id, leader);
    const auto& guns = now().build(id).guns;
    const GunMount& gun = guns[std::min(now().aboard(id).size(), guns.size() - 1)];
    return place_ashore(figure,
                        now().where(id, gun) - turned({gunner_setback, 0_in}, now()[id].hull.heading + gun.facing));
  }

  Result<> place_ashore(Figure& figure, Point centre) const {
    const Crowd nobody{fixed_.terrain, {}};
    if (auto room = check_room(nobody, {centre, figure.radius}); !room) return room;
    const auto place = place_in_ranks(now().crowd(), now().team(figure.side), {centre, figure.radius});
    if (!place) return refuse("there is no room for all these figures; move the crew to more open ground");
    figure.at = *place;
    const auto covers = [&](const Hull& hull) { return gap(hull, figure.base()) == 0_in; };
    if (std::ranges::any_of(now().hulls_but({}), covers))
      return refuse("a figure would be under a hull; move the crew");
    return {};
  }

  /// Leaders stand aft, and the rest gather amidships, leaving the guns in sight for as long as they can.
  Result<> place_aboard(Figure& figure, VesselId id, bool leader) const {
    const Situation start = now();
    const auto& places = start.build(id).places;
    const std::vector<DeckPosition> free = free_places(start, id);
    if (free.empty()) return refuse(fmt::format("{} has room for only {} figures", start.name(id), places.size()));
    figure.berth = std::ranges::min(free, {}, [&](DeckPosition berth) {
      const auto [forward, starboard] = places[berth.place];
      const auto covers = [&](const GunMount& gun) {
        return within({{forward, starboard}}, {{gun.place.forward, gun.place.starboard}, 0_in}, gun_inset / 2);
      };
      const Length aside = abs(starboard);
      const bool hides_a_gun = std::ranges::any_of(start.build(id).guns, covers);
      return leader ? std::tuple{hides_a_gun, forward, aside} : std::tuple{hides_a_gun, aside, abs(forward)};
    });
    figure.at = start.where(*figure.berth);
    return {};
  }

  Fixed fixed_;
  std::vector<Seat> seats_;
};

}  // namespace

Result<Fixed> set_out(const ScenarioFile& file) {
  ForcesBuilder builder{file};
  Checks checks;
  const auto note = [&](const Result<>& added, std::string field) {
    if (!added) checks.that(false, std::move(field), added.error().message);
  };
  for (std::size_t i = 0; i < file.vessels.size(); ++i) {
    note(builder.add(file.vessels[i]), fmt::format("vessels[{}].at", i));
  }
  for (std::size_t i = 0; i < file.crews.size(); ++i) {
    const CrewSetup& crew = file.crews[i];
    if (crew.vessel && !builder.has_vessel(*crew.vessel)) continue;
    note(builder.add(CrewId{i}, crew), fmt::format("crews[{}].{}", i, crew.at ? "at" : "vessel"));
  }
  return checks.result().map([&] { return builder.take(); });
}

}  // namespace grapeshot::riverbluff
