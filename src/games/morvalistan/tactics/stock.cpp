// What the veteran weighs, beside what it weighs in every game.

#include <numeric>

#include "games/morvalistan/tactics/faction_view.hpp"

namespace grapeshot::morvalistan {
namespace {

/// That of a figure between a spearman and a rifleman.
constexpr int usual_power = 6;

/// How far along the aims are that take many turns, so that a search which sees one does not throw them away. It is in
/// hundredths of the way from doing nothing to counting.
class AimReader {
 public:
  AimReader(const Situation& now, SideId side) : now_{now}, view_{now, side} {}

  std::int64_t points_in_sight(const FactionAim& aim, const AimProgress& so_far) const {
    using enum AimKind;
    if (!among(std::array{take, free, put_aboard, bring_out, return_alive}, aim.setup.kind)) return 0;
    std::vector<int> steps;
    for (const FigureId id : figures_of(now_, aim)) {
      if (now_[id].is_alive() && !counts_for(now_, aim, id)) steps.push_back(headway_with(id));
    }
    for (const ItemId id : items_of(now_, aim)) {
      if (!now_.is_destroyed(id) && !counts_for(now_, aim, id)) steps.push_back(headway_with(id));
    }
    for (const BuildingId id : aim.buildings) {
      if (!now_[id].ruined) steps.push_back(now_[id].fires > 0 ? in_hand : in_reach(now_.plan(id).centre));
    }
    std::ranges::sort(steps, std::greater{});
    const int needed = std::max(1, so_far.needed);
    steps.resize(static_cast<std::size_t>(std::max(0, needed - so_far.count)),
                 among(aim.setup.items, ItemKind::wood) ? headway_in_the_woods() : 0);
    return std::int64_t{aim.setup.points} * std::reduce(steps.begin(), steps.end()) / needed;
  }

 private:
  static constexpr int in_hand = 55;

  /// Most of it falls evenly over the way that there is time for, or a turn lost far from the goal would cost nothing.
  int nearness(Point from, Point to, int most) const {
    constexpr Length counts_half = 18_in;
    const Length way = distance(from, to);
    const Length in_time = 6_in * (view_.turns_left + 1);
    const auto close = most * counts_half.thou() / (counts_half + way).thou();
    const auto timely = most * std::max(0_in, in_time - way).thou() / in_time.thou();
    return static_cast<int>((close + (2 * timely)) / 3);
  }

  int in_reach(Point place) const {
    const auto nearest = view_.nearest(view_.fighters, place);
    return nearest ? nearness(now_[*nearest].at, place, in_hand - 10) : 0;
  }
  int on_the_way_home(Point at) const { return in_hand + nearness(at, view_.home(), 100 - in_hand); }

  int headway_with(FigureId id) const {
    const Figure& figure = now_[id];
    if (figure.commander() != view_.side) return in_reach(figure.at);
    // Its own men have work to do ashore, until the time runs short.
    const int late = figure.hold ? 1 : view_.turns_left;
    return 100 - ((100 - on_the_way_home(figure.at)) / late);
  }

  int headway_with(ItemId id) const {
    return now_.keeper_of(id) == view_.side ? on_the_way_home(now_.place_of(id)) : in_reach(now_.place_of(id));
  }

  int headway_in_the_woods() const {
    const auto woods = tactics::woods_near(now_, view_.home());
    const auto cutters =
        std::ranges::count_if(view_.fighters, [&](FigureId id) { return now_[id].task == Task{Work::cut_wood}; });
    return (woods ? in_reach(*woods) / 3 : 0) + static_cast<int>(std::min<std::int64_t>(15, 2 * cutters));
  }

  const Situation& now_;
  tactics::FactionView view_;
};

void enter_aims(const Situation& now, SideId side, planning::Ledger& ledger) {
  const AimReader reader{now, side};
  for (const FactionAim* aim : now.aims_of(side)) {
    const AimProgress so_far = progress_of(now, *aim);
    ledger.add_prizes(1, aim->setup.points);
    ledger.add_points(planning::scored, side, std::int64_t{100} * so_far.points);
    // An aim that pays only in steps is nearer for each subject that counts.
    const std::int64_t unpaid = (std::int64_t{100} * aim->setup.points * so_far.count / std::max(1, so_far.needed)) -
                                (std::int64_t{100} * so_far.points);
    const std::int64_t in_sight = std::max<std::int64_t>(0, unpaid) + reader.points_in_sight(*aim, so_far);
    const std::int64_t turns_left = now.fixed.file.rounds - now.turn() + 1;
    ledger.add_points("aims_in_sight", side, in_sight * turns_left / (turns_left + 1));
  }
}

}  // namespace

void Situation::take_stock(planning::Ledger& ledger) const {
  for (const FigureId id : standing([&](FigureId it) { return is_armed(it); })) {
    const Figure& figure = (*this)[id];
    ledger.add_figures("power", figure.side, 100 * (tactics::power_of(*this, id) - usual_power) / usual_power);
    if (!is_steady(id)) ledger.add_figures("may_steady", figure.side, 60);
    if (figure.winded_on >= turn()) ledger.add_figures("winded", figure.side, -2);
    if (figure.arms.front().ready_on > turn()) ledger.add_figures("reloading", figure.side, -10);
  }
  for (const Item& item : state.items) {
    if (is_gun(item.kind) && !item.destroyed && item.stowed)
      ledger.add_figures("guns", (*this)[*item.stowed].side, 300);
  }
  for (const Vessel& vessel : state.vessels) {
    if (vessel.is_afloat()) ledger.add_figures("breaches", vessel.side, -50 * std::int64_t{vessel.breaches});
  }
  for (const SideId side : factions()) {
    if (!aims_of(side).empty()) enter_aims(*this, side, ledger);
    if (has_secret_aims(side)) ledger.note_secret_scores();
  }
}

}  // namespace grapeshot::morvalistan
