#include "games/ashore/measure/restrictions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/measure/aiming.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/moving.hpp"

namespace grapeshot::ashore {
namespace {

/// Why a figure cannot do something.
struct Restriction {
  int rank;  ///< Higher if the figure came nearer to doing it. A refusal gives the highest, which tells the most.
  const char* words;
  const char* clause;
};

namespace restriction {
constexpr Restriction off_the_table{1, "is not on the table", "A3"};
constexpr Restriction unconscious{2, "is unconscious", "A25"};
constexpr Restriction engaged{3, "is fighting hand to hand, and cannot leave or shoot", "T12"};
constexpr Restriction has_moved{4, "has already moved on this card", "A3"};
constexpr Restriction loaded_to_shoot{5, "spent this card loading and shooting", "A9"};
constexpr Restriction no_dice_left{6, "has no move dice left", "A6"};
constexpr Restriction has_fought{7, "has already fought on this card", "A31"};
constexpr Restriction watching{8, "is watching the Character go in alone", "A20"};
constexpr Restriction unarmed{9, "has nothing to shoot with", "A8"};
constexpr Restriction has_shot{10, "has already shot on this card", "A3"};
constexpr Restriction carrying{11, "has both hands full", "A35"};
constexpr Restriction moved_while_empty{12, "has moved, and has no time to load and shoot as well", "A9"};
constexpr Restriction slow_to_load{13, "needs a whole card at a halt to reload", "A12"};
constexpr Restriction moved_too_far{14, "moved too far to stop and shoot", "A6"};
}  // namespace restriction

const Restriction* restriction_on_shooting(const Situation& now, FigureId id) {
  const ThisCard& card = now[id].card;
  if (!weapon_in_hand(now, id)) return &restriction::unarmed;
  if (card.shot) return &restriction::has_shot;
  if (now.is_laden(id)) return &restriction::carrying;
  if (is_empty(now, id)) {
    if (loading_of(now, id) == Loading::whole_turn) return &restriction::slow_to_load;
    if (card.went > 0_in) return &restriction::moved_while_empty;
  }
  return has_time_to_shoot(now, id) ? nullptr : &restriction::moved_too_far;
}

/// For a figure that is up and not engaged. Null if nothing stops it.
const Restriction* restriction_when_free(const Situation& now, FigureId id, Activity activity) {
  if (activity == Activity::shoot) return restriction_on_shooting(now, id);
  const ThisCard& card = now[id].card;
  if (card.moved) return &restriction::has_moved;
  if (card.loaded_to_shoot) return &restriction::loaded_to_shoot;
  if (full_move(now, id) == 0_in) return &restriction::no_dice_left;
  if (activity == Activity::move) return nullptr;
  if (card.fought) return &restriction::has_fought;
  return now.crew_of(id).watching ? &restriction::watching : nullptr;
}

const Restriction* restriction_on(const Situation& now, FigureId id, Activity activity) {
  if (!now[id].stands()) return &restriction::off_the_table;
  if (!now.is_up(id)) return &restriction::unconscious;
  return is_engaged(now, id) ? &restriction::engaged : restriction_when_free(now, id, activity);
}

/// Quicker than asking `can` of each, since it looks for contacts only once.
FigureIds those_able(const Situation& now, FigureIds mates, Activity activity) {
  std::erase_if(mates,
                [&](FigureId id) { return !now.is_up(id) || restriction_when_free(now, id, activity) != nullptr; });
  return those_free(now, std::move(mates));
}

}  // namespace

bool can(const Situation& now, FigureId id, Activity activity) { return restriction_on(now, id, activity) == nullptr; }

FigureIds able_to(const Situation& now, Activity activity) {
  return those_able(now, now.members(now.active()), activity);
}

Result<FigureIds> able_among(const Situation& now, FigureIds figures, Activity activity) {
  if (figures.empty()) return refuse("Choose some figures first.");
  if (const auto exist = now.check_exist(figures); !exist) return refuse(exist.error());
  std::ranges::sort(figures);
  if (const auto twice = std::ranges::adjacent_find(figures); twice != figures.end()) {
    return refuse(fmt::format("The order names {} twice.", now.name(*twice)));
  }
  for (const FigureId id : figures) {
    if (now[id].crew != now.active()) return refuse(now.name(id) + " is not in the crew whose card this is.", "A3");
  }
  FigureIds able = those_able(now, figures, activity);
  if (!able.empty()) return able;
  const FigureId nearest =
      std::ranges::max(figures, {}, [&](FigureId id) { return restriction_on(now, id, activity)->rank; });
  const Restriction& why = *restriction_on(now, nearest, activity);
  return refuse(fmt::format("{}{} {}.", figures.size() > 1 ? "None of them can: " : "", now.name(nearest), why.words),
                why.clause);
}

}  // namespace grapeshot::ashore
