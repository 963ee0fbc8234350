// The objectives that any scenario may have, scored as version 1 scored them.
#include <fmt/core.h>

#include "saves/version1/tracker.hpp"
#include "table/polygon.hpp"

namespace grapeshot::version1 {
namespace {

std::string destination_of(Field carry) {
  if (carry["area"]) return std::string{carry["area"].text()};
  const std::string_view edge = carry["edge"].text();
  return edge.empty() || edge == "any" ? "any edge" : fmt::format("the {} edge", edge);
}

std::string label_of(Field objective) {
  const std::string_view kind = objective["kind"].text();
  if (kind == "hold") return fmt::format("Hold {}", objective["area"].text());
  if (kind == "carry") return fmt::format("Carry {} to {}", objective["thing"].text(), destination_of(objective));
  if (kind == "keep_alive") return fmt::format("Keep {} alive", objective["figure"].text());
  if (kind == "take_vessel") return fmt::format("Take or sink {}", objective["vessel"].text());
  return "Put enemies out";
}

}  // namespace

int as_points(std::int64_t points) {
  constexpr std::int64_t largest = 1'000'000'000;
  return static_cast<int>(std::clamp(points, -largest, largest));
}

void Tracker::follow_objectives() {
  objectives_ = file["objectives"].list();
  // Pays the first objective from `first` on that the event could be about, and gives its place.
  const auto bank = [this](Field facts, std::size_t first, const auto& is_about) {
    const SideId side = facts["side"].side();
    const int points = facts["points"].number();
    for (std::size_t i = first; i < objectives_.size(); ++i) {
      const Field objective = objectives_[i];
      if (!has_objective(side, objective) || objective["points"].number() != points || !is_about(objective)) continue;
      banked_[{side, i}] += points;
      return i;
    }
    misfit("points for an objective that is not in its scenario");
  };
  on("area_held", [this, bank](Field facts) {
    unpaid_from_ = 1 + bank(facts, unpaid_from_, [&](Field objective) {
                     return objective["each_round"].flag() && objective["area"].text() == facts["area"].text();
                   });
  });
  on("carried_off", [bank](Field facts) {
    bank(facts, 0, [&](Field objective) {
      return objective["thing"].text() == facts["thing"].text() &&
             destination_of(objective) == facts["destination"].text();
    });
  });
  on("round_begins", [this](Field facts) {
    round = facts["round"].number();
    unpaid_from_ = 0;
  });
  on("game_over", [this](Field facts) {
    ending_ = Outcome{.reason = std::string{facts["reason"].text()}, .rounds = round};
    if (!facts["side"]) return;
    if (facts["side"].side().index() >= seats) misfit("a winner that is not in its scenario");
    ending_->winners = {facts["side"].side()};
  });
}

void Tracker::note_holders() {
  if (order().facts.empty()) return;
  const std::vector<Field> areas = file["areas"].list();
  for (std::size_t i = 0; i < areas.size(); ++i) {
    if (const auto side = told_one(fmt::format("area_{}", i))) {
      told_holders_[areas[i]["name"].text()] = *side < 0 ? std::nullopt : std::optional{SideId{*side}};
    }
  }
}

bool Tracker::has_objective(SideId side, Field objective) const {
  return !objective["side"] || side_named(objective["side"].text()) == side;
}

std::optional<SideId> Tracker::holder_of(std::string_view area, std::optional<SideId> viewer) const {
  if (real_table) return told_holders_.contains(area) ? told_holders_.at(area) : std::nullopt;
  const Points corners = area_named(area);
  // The spare count stays at 0, so that an empty area is always a tie.
  std::vector<int> inside(seats + 1);
  for (const Figure& it : figures) {
    if (it.present && it.holds_ground && it.look.side.index() < seats && is_seen_by(it.look.id, viewer) &&
        contains(corners, it.look.at)) {
      ++inside[it.look.side.index()];
    }
  }
  const auto most = std::ranges::max_element(inside);
  return std::ranges::count(inside, *most) > 1 ? std::nullopt : std::optional{SideId{most - inside.begin()}};
}

/// What the objective would pay if the game ended now, beyond what is banked. A viewer takes a figure that it has not
/// seen to be unharmed.
std::int64_t Tracker::points_standing(Field objective, SideId side, std::optional<SideId> viewer) const {
  const std::string_view kind = objective["kind"].text();
  const int points = objective["points"].number();
  if (kind == "put_out") {
    const int for_a_leader = objective["leader_points"].otherwise(objective["points"]).number();
    std::int64_t sum = 0;
    for (const Figure& it : figures) {
      if (!it.counted || !it.lost || it.put_out_by != side || it.look.side == side) continue;
      if (is_seen_by(it.look.id, viewer)) sum += it.look.leader ? for_a_leader : points;
    }
    return sum;
  }
  bool met = kind == "hold" && !objective["each_round"].flag() && holder_of(objective["area"].text(), viewer) == side;
  if (kind == "keep_alive") {
    met = std::ranges::any_of(figures, [&, name = objective["figure"].text()](const Figure& it) {
      return it.counted && it.scored_as == name && (it.alive || !is_seen_by(it.look.id, viewer));
    });
  } else if (kind == "take_vessel") {
    met = std::ranges::any_of(vessels, [side, name = capitalised(std::string{objective["vessel"].text()})](
                                           const Vessel& it) { return it.taken_by == side && it.look.name == name; });
  }
  return met ? points : 0;
}

std::vector<Score> Tracker::scores(std::optional<SideId> viewer) const {
  std::vector<Score> all(seats);
  for (const Figure& it : figures) {
    if (!it.counted || it.look.side.index() >= seats) continue;
    Score& score = all[it.look.side.index()];
    ++(it.lost && is_seen_by(it.look.id, viewer) ? score.lost : score.figures);
  }
  for (std::size_t seat = 0; seat < seats; ++seat) {
    const SideId side{seat};
    Score& score = all[seat];
    const auto add_line = [&](std::string label, std::int64_t points) {
      score.lines.push_back({std::move(label), as_points(points)});
      score.points = as_points(score.points + points);
    };
    score.beaten = score.figures == 0;
    for (std::size_t i = 0; i < objectives_.size(); ++i) {
      if (!has_objective(side, objectives_[i])) continue;
      const std::int64_t banked = banked_.contains({side, i}) ? banked_.at({side, i}) : 0;
      add_line(label_of(objectives_[i]), banked + points_standing(objectives_[i], side, viewer));
    }
    if (awards_.contains(side) && awards_.at(side) != 0) add_line(std::string{referees_line}, awards_.at(side));
  }
  return all;
}

}  // namespace grapeshot::version1
