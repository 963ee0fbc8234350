#include "bots/candidates.hpp"

#include <algorithm>
#include <map>

#include "base/digest.hpp"
#include "base/lists.hpp"
#include "table/angle.hpp"

namespace grapeshot {
namespace {

using Orders = std::vector<Order>;

constexpr Length astern = 10_in;

/// The first of each list, then the second of each, and so on.
Orders interleaved(const std::vector<Orders>& lists) {
  std::size_t longest = 0;
  for (const Orders& list : lists) longest = std::max(longest, list.size());
  Orders all;
  for (std::size_t rank = 0; rank < longest; ++rank) {
    for (const Orders& list : lists) {
      if (rank < list.size()) all.push_back(list[rank]);
    }
  }
  return all;
}

/// The `most` items for which `measure` is smallest, smallest first.
template <class Item, class Measure>
std::vector<Item> least_few(const std::vector<Item>& items, std::size_t most, const Measure& measure) {
  std::vector<std::pair<std::int64_t, Item>> measured;
  measured.reserve(items.size());
  for (const Item& item : items) measured.emplace_back(measure(item), item);
  std::ranges::sort(measured);
  std::vector<Item> few;
  for (std::size_t i = 0; i < std::min(most, measured.size()); ++i) few.push_back(measured[i].second);
  return few;
}

/// Turns offers into orders that look sensible on the table. It does not check that they are legal; the game does.
class OrderSuggester {
 public:
  OrderSuggester(const Scene& scene, SideId side, const std::vector<AreaLook>& areas = {}) {
    for (const AreaLook& area : areas) prizes_.push_back(middle(area.points));
    for (const FigureLook& figure : scene.figures) {
      figures_[figure.id] = figure.at;
      if (figure.fallen) continue;
      if (figure.side == side && figure.leader) leaders_.push_back(figure.at);
      if (is_foe(scene, side, figure.side)) foes_.push_back(figure.at);
    }
    for (const VesselLook& vessel : scene.vessels) {
      vessels_[vessel.id] = vessel.pose.at;
      if (!vessel.side) prizes_.push_back(vessel.pose.at);
      if (vessel.side && is_foe(scene, side, *vessel.side))
        sterns_.push_back(vessel.pose.at - turned({astern, 0_in}, vessel.pose.heading));
    }
    for (const ThingLook& thing : scene.things) prizes_.push_back(thing.at);
    for (const SiteLook& site : scene.sites) prizes_.push_back(site.at);
  }

  Orders orders_from(const Prompt& prompt, const Offer& offer) const {
    constexpr std::size_t most_actors = 3;
    Order order{.prompt = prompt.id, .side = prompt.side, .verb = offer.verb, .choice = offer.choice};
    order.vessel = offer.vessel;
    order.figures = offer.figures;
    if (!offer.singly) return aimed(order, offer);

    const auto from_the_fight = [&](FigureId figure) {
      const Point at = place_in(figures_, figure);
      const Points foe = nearest(foes_, at, 1);
      return foe.empty() ? 0 : squared_distance(at, foe.front());
    };
    FigureIds actors = least_few(offer.figures, offer.figures.size(), from_the_fight);
    if (offer.aim == Aim::ground && !prizes_.empty()) return advances(order, actors);
    // If there are too many actors, keep the foremost ones and the one who lags most.
    if (actors.size() > most_actors) actors.erase(actors.begin() + most_actors - 1, actors.end() - 1);
    std::vector<Orders> by_actor;
    for (const FigureId actor : actors) {
      order.figures = {actor};
      by_actor.push_back(aimed(order, offer));
    }
    return interleaved(by_actor);
  }

  /// Variations on an order: the same actors with another target, or a move that is shorter or to one side.
  Orders changes_to(const Order& order, const Offer& offer) const {
    Order same = order;
    same.choice = offer.choice;
    same.without.clear();
    Orders changes{same};
    if (order.to) {
      const Point from = place_of(order);
      const Point step = *order.to - from;
      const Point across = scaled({-step.y, step.x}, 1, 2);
      for (const Point to : {*order.to + across, *order.to - across, from + scaled(step, 1, 2), *order.to + step}) {
        changes.emplace_back(same).to = to;
      }
    }
    return interleaved({changes, aimed(same, offer)});
  }

