#include "bots/appraisal.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "base/codec.hpp"
#include "base/documents.hpp"
#include "rules/wording.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

/// A weight has two values: one for the first round, and one for the last.
using Weight = std::array<int, 2>;

struct BadgeWeight {
  BadgeIcon icon;
  Weight weight{};
};

struct Valuation {
  Weight point{};
  Weight figure{};     ///< For each figure that is on its feet.
  Weight leader{};     ///< Added to `figure` for a leader.
  Weight holding{};    ///< For each objective's area in which the side has the most figures.
  Weight near_area{};  ///< For a figure near such an area. It falls to nothing at a `long_way`.
  Weight in_area{};    ///< Added to `near_area` for a figure that is inside.
  Weight load{};       ///< For each thing that the side carries. A large pile counts twice.
  Weight way_to_go{};  ///< For each `long_way` from that load to an area of the side's own, or else to an edge.
  /// For a group with no load that is near a free thing. It falls to nothing at twice a `long_way`.
  Weight near_thing{};
  Weight hull{};                    ///< For each hull point.
  Weight gun{};                     ///< For each gun, times its size.
  std::vector<BadgeWeight> badges;  ///< On a figure or a group, times its count.
};
GRAPESHOT_FIELDS(Valuation, point, figure, leader, holding, near_area, in_area, load, way_to_go, near_thing, hull, gun)

Valuation valuation_in(Value table) {
  const Value badges = member_of(table, "badges");
  drop_member(table, "badges");
  Valuation valuation = from_value<Valuation>(table).value();
  for (const auto& [name, weight] : members_in(badges)) {
    valuation.badges.push_back({BadgeIcon::from_stored(name).value(), from_value<Weight>(weight).value()});
  }
  return valuation;
}

constexpr std::int64_t long_way = (12_in).thou();

const Valuation& weights_of(const std::string& game) {
  static const auto by_game = [] {
    std::map<std::string, Valuation> read;
    const Value file = shipped_toml("bots/veteran.toml");
    for (const auto& [name, table] : *file.as<Value::Object>()) read[name] = valuation_in(table);
    return read;
  }();
  return by_game.at(by_game.contains(game) ? game : "default");
}

/// Adds up the worth of what each side has. The unit is a ten-thousandth of the log-odds that the side wins.
class Appraiser {
 public:
  Appraiser(const Scene& scene, const Board& board)
      : scene_{&scene}, board_{&board}, weights_{&weights_of(board.game)}, worths_(board.sides.size()) {}

  std::vector<std::int64_t> worths() && {
    for (std::size_t side = 0; side < worths_.size(); ++side)
      add(SideId{side}, weights_->point, scene_->scores[side].points);
    add_forces();
    for (const AreaLook& area : board_->areas) add_area(area);
    for (const GroupLook& group : scene_->groups) add_mission(group);
    for (const VesselLook& vessel : scene_->vessels) add_vessel(vessel);
    return std::move(worths_);
  }

 private:
  static std::int64_t nearness(Point from, Point to) {
    return std::max<std::int64_t>(0, long_way - distance(from, to).thou());
  }

  void add(SideId side, Weight weight, std::int64_t times = 1, std::int64_t parts = 1) {
    if (side.index() >= worths_.size()) return;
    const std::int64_t gone = scene_->round - 1;
    const std::int64_t all = std::max(1, scene_->rounds - 1);
    worths_[side.index()] += 100 * times * ((weight[0] * (all - gone)) + (weight[1] * gone)) / (all * parts);
  }

  void add_badges(SideId side, const std::vector<Badge>& badges) {
    for (const Badge& badge : badges) {
      const auto weighed = std::ranges::find(weights_->badges, badge.icon, &BadgeWeight::icon);
      if (weighed != weights_->badges.end()) add(side, weighed->weight, badge.count.value_or(1));
    }
  }

  void add_forces() {
    for (const FigureLook& figure : scene_->figures) {
      if (figure.fallen) continue;
      add(figure.side, weights_->figure);
      if (figure.leader) add(figure.side, weights_->leader);
      add_badges(figure.side, figure.badges);
    }
    for (const GroupLook& group : scene_->groups) add_badges(group.side, group.badges);
  }

