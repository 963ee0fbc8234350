#include "table/last_plan.hpp"

#include <algorithm>
#include <array>

#include "table/chart.hpp"

namespace grapeshot::geometry {
namespace {

constexpr std::size_t plans_kept = 32;

struct LastPlan {
  std::uint64_t chart = 0;
  std::vector<Piece> pieces;
  std::vector<Mover> movers;
  FigureIds targets;
  Point to;
  std::optional<Tether> tether;
  std::vector<Route> routes;

  bool is_for(const PlanAsked& asked) const {
    const auto same_piece = [](const Piece& a, const Piece& b) {
      return a.id == b.id && a.side == b.side && a.base.centre == b.base.centre && a.base.radius == b.base.radius;
    };
    const auto same_mover = [](const Mover& a, const Mover& b) {
      return a.id == b.id && a.allowance == b.allowance && a.gait == b.gait;
    };
    const bool same_tether = tether && asked.tether
                                 ? tether->anchor == asked.tether->anchor && tether->length == asked.tether->length
                                 : !tether && !asked.tether;
    return to == asked.to && chart == asked.crowd.terrain().chart().serial() && same_tether &&
           std::ranges::equal(targets, asked.targets) && std::ranges::equal(movers, asked.movers, same_mover) &&
           std::ranges::equal(pieces, asked.crowd.pieces(), same_piece);
  }
};

}  // namespace

std::vector<Route> planned_once(const PlanAsked& asked, const std::function<std::vector<Route>()>& plan) {
  // It is thread_local so that it needs no lock. It holds all of its inputs, so it affects only speed.
  thread_local std::array<LastPlan, plans_kept> plans;
  // Those who land are planned one by one, so each figure has a place for its own.
  LastPlan& last = plans.at(asked.movers.front().id.index() % plans_kept);
  if (last.is_for(asked)) return last.routes;
  std::vector<Route> routes = plan();
  last.chart = asked.crowd.terrain().chart().serial();
  last.pieces = asked.crowd.pieces();
  last.movers.assign(asked.movers.begin(), asked.movers.end());
  last.targets.assign(asked.targets.begin(), asked.targets.end());
  last.to = asked.to;
  last.tether = asked.tether;
  last.routes = routes;
  return routes;
}

}  // namespace grapeshot::geometry