  /// A long and a short move in each of eight directions, by those who give the order.
  Orders moves_around(const Order& order, const Offer& offer) const {
    Order move{.prompt = order.prompt, .side = order.side, .verb = offer.verb, .choice = offer.choice};
    move.vessel = offer.vessel;
    move.figures = offer.singly && !order.figures.empty() ? order.figures : offer.figures;
    if (offer.singly && move.figures.size() > 1) move.figures.resize(1);
    const Point from = place_of(move);
    Orders moves;
    for (const Length bound : {14_in, 4_in}) {
      const Point ahead = toward_the_foe(from, bound);
      for (const int degrees : {45, -45, 90, -90, 135, -135, 0, 180})
        moves.emplace_back(move).to = from + turned(ahead, degrees);
    }
    return moves;
  }

 private:
  static bool is_foe(const Scene& scene, SideId side, SideId other) {
    const auto at_peace = [&](const Relation& relation) {
      return relation.stance != Stance::war && among(relation.sides, side) && among(relation.sides, other);
    };
    return other != side && std::ranges::none_of(scene.relations, at_peace);
  }

  template <class Key>
  static Point place_in(const std::map<Key, Point>& places, Key key) {
    const auto found = places.find(key);
    return found != places.end() ? found->second : Point{};
  }

  static Points nearest(const Points& places, Point from, std::size_t most) {
    return least_few(places, most, [&](Point place) { return squared_distance(from, place); });
  }

  Point place_of(const Order& order) const {
    if (order.vessel) return place_in(vessels_, *order.vessel);
    Points places;
    for (const FigureId figure : order.figures) places.push_back(place_in(figures_, figure));
    return places.empty() ? Point{} : middle(places);
  }

  Point toward_the_foe(Point from, Length bound) const {
    const Points foe = nearest(foes_, from, 1);
    return foe.empty() ? Point{bound, 0_in} : toward(from, foe.front(), bound) - from;
  }

  /// Places worth moving to: the nearest foe, the nearest prize, away, round either flank, a second prize, and a
  /// leader.
  Points goals_from(Point from) const {
    const Points prizes = nearest(prizes_, from, 2);
    Points goals = nearest(foes_, from, 1);
    if (!prizes.empty()) goals.push_back(prizes.front());
    const Point ahead = toward_the_foe(from, 6_in);
    const Point across{-ahead.y, ahead.x};
    goals.insert(goals.end(), {from - ahead, from + ahead + across, from + ahead - across});
    if (prizes.size() > 1) goals.push_back(prizes.back());
    for (const Point leader : nearest(leaders_, from, 1)) goals.push_back(leader);
    return goals;
  }

  /// An order for each actor to move toward its nearest prize, starting with the last actor.
  Orders advances(Order order, const FigureIds& actors) const {
    Orders orders;
    for (const FigureId actor : actors) {
      order.figures = {actor};
      order.to = nearest(prizes_, place_of(order), 1).front();
      orders.insert(orders.begin(), order);
    }
    return orders;
  }

  Orders aimed(const Order& order, const Offer& offer) const {
    constexpr std::size_t most_targets = 4;
    const Point from = place_of(order);
    const auto nearest_of = [&](const auto& targets, const auto& places) {
      return least_few(targets, most_targets, [&](auto id) { return squared_distance(from, place_in(places, id)); });
    };
    Orders orders;
    switch (offer.aim) {
      case Aim::none:
        orders.push_back(order);
        break;
      case Aim::ground:
        for (const Point stern : nearest(sterns_, from, order.vessel ? 1 : 0)) orders.emplace_back(order).to = stern;
        for (const Point goal : goals_from(from)) orders.emplace_back(order).to = goal;
        break;
      case Aim::figure:
        for (const FigureId id : nearest_of(offer.targets, figures_)) orders.emplace_back(order).target = id;
        break;
      case Aim::vessel:
        for (const VesselId id : nearest_of(offer.target_vessels, vessels_)) {
          orders.emplace_back(order).target_vessel = id;
        }
        break;
    }
    return orders;
  }

