#include "bots/directives.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "bots/planning/assignments.hpp"
#include "bots/planning/ledger.hpp"
#include "table/polygon.hpp"

namespace grapeshot {
namespace {

constexpr std::size_t objectives_tried = 3;
constexpr std::size_t hunts_tried = 2;
constexpr Length worth_backing_away_from = 24_in;

/// The band that has the order's figures or its vessel, or else the one whose turn it is, or else the largest.
const planning::Band* band_for(const planning::Survey& survey, const planning::Plan& plan, const Order& order) {
  const auto rank = [&](const planning::Band& band) {
    const bool acts = std::ranges::any_of(band.parties, [&](const planning::Party& party) {
      return order.figures.empty() ? order.vessel && party.deck == order.vessel
                                   : among(party.figures, order.figures.front());
    });
    return std::tuple{band.side == order.side, acts, band.force == survey.abilities.only, band.size};
  };
  const auto best = std::ranges::max_element(plan.bands, {}, rank);
  return best != plan.bands.end() && best->side == order.side ? &*best : nullptr;
}

/// The best objectives, and then the nearest enemies.
std::vector<planning::Subject> subjects_for(std::vector<planning::Task> tasks, Point from) {
  const auto is_a_hunt = [](const planning::Task& task) { return task.duty == planning::Duty::hunt; };
  std::ranges::stable_sort(tasks, {}, [&](const planning::Task& task) {
    return is_a_hunt(task) ? squared_distance(from, task.at) : -std::int64_t{task.worth + (3 * task.worth_a_round)};
  });
  std::vector<planning::Subject> subjects;
  std::size_t hunts = 0;
  for (const planning::Task& task : tasks) {
    if (task.subject && (is_a_hunt(task) ? hunts++ < hunts_tried : subjects.size() < objectives_tried))
      subjects.push_back(*task.subject);
  }
  return subjects;
}

std::optional<Point> cover_near(const Terrain& terrain, Point from, Point enemy, Length reach) {
  std::optional<Point> best;
  for (const Feature& feature : terrain.layout().features) {
    const Point edge = nearest_in(feature.points, from);
    for (const Point at :
         {middle(feature.points), toward(edge, enemy, -0.75_in), toward(edge, middle(feature.points), 1_in)}) {
      if (!within({from, 0_in}, {at, 0_in}, reach) || !terrain.can_stand({at}) || !terrain.in_cover({at}, enemy))
        continue;
      best = at;
      reach = distance(from, at);
    }
  }
  return best;
}

Points refuges_for(const planning::Survey& survey, const planning::Party& party, SideId side) {
  const Position& now = survey.now;
  const auto enemy = planning::nearest_enemy_band(now, side, party.at);
  if (!enemy || party.deck || distance(*enemy, party.at) > worth_backing_away_from) return {};
  const Length pace = std::max(6_in, survey.abilities.pace(party.figures.front()));
  Points refuges{nearest_on(now.terrain.layout(), toward(party.at, *enemy, -pace))};
  if (const auto cover = cover_near(now.terrain, party.at, *enemy, pace * 3 / 2))
    refuges.insert(refuges.begin(), *cover);
  return those(refuges, [&](Point at) { return now.terrain.can_stand({at}); });
}

}  // namespace

std::vector<planning::Directive> directives_beside(const Game& view, const Order& order) {
  std::vector<planning::Directive> directives;
  view.survey([&](const planning::Survey& survey) {
    planning::Abilities abilities = survey.abilities;
    abilities.hunts = true;
    const planning::Plan plan = planning::plan_for(survey.now, order.side, abilities);
    const planning::Band* band = band_for(survey, plan, order);
    if (band == nullptr) return;
    const std::vector subjects = subjects_for(plan.tasks, band->main().at);
    directives.push_back({band->force});
    for (const planning::Subject subject : subjects) directives.push_back({band->force, subject});
    for (const Point place : refuges_for(survey, band->main(), order.side))
      directives.push_back({band->force, {}, place});
    const auto is_another = [&](const planning::Band& it) { return it.side == order.side && it.force != band->force; };
    if (std::ranges::none_of(plan.bands, is_another)) return;
    directives.emplace_back();
    for (const planning::Subject subject : subjects) directives.push_back({{}, subject});
  });
  return directives;
}

}  // namespace grapeshot