  /// Where there are things to carry, an area of one side's own is taken to be where they go, and not ground to hold.
  void add_area(const AreaLook& area) {
    if (area.side && !scene_->things.empty()) return;
    std::vector<int> inside(worths_.size());
    for (const FigureLook& figure : scene_->figures) {
      if (figure.fallen || figure.side.index() >= inside.size()) continue;
      const Point nearest = nearest_in(area.points, figure.at);
      inside[figure.side.index()] += static_cast<int>(nearest == figure.at);
      if (area.side && area.side != figure.side) continue;
      add(figure.side, weights_->near_area, nearness(figure.at, nearest), long_way);
      if (nearest == figure.at) add(figure.side, weights_->in_area);
    }
    const auto most = std::ranges::max_element(inside);
    const SideId holder{most - inside.begin()};
    if (std::ranges::count(inside, *most) == 1 && area.side.value_or(holder) == holder) add(holder, weights_->holding);
  }

  void add_mission(const GroupLook& group) {
    std::int64_t nearest = 0;
    bool laden = false;
    for (const FigureLook& figure : scene_->figures) {
      if (figure.group != group.id || figure.fallen) continue;
      for (const ThingLook& thing : scene_->things) {
        if (!thing.bearer) nearest = std::max(nearest, (2 * long_way) - distance(figure.at, thing.at).thou());
        if (thing.bearer != figure.id) continue;
        add_load(figure, thing.shape == ThingShape::large_pile ? 2 : 1);
        laden = true;
      }
    }
    if (!laden) add(group.side, weights_->near_thing, nearest, 2 * long_way);
  }

  void add_load(const FigureLook& bearer, int size) {
    const auto [x, y] = bearer.at;
    const Length to_edge = std::min({x, y, board_->table.width - x, board_->table.depth - y});
    std::optional<Length> to_area;
    for (const AreaLook& area : board_->areas) {
      const Length way = distance(bearer.at, nearest_in(area.points, bearer.at));
      if (area.side == bearer.side) to_area = std::min(way, to_area.value_or(way));
    }
    add(bearer.side, weights_->load, size);
    add(bearer.side, weights_->way_to_go, size * to_area.value_or(to_edge).thou(), long_way);
  }

  void add_vessel(const VesselLook& vessel) {
    if (!vessel.side || vessel.sinking) return;
    add(*vessel.side, weights_->hull, vessel.hull);
    for (const GunLook& gun : vessel.guns) add(*vessel.side, weights_->gun, gun.lost ? 0 : gun.size);
  }

  const Scene* scene_;
  const Board* board_;
  const Valuation* weights_;
  std::vector<std::int64_t> worths_;
};

/// How far the worth of the side's team is above the mean of the other teams'.
std::int64_t lead_of(SideId side, const std::vector<std::int64_t>& worths, const SideIds& teams) {
  std::int64_t own = 0;
  std::int64_t others = 0;
  std::int64_t rivals = 0;
  for (std::size_t i = 0; i < worths.size(); ++i) {
    const bool is_own = teams[i] == teams[side.index()];
    (is_own ? own : others) += worths[i];
    if (!is_own && teams[i].index() == i) ++rivals;
  }
  return own - (others / std::max<std::int64_t>(1, rivals));
}

}  // namespace

std::int64_t appraise(const Game& game, const Board& board, SideId side) {
  const Scene scene = game.scene();
  std::vector<std::int64_t> worths;
  if (const auto outcome = game.outcome()) {
    // The margin still counts for a little, or it would stop trying once the result seemed settled.
    constexpr std::int64_t victory = 60'000;
    for (const Score& score : outcome->scores)
      worths.push_back(std::int64_t{100} * weights_of(board.game).point[1] * score.points);
    if (!outcome->winners.empty()) worths[outcome->winners.front().index()] += victory;
  } else {
    worths = Appraiser{scene, board}.worths();
  }
  // The result flattens out as a chance of winning does: the farther ahead a side is, the less a gain adds.
  constexpr std::int64_t halfway = 30'000;
  const std::int64_t lead = lead_of(side, worths, teams_of(board.sides));
  return sure_win * lead / (halfway + std::abs(lead));
}

}  // namespace grapeshot
