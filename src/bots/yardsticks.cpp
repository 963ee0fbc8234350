#include "bots/yardsticks.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "driver/referee.hpp"

namespace grapeshot {
namespace {

constexpr Length least_advance = 0.25_in;

class Yardstick {
 public:
  Yardstick(const Game& view, SideId side) : view_{&view}, prompt_{view.prompt(side).value()}, scene_{view.scene()} {}

  /// `regular`'s order, if it moves nothing and does not give up the turn.
  std::optional<Order> routine() const {
    Order order = view_->regular_order(prompt_.side);
    if (order.verb == table_verb::end || moves(view_->preview(order))) return std::nullopt;
    return order;
  }

  /// On the nearest enemy that can be attacked.
  std::optional<Order> attack(bool may_move) const {
    for (const Offer& offer : prompt_.offers) {
      if (!offer.menu.empty()) continue;
      for (const Order& order : orders_for(offer)) {
        for (const Order& aimed : aimed_at_enemies(offer, order)) {
          const Preview preview = view_->preview(aimed);
          // An order with nothing to roll for and nowhere to go, such as a parley, is no attack.
          if (!preview.refusal && (moves(preview) ? may_move : !preview.chances.empty())) return aimed;
        }
      }
    }
    return std::nullopt;
  }

  std::optional<Order> advance() const {
    for (const Offer& offer : prompt_.offers) {
      if (offer.aim != Aim::ground || !offer.menu.empty()) continue;
      for (Order& order : orders_for(offer)) {
        const FigureIds enemies = nearest_enemies(place_of(order));
        if (enemies.empty()) return std::nullopt;
        order.to = look_of(enemies.front()).at;
        if (gets_nearer(view_->preview(order), *order.to)) return order;
      }
    }
    return std::nullopt;
  }

  Order pass() const { return passing_order(*view_, prompt_.side); }

 private:
  static bool moves(const Preview& preview) { return !preview.ghosts.empty() || !preview.hulls.empty(); }

  static bool gets_nearer(const Preview& preview, Point to) {
    const auto gains = [&](Point from, Point end) { return distance(from, to) - distance(end, to) >= least_advance; };
    const auto walks = [&](const Ghost& it) { return gains(it.path.front(), it.path.back()); };
    const auto sails = [&](const HullGhost& it) { return gains(it.course.front().at, it.course.back().at); };
    return !preview.refusal &&
           (std::ranges::any_of(preview.ghosts, walks) || std::ranges::any_of(preview.hulls, sails));
  }

  const FigureLook& look_of(FigureId id) const { return *std::ranges::find(scene_.figures, id, &FigureLook::id); }

  bool is_enemy(SideId other) const {
    return other != prompt_.side && std::ranges::none_of(scene_.relations, [&](const Relation& relation) {
             return relation.stance != Stance::war && among(relation.sides, other) &&
                    among(relation.sides, prompt_.side);
           });
  }

  Point place_of(const Order& order) const {
    const auto vessel = std::ranges::find(scene_.vessels, order.vessel, &VesselLook::id);
    if (vessel != scene_.vessels.end()) return vessel->pose.at;
    return order.figures.empty() ? Point{} : look_of(order.figures.front()).at;
  }

  FigureIds nearest_enemies(Point from) const {
    std::vector<std::pair<std::int64_t, FigureId>> ranked;
    for (const FigureLook& figure : scene_.figures) {
      const bool fights =
          !figure.fallen && figure.silhouette != Silhouette::unarmed && figure.shape == FigureShape::person;
      if (fights && is_enemy(figure.commander.value_or(figure.side))) {
        ranked.emplace_back(squared_distance(from, figure.at), figure.id);
      }
    }
    std::ranges::sort(ranked);
    FigureIds enemies(ranked.size());
    std::ranges::transform(ranked, enemies.begin(), [](const auto& it) { return it.second; });
    return enemies;
  }

  /// One for each figure if they act singly, and otherwise one for all.
  std::vector<Order> orders_for(const Offer& offer) const {
    const Order all{.prompt = prompt_.id,
                    .side = prompt_.side,
                    .verb = offer.verb,
                    .choice = offer.choice,
                    .figures = offer.figures,
                    .vessel = offer.vessel};
    if (!offer.singly) return {all};
    std::vector<Order> orders(offer.figures.size(), all);
    for (std::size_t i = 0; i < orders.size(); ++i) orders[i].figures = {offer.figures[i]};
    return orders;
  }

  std::vector<Order> aimed_at_enemies(const Offer& offer, const Order& order) const {
    std::vector<Order> orders;
    for (const FigureId enemy : offer.targets.empty() ? FigureIds{} : nearest_enemies(place_of(order))) {
      if (among(offer.targets, enemy)) orders.emplace_back(order).target = enemy;
    }
    for (const VesselLook& vessel : scene_.vessels) {
      if (among(offer.target_vessels, vessel.id) && vessel.side && is_enemy(*vessel.side)) {
        orders.emplace_back(order).target_vessel = vessel.id;
      }
    }
    return orders;
  }

  const Game* view_;
  Prompt prompt_;
  Scene scene_;
};

}  // namespace

Order stand_order(const Game& view, SideId side) {
  const Yardstick bot{view, side};
  if (auto order = bot.routine()) return *order;
  if (auto order = bot.attack(false)) return *order;
  return bot.pass();
}

Order rush_order(const Game& view, SideId side) {
  const Yardstick bot{view, side};
  if (auto order = bot.attack(true)) return *order;
  if (auto order = bot.routine()) return *order;
  if (auto order = bot.advance()) return *order;
  return bot.pass();
}

}  // namespace grapeshot
