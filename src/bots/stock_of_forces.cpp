#include <algorithm>

#include "bots/stock.hpp"
#include "bots/stock_entries.hpp"

namespace grapeshot {
namespace {

/// A force farther off than this is no help and no threat for now.
constexpr Length supporting_range = 18_in;
constexpr Length firing_range = 24_in;
constexpr Length far_astray = 12_in;

struct Body {
  SideId side;
  std::int64_t size = 0;
  std::int64_t x = 0, y = 0;  ///< Sums, in thousandths of an inch.
  Point at;
  std::optional<Point> threat;  ///< The nearest enemy force, if it could fire on this one.
};

/// By force.
std::vector<Body> bodies_of(const Position& now) {
  std::vector<Body> bodies;
  for (const CountedFigure& figure : now.census.figures) {
    if (!can_fight(figure) || !figure.force) continue;
    bodies.resize(std::max(bodies.size(), figure.force->index() + 1));
    Body& body = bodies[figure.force->index()];
    body.side = figure.side;
    ++body.size;
    body.x += figure.base.centre.x.thou();
    body.y += figure.base.centre.y.thou();
  }
  for (Body& body : bodies) {
    if (body.size > 0) body.at = {Length::from_thou(body.x / body.size), Length::from_thou(body.y / body.size)};
  }
  return bodies;
}

void enter_odds(const planning::Survey& survey, const std::vector<Body>& bodies, Body& body, planning::Ledger& ledger) {
  std::int64_t friends = 0;  // Its own figures among them.
  std::int64_t enemies = 0;
  Length nearest = firing_range;
  for (const Body& other : bodies) {
    if (other.size == 0 || !within({body.at, 0_in}, {other.at, 0_in}, firing_range)) continue;
    const Length apart = distance(body.at, other.at);
    const bool is_friend = survey.fight_together(other.side, body.side);
    (is_friend ? friends : enemies) += other.size * std::max(0_in, supporting_range - apart).thou();
    if (is_friend || apart > nearest) continue;
    nearest = apart;
    body.threat = other.at;
  }
  if (friends <= 0 || enemies <= 0) return;
  const std::int64_t lead = 40 * body.size * (friends - enemies) / (friends + enemies);
  ledger.add_figures("local_odds", body.side, lead * std::min(friends, enemies) / friends);
}

}  // namespace

void enter_forces(const planning::Survey& survey, planning::Ledger& ledger) {
  const Position& now = survey.now;
  std::vector<Body> bodies = bodies_of(now);
  for (Body& body : bodies) {
    if (body.size > 0) enter_odds(survey, bodies, body, ledger);
  }
  for (const CountedFigure& figure : now.census.figures) {
    if (!can_fight(figure)) continue;
    ledger.add_figures(fighters, figure.side, 100);
    if (figure.leader) ledger.add_figures("leaders", figure.side, 100);
    if (!figure.force || figure.aboard) continue;
    const Body& body = bodies[figure.force->index()];
    ledger.add_figures("scattered", figure.side,
                       -20 * std::min(far_astray, distance(body.at, figure.base.centre)).thou() / far_astray.thou());
    if (body.threat && now.terrain.in_cover(figure.base, *body.threat)) ledger.add_figures("in_cover", figure.side, 10);
  }
}

}  // namespace grapeshot
