#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "generator/design.hpp"

namespace grapeshot::generator {
namespace {

constexpr int points_a_figure = 3;

enum class MissionKind : std::uint8_t { hold, raid, escort, break_through, rescue };

/// Its points are in proportion to the forces, so that a battle turns on both the mission and the losses.
class MissionWriter {
 public:
  MissionWriter(Design& design, int figures, Picker& pick)
      : stock_{*design.stock},
        field_{design.field},
        setup_{design.setup},
        pick_{pick},
        figures_{figures},
        place_{pick.any_of(stock_.places)} {}

  void write() {
    const bool is_alike_for_all = setup_.sides.size() > 2 || field_.begins_afloat;
    switch (static_cast<MissionKind>(pick_.between(0, is_alike_for_all ? 1 : 4))) {
      case MissionKind::hold:
        hold();
        break;
      case MissionKind::raid:
        raid();
        break;
      case MissionKind::escort:
        escort();
        break;
      case MissionKind::break_through:
        break_through();
        break;
      case MissionKind::rescue:
        rescue();
        break;
    }
    if (!stock_.scores_losses) setup_.objectives.push_back({.points = 1, .leader_points = 2});
    for (std::size_t i = 0; i < field_.spots.size(); ++i)
      setup_.things.push_back({fmt::format("marker {}", i + 1), field_.spots[i]});
  }

 private:
  const std::string& side(std::size_t index) const { return setup_.sides[index].name; }

  std::string add_area(std::string name, Point at, Length width, Length depth) {
    Points corners = oblong(at, width, depth);
    for (Point& corner : corners) corner = nearest_on(setup_.table, corner);
    return setup_.areas.emplace_back(Area{std::move(name), std::move(corners)}).name;
  }

  std::string add_area(const Site& site) { return add_area(site.name, site.at, 7_in, 6_in); }

  std::string add_home(std::size_t index) {
    const std::string& name = side(index);
    return add_area(
        fmt::format("{}’{} {}", name, name.ends_with('s') ? "" : "s", field_.begins_afloat ? "anchorage" : "camp"),
        field_.homes[index], 9_in, 9_in);
  }

  /// No more than a side has forces for.
  std::vector<Site> sites_in_play() const {
    const auto& sites = field_.sites;
    if (setup_.sides.size() > 2 || pick_.one_in(3)) return {sites[0]};
    return figures_ > 2 * stock_.force_size ? std::vector{sites[0], sites[1], sites[2]}
                                            : std::vector{sites[1], sites[2]};
  }

  void hold() {
    const std::vector<Site> sites = sites_in_play();
    const int points = std::max(
        1, (figures_ * points_a_figure + (setup_.rounds / 2)) / setup_.rounds / static_cast<int>(sites.size()));
    std::vector<std::string> names;
    for (const Site& site : sites) {
      setup_.objectives.push_back({.kind = ObjectiveKind::hold,
                                   .points = points,
                                   .area = names.emplace_back(add_area(site)),
                                   .each_round = true});
    }
    setup_.title = "The Fight for " + place_;
    setup_.blurb = fmt::format("Whoever holds {} holds {}. Get there first, and stay.", listed(names), place_);
  }

  void raid() {
    const std::vector<Site> sites = sites_in_play();
    std::vector<std::string> loot = pick_.shuffled(stock_.loot);
    loot.resize(sites.size());
    for (std::size_t i = 0; i < sites.size(); ++i)
      setup_.things.push_back({loot[i], sites[i].at, pick_.any_of(std::array{Look::chest, Look::sack, Look::barrel})});
    for (std::size_t index = 0; index < setup_.sides.size(); ++index) {
      const std::string home = add_home(index);
      for (const std::string& thing : loot) {
        setup_.objectives.push_back({.kind = ObjectiveKind::carry,
                                     .points = figures_ * points_a_figure / (1 + static_cast<int>(loot.size())),
                                     .side = side(index),
                                     .area = home,
                                     .thing = thing});
      }
    }
    setup_.title = "The Raid on " + place_;
    setup_.blurb = fmt::format("Word has got round about {}, and nobody means to go home empty-handed.", listed(loot));
  }

  std::string add_person(Point at, const std::string& area) {
    std::string name = pick_.any_of(stock_.persons);
    setup_.things.push_back({name, at, Look::person, true});
    setup_.objectives.push_back(
        {.kind = ObjectiveKind::carry, .points = figures_ * 3 / 2, .side = side(0), .area = area, .thing = name});
    return name;
  }

  void defend(const std::string& area) {
    setup_.objectives.push_back({.kind = ObjectiveKind::hold, .points = figures_, .side = side(1), .area = area});
  }

  void escort() {
    const std::string goal = add_area(field_.sites[3]);
    const std::string person = add_person(tidied(toward(field_.homes[0], field_.sites[0].at, 3_in)), goal);
    defend(goal);
    setup_.title = "The Road to " + place_;
    setup_.blurb = capitalised(fmt::format("{} must see {} safely to {}. {} would rather nobody arrived.", side(0),
                                           person, goal, capitalised(side(1))));
  }

  void break_through() {
    setup_.objectives.push_back({.kind = ObjectiveKind::exit, .points = 3, .side = side(0), .edge = TableEdge::east});
    defend(add_area(field_.sites[3]));
    setup_.title = "Breakout at " + place_;
    setup_.blurb =
        capitalised(fmt::format("{} must get away to the east, and the only way is through {}.", side(0), side(1)));
  }

  void rescue() {
    const Site& site = field_.sites[0];
    const std::string person = add_person(site.at, add_home(0));
    defend(add_area(site));
    setup_.title = "The Rescue at " + place_;
    setup_.blurb = capitalised(fmt::format("{} is waiting at {}. {} must get there and back, with {} closing in.",
                                           person, site.name, capitalised(side(0)), side(1)));
  }

  const Stock& stock_;
  const Battlefield& field_;
  Setup& setup_;
  Picker& pick_;
  int figures_;
  std::string place_;
};

}  // namespace

void add_mission(Design& design, int figures, Picker& pick) { MissionWriter{design, figures, pick}.write(); }

}  // namespace grapeshot::generator