  std::map<FigureId, Point> figures_;
  std::map<VesselId, Point> vessels_;
  Points foes_;
  Points sterns_;   ///< Places behind the enemy's vessels, where few guns bear.
  Points leaders_;  ///< Where the side's own leaders stand.
  Points prizes_;   ///< Areas, things, sites and vessels that are nobody's.
};

/// Candidate orders for all of a prompt's offers. Those for rare offers come last.
Orders ideas_for(const Prompt& prompt, std::span<const Verb> verbs, const OrderSuggester& suggester) {
  std::map<std::ptrdiff_t, std::vector<Orders>> by_verb;
  std::vector<Orders> rare;
  for (const Offer& offer : prompt.offers) {
    const auto rank = std::ranges::find(verbs, offer.verb) - verbs.begin();
    (offer.menu.empty() ? by_verb[rank] : rare).push_back(suggester.orders_from(prompt, offer));
  }
  std::vector<Orders> lists;
  lists.reserve(by_verb.size());
  for (const auto& [rank, offers] : by_verb) lists.push_back(interleaved(offers));
  Orders ideas = interleaved(lists);
  for (Order& order : interleaved(rare)) ideas.push_back(std::move(order));
  return ideas;
}

/// Two moves to different places are the same move if everybody would stop in the same spot.
std::uint64_t effect_of(Order order, const Preview& preview) {
  Digest effect;
  for (const Ghost& ghost : preview.ghosts) {
    if (!ghost.path.empty()) effect.add(ghost.figure).add(ghost.path.back());
  }
  for (const HullGhost& hull : preview.hulls) effect.add(hull);
  if (effect != Digest{}) order.to.reset();
  order.text.clear();
  return effect.add(order).number();
}

}  // namespace

std::vector<Order> candidate_orders(const Game& view, SideId side, std::size_t most) {
  Orders candidates{view.regular_order(side)};
  if (most <= 1) return candidates;
  std::vector effects{effect_of(candidates.front(), view.preview(candidates.front()))};
  for (Order& idea : ideas_for(view.prompt(side).value(), view.verbs(), OrderSuggester{view.scene(), side})) {
    const Preview preview = view.preview(idea);
    const std::uint64_t effect = effect_of(idea, preview);
    if (preview.refusal || among(effects, effect)) continue;
    effects.push_back(effect);
    candidates.push_back(std::move(idea));
    if (candidates.size() == most) break;
  }
  return candidates;
}

std::vector<Order> rival_orders(const Game& view, const Board& board, const Order& regular) {
  const Prompt prompt = view.prompt(regular.side).value();
  const OrderSuggester suggester{view.scene(), regular.side, board.areas};
  std::vector<Orders> changes;
  std::vector<Orders> moves;
  for (const Offer& offer : prompt.offers) {
    const bool same_actors =
        offer.vessel == regular.vessel && (regular.figures.empty() || among(offer.figures, regular.figures.front()));
    if (!same_actors) continue;
    if (offer.verb == regular.verb) changes.push_back(suggester.changes_to(regular, offer));
    if (offer.aim == Aim::ground && offer.menu.empty()) moves.push_back(suggester.moves_around(regular, offer));
  }
  Orders rivals = interleaved({ideas_for(prompt, view.verbs(), suggester), interleaved(changes)});
  for (Order& move : interleaved(moves)) rivals.push_back(std::move(move));
  for (Order& rival : rivals) {
    if (rival.to) rival.to = nearest_on(board.table, *rival.to);
  }
  return rivals;
}

}  // namespace grapeshot
