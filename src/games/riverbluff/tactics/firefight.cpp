// How the bot picks its ground when shots will be fired.

#include <algorithm>
#include <span>

#include "games/riverbluff/measure/aiming.hpp"
#include "games/riverbluff/measure/marching.hpp"
#include "games/riverbluff/tactics/tactics.hpp"
#include "table/angle.hpp"
#include "table/polygon.hpp"

namespace grapeshot::riverbluff {
namespace {

using planning::Duty;
using planning::Errand;

constexpr Length farthest_that_matters = 24_in;
constexpr Length shoulder_to_shoulder = 8_in;
/// It tests sight and cover against only so many of the enemy, each for those behind him.
constexpr std::size_t enemies_looked_at = 3;
constexpr int directions = 8;

// Worth is in hundredths of a figure.
constexpr int harm_in_a_melee = 28;
constexpr int worth_a_change_of_plan = 10;
constexpr int percent_for_own_losses = 130;

/// To each figure, of being a hundred inches nearer to its goal.
int worth_of_progress(const Errand& errand) {
  if (errand.duty == Duty::hunt) return 30;
  return errand.objective != nullptr && errand.objective->each_round == true ? 200 : 40;
}

class GroundChooser {
 public:
  GroundChooser(const Situation& now, const Errand& errand, const FigureIds& party)
      : now_{now},
        errand_{errand},
        party_{party},
        here_{now.middle_of(party)},
        move_{mover_of(now, party.front(), false).allowance} {
    for (const FigureId id :
         now.standing([&](FigureId it) { return within(now[it].base(), {here_}, farthest_that_matters); })) {
      if (now.are_enemies(now[id].side, now.state.acting)) {
        enemies_.push_back(id);
      } else if (among(party, id) || within(now[id].base(), {here_}, shoulder_to_shoulder)) {
        ++friends_;
      }
    }
    std::ranges::stable_sort(enemies_, {}, [&](FigureId id) { return squared_distance(now[id].at, here_); });
  }

  std::optional<Point> best() const {
    if (enemies_.empty()) return std::nullopt;
    const Length stride = errand_.arrived ? 0_in : std::min(move_, distance(here_, errand_.to));
    int most =
        worth_of(toward(here_, errand_.to, stride), std::max(0_in, to_go(here_) - stride)) + worth_a_change_of_plan;
    std::optional<Point> best;
    const auto consider = [&](Point at) {
      const int worth = worth_of(at, to_go(at));
      if (worth <= most) return;
      const auto cost = straight_cost(now_.terrain(), {here_}, at, {});
      if (at == here_ || (cost && cost <= move_ + 1_in)) std::tie(most, best) = std::pair{worth, at};
    };
    consider(here_);
    for (int degrees = 0; degrees < full_turn; degrees += full_turn / directions) {
      for (const Length step : {move_ / 2, move_}) {
        const Point at = here_ + turned(toward({}, now_[enemies_.front()].at - here_, step), degrees);
        if (now_.terrain().can_stand({at, 1_in})) consider(at);
      }
    }
    return best;
  }

 private:
  Length to_go(Point at) const {
    if (errand_.area != nullptr && contains(errand_.area->points, at)) return 0_in;
    const auto walk = errand_.walks ? errand_.walks->from(at) : std::nullopt;
    return walk ? walk->cost : distance(at, errand_.to);
  }

  /// An enemy who has yet to move is expected to come on.
  Length range_to(const Base& there, FigureId enemy) const {
    const Figure& it = now_[enemy];
    return std::max(
        0_in, gap(there, it.base()) - (it.turn.moved || it.berth ? 0_in : mover_of(now_, enemy, false).allowance));
  }

  int harm_by(FigureId id, Length range, bool cover) const {
    if (range == 0_in) return harm_in_a_melee;
    const auto weapon = longest_weapon(now_, id);
    if (!weapon || range > now_.tables().weapons[*weapon].range) return 0;
    const Mark mark = cover ? Mark::in_cover : Mark::in_the_open;
    return 100 * to_hit(now_.tables(), *weapon, now_.profile(id).troops, range, mark).sixths_of_a_hit() / 6;
  }

  /// What it would put out from there, less its share of what the enemy would, and the way that is left.
  int worth_of(Point at, Length way_left) const {
    const Base there{at};
    int dealt = 0;
    int taken = 0;
    const std::size_t lot_size = (enemies_.size() + enemies_looked_at - 1) / enemies_looked_at;
    for (std::size_t first = 0; first < enemies_.size(); first += lot_size) {
      const Base foremost = now_[enemies_[first]].base();
      if (!now_.terrain().sees(there, foremost)) continue;
      const bool is_covered = now_.terrain().in_cover(there, foremost.centre);
      for (const FigureId id : std::span{enemies_}.subspan(first, std::min(lot_size, enemies_.size() - first)))
        taken += harm_by(id, range_to(there, id), is_covered);
      const bool has_cover = now_.terrain().in_cover(foremost, at);
      const Length range = range_to(there, enemies_[first]);
      int volley = 0;
      for (const FigureId id : party_) volley += harm_by(id, range, has_cover);
      dealt = std::max(dealt, volley);
    }
    const std::int64_t each = (taken * percent_for_own_losses / std::max(friends_, 1)) +
                              (way_left.thou() * worth_of_progress(errand_) / Length::per_inch);
    return dealt - static_cast<int>(each * std::ssize(party_) / 100);
  }

  const Situation& now_;
  const Errand& errand_;
  const FigureIds& party_;
  Point here_;
  Length move_;
  FigureIds enemies_;  ///< The nearest first.
  int friends_ = 0;
};

}  // namespace

std::optional<Point> better_ground(const Situation& now, const Errand& errand, const FigureIds& party) {
  const bool has_time = errand.arrived ? now.state.progress.round < now.fixed.file.rounds : !errand.is_late;
  const bool is_no_race = errand.duty == Duty::hunt || errand.duty == Duty::hold || errand.duty == Duty::guard ||
                          errand.duty == Duty::leave;
  if (!has_time || !is_no_race || errand.leg != planning::Leg::walk) return std::nullopt;
  return GroundChooser{now, errand, party}.best();
}

}  // namespace grapeshot::riverbluff
