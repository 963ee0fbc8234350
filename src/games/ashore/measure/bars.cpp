#include "games/ashore/measure/bars.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/ashore/measure/aiming.hpp"
#include "games/ashore/measure/contact.hpp"
#include "games/ashore/measure/moving.hpp"

namespace grapeshot::ashore {
namespace {

struct Excuse {
  std::string_view words;
  const char* clause;
};

Excuse excuse_for(Bar bar) {
  switch (bar) {
    case Bar::none:
    case Bar::another_crew:
      return {"is not in the crew whose card this is", "A3"};
    case Bar::off_the_table:
      return {"is not on the table", "A3"};
    case Bar::unconscious:
      return {"is unconscious", "A25"};
    case Bar::engaged:
      return {"is fighting hand to hand, and cannot leave or shoot", "T12"};
    case Bar::has_moved:
      return {"has already moved on this card", "A3"};
    case Bar::loaded_to_shoot:
      return {"spent this card loading and shooting", "A9"};
    case Bar::no_dice_left:
      return {"has no move dice left", "A6"};
    case Bar::has_fought:
      return {"has already fought on this card", "A31"};
    case Bar::watching:
      return {"is watching the Character go in alone", "A20"};
    case Bar::unarmed:
      return {"has nothing to shoot with", "A8"};
    case Bar::has_shot:
      return {"has already shot on this card", "A3"};
    case Bar::carrying:
      return {"has both hands full", "A35"};
    case Bar::moved_while_empty:
      return {"has moved, and has no time to load and shoot as well", "A9"};
    case Bar::slow_to_load:
      return {"needs a whole card at a halt to reload", "A12"};
    case Bar::moved_too_far:
      break;
  }
  return {"moved too far to stop and shoot", "A6"};
}

Bar moving_bar(const Situation& now, FigureId id) {
  if (now[id].card.moved) return Bar::has_moved;
  if (now[id].card.loaded_to_shoot) return Bar::loaded_to_shoot;
  return full_move(now, id) == 0_in ? Bar::no_dice_left : Bar::none;
}

Bar charging_bar(const Situation& now, FigureId id) {
  if (const Bar bar = moving_bar(now, id); bar != Bar::none) return bar;
  if (now[id].card.fought) return Bar::has_fought;
  return now.crew_of(id).watching ? Bar::watching : Bar::none;
}

Bar shooting_bar(const Situation& now, FigureId id) {
  const Figure& figure = now[id];
  const auto weapon = weapon_in_hand(now, id);
  if (!weapon) return Bar::unarmed;
  if (figure.card.shot) return Bar::has_shot;
  if (now.load_of(id)) return Bar::carrying;
  if (is_empty(now, id)) {
    if (now.tables().weapons[*weapon].loading == Loading::whole_turn) return Bar::slow_to_load;
    if (figure.card.went > 0_in) return Bar::moved_while_empty;
  }
  return leaves_time_to_shoot(now, id, figure.card.went, figure.card.hindered) ? Bar::none : Bar::moved_too_far;
}

/// Those of some of the active crew that nothing bars.
FigureIds unbarred_of(const Situation& now, FigureIds mates, BarTo bar_to) {
  std::erase_if(mates, [&](FigureId id) { return !now.is_up(id) || bar_to.when_free(now, id) != Bar::none; });
  return those_free(now, std::move(mates));
}

}  // namespace

const BarTo bar_to_moving{moving_bar};
const BarTo bar_to_charging{charging_bar};
const BarTo bar_to_shooting{shooting_bar};

Bar BarTo::operator()(const Situation& now, FigureId id) const {
  if (!now[id].stands()) return Bar::off_the_table;
  if (now[id].crew != now.active()) return Bar::another_crew;
  if (!now.is_up(id)) return Bar::unconscious;
  return is_engaged(now, id) ? Bar::engaged : when_free(now, id);
}

FigureIds able(const Situation& now, BarTo bar_to) { return unbarred_of(now, now.members(now.active()), bar_to); }

Result<FigureIds> able_among(const Situation& now, FigureIds figures, BarTo bar_to) {
  if (figures.empty()) return refuse("Choose some figures first.");
  if (const auto exist = now.check_exist(figures); !exist) return refuse(exist.error());
  std::ranges::sort(figures);
  if (const auto twice = std::ranges::adjacent_find(figures); twice != figures.end()) {
    return refuse(fmt::format("The order names {} twice.", now.name(*twice)));
  }
  for (const FigureId id : figures) {
    if (now[id].crew == now.active()) continue;
    return refuse(fmt::format("{} {}.", now.name(id), excuse_for(Bar::another_crew).words), "A3");
  }
  FigureIds unbarred = unbarred_of(now, figures, bar_to);
  if (!unbarred.empty()) return unbarred;
  // The later a bar comes in the list, the nearer the figure was to doing it, and the more its reason tells.
  const FigureId nearest = *std::ranges::max_element(figures, {}, [&](FigureId id) { return bar_to(now, id); });
  const Excuse excuse = excuse_for(bar_to(now, nearest));
  return refuse(
      fmt::format("{}{} {}.", figures.size() > 1 ? "None of them can: " : "", now.name(nearest), excuse.words),
      excuse.clause);
}

Result<FigureId> enemy_target(const Situation& now, SideId side, std::optional<FigureId> target) {
  if (!target) return refuse("Point at an enemy.");
  if (const auto exists = now.check_exist({*target}); !exists) return refuse(exists.error());
  if (now[*target].side == side) return refuse(fmt::format("{} is on your side.", now.name(*target)));
  if (!now[*target].stands()) return refuse(fmt::format("{} is not on the table.", now.name(*target)));
  return *target;
}

}  // namespace grapeshot::ashore
