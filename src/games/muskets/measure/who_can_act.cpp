#include "games/muskets/measure/measure.hpp"

namespace grapeshot::muskets {
namespace {

constexpr Excuse gone{" is no longer in the fight.", "M1"};
constexpr Excuse steady{" is not suppressed.", "M14"};

}  // namespace

std::optional<Excuse> why_not_move(const Situation& now, FigureId id) {
  if (!now[id].stands()) return gone;
  if (now[id].condition.wounded) return Excuse{" is wounded, and cannot move.", "M12"};
  if (now[id].berth && !can_land(now, id)) return Excuse{" cannot land until the boat is at a bank.", "M19"};
  return {};
}

std::optional<Excuse> why_not_retreat(const Situation& now, FigureId id) {
  if (!now[id].condition.suppressed) return steady;
  if (const auto excuse = why_not_move(now, id)) return excuse;
  if (!straight_retreat(now, id)) return Excuse{" has no way to get farther from the enemy.", "M14"};
  return {};
}

std::optional<Excuse> why_not_board(const Situation& now, FigureId id) {
  if (now[id].berth) return Excuse{" is in a boat already.", "M19"};
  if (now[id].mounted) return Excuse{" is mounted, and a horse cannot go in a boat.", "M19"};
  return why_not_move(now, id);
}

std::optional<Excuse> why_not_attack(const Situation& now, FigureId id) {
  if (!now[id].stands()) return gone;
  if (now[id].condition.suppressed) return Excuse{" is suppressed, and may only retreat or rally.", "M14"};
  if (now.has_used_attack(id)) return Excuse{" has already attacked in this turn.", "M5"};
  return {};
}

std::optional<Excuse> why_not_rally(const Situation& now, FigureId id) {
  if (!now[id].stands()) return gone;
  if (!now[id].condition.suppressed) return steady;
  if (!now.can_rally(id)) return Excuse{" is too far from a leader to rally.", "M15"};
  return {};
}

FigureIds able(const Situation& now, WhyNot why_not) {
  return now.standing([&](FigureId id) { return now[id].side == now.active() && !why_not(now, id); });
}

FigureIds unwounded(const Situation& now) {
  return those(now.of_side(now.active()), [&](FigureId id) { return !now[id].condition.wounded; });
}

Result<FigureIds> able_among(const Situation& now, const FigureIds& figures, WhyNot why_not) {
  if (figures.empty()) return refuse("Choose a figure first.", "M1");
  if (const auto exist = now.check_exist(figures); !exist) return refuse(exist.error());
  for (const FigureId id : figures) {
    if (now[id].side == now.active()) continue;
    return refuse(now.name(id) + (now.are_friends(now[id].side, now.active()) ? " is not yours to order."
                                                                              : " is not on your side."),
                  "M1");
  }
  if (FigureIds found = those(figures, [&](FigureId id) { return !why_not(now, id); }); !found.empty()) return found;
  const Excuse excuse = why_not(now, figures.front()).value();
  return refuse(now.name(figures.front()) + excuse.words, excuse.clause);
}

}  // namespace grapeshot::muskets
