#include "games/riverbluff/steps/orders.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "games/riverbluff/show/show.hpp"

namespace grapeshot::riverbluff {
namespace {

Result<VesselId> known_vessel(const Situation& now, std::optional<VesselId> id, const char* otherwise) {
  if (!id) return refuse(otherwise);
  if (id->index() >= now.state.vessels.size()) return refuse(fmt::format("There is no vessel {}.", id->index()));
  if (now[*id].condition == Condition::sunk) return refuse(capitalised(now.name(*id)) + " has sunk.", "R9");
  if (!now[*id].is_on_table()) return refuse(capitalised(now.name(*id)) + " is not on the table.", "T25");
  return *id;
}

std::optional<Phase> phase_for(Verb verb) {
  switch (verb) {
    case verb::ungrapple:
      return Phase::ungrapple;
    case verb::sail:
      return Phase::move_ships;
    case verb::grapple:
      return Phase::grapple;
    case verb::move:
    case verb::charge:
    case verb::board:
      return Phase::move_figures;
    case verb::fire:
    case verb::shoot:
      return Phase::firing;
    default:
      return std::nullopt;
  }
}

const PhaseOrders& present_phase(const Situation& now) {
  switch (now.state.phase) {
    case Phase::ungrapple:
      return ungrappling_phase;
    case Phase::move_ships:
      return sailing_phase;
    case Phase::grapple:
      return grappling_phase;
    case Phase::move_figures:
      return moving_phase;
    default:
      return firing_phase;
  }
}

}  // namespace

Result<VesselId> own_vessel(const Situation& now, const Order& order) {
  auto id = known_vessel(now, order.vessel, "Pick one of your vessels.");
  if (!id) return id;
  if (now[*id].side != order.side) return refuse(capitalised(now.name(*id)) + " is not yours.", "R12");
  if (now[*id].condition == Condition::sinking) return refuse(capitalised(now.name(*id)) + " is sinking.", "R9");
  return id;
}

Result<VesselId> target_vessel(const Situation& now, const Order& order) {
  return known_vessel(now, order.target_vessel, "Point at a vessel.");
}

Result<FigureId> enemy_target(const Situation& now, const Order& order) {
  if (!order.target) return refuse("Point at an enemy.");
  const FigureId id = *order.target;
  if (const auto known = now.check_exist({id}); !known) return refuse(known.error());
  if (now[id].killed_by) return refuse(capitalised(now.name(id)) + " has been put out already.");
  if (!now[id].stands()) return refuse(capitalised(now.name(id)) + " is not on the table.");
  if (now.are_friends(now[id].side, order.side)) return refuse(capitalised(now.name(id)) + " is on your own side.");
  return id;
}

Result<FigureIds> able_figures(const Situation& now, const Order& order, Doing doing) {
  if (const auto known = now.check_exist(order.figures); !known) return refuse(known.error());
  FigureIds chosen = those(order.figures, [&](FigureId id) {
    return now[id].stands() && now[id].side == order.side && (!order.vessel || now[id].vessel() == order.vessel);
  });
  std::ranges::sort(chosen);
  chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
  if (chosen.empty())
    return refuse(order.vessel ? "Pick some of your own figures on that deck." : "Pick some of your own figures.");
  FigureIds able = now.unengaged(
      those(chosen, [&](FigureId id) { return doing == Doing::move ? !now[id].turn.moved : has_hands_free(now[id]); }));
  if (able.empty())
    return refuse((doing == Doing::move ? check_can_move : check_can_fire)(now, chosen.front()).error());
  return able;
}

bool Orders::applies(const Situation& now) {
  return !now.state.progress.ending && present_phase(now).applies(now) && now.has_figures(now.state.acting);
}

Prompt Orders::prompt(const Situation& now, SideId /*side*/) {
  const PhaseOrders& phase = present_phase(now);
  Prompt prompt = phase.prompt(now);
  prompt.offers.push_back(
      {.verb = verb::end, .label = phase.end_label, .hint = "Do no more in this phase.", .clause = "R1", .main = true});
  return prompt;
}

Result<Plan> Orders::plan(const Situation& now, const Order& order) {
  if (order.verb == verb::end) return Plan{};
  if (phase_for(order.verb) != now.state.phase) {
    return refuse(fmt::format("That cannot be done in this phase, which is “{}”.", words_for(now.state.phase)), "R1");
  }
  return present_phase(now).plan(now, order);
}

void Orders::answer(Play& play, const Plan& plan) {
  std::visit(
      [&]<class Kind>(const Kind& planned) {
        if constexpr (!std::is_same_v<Kind, std::monostate>) {
          carry_out(play, planned);
          play.then(Orders{});
        }
      },
      plan);
}

Preview Orders::preview(const Situation& now, const Plan& plan) {
  return std::visit(
      [&]<class Kind>(const Kind& planned) {
        if constexpr (std::is_same_v<Kind, std::monostate>) {
          return Preview{};
        } else {
          return preview_of(now, planned);
        }
      },
      plan);
}

std::vector<Reach> Orders::reach(const Situation& now, const Order& order) {
  if (now.state.phase == Phase::move_figures) return marching_reach(now, order);
  if (order.verb == verb::shoot) return small_arms_ranges(now, order);
  const auto id = own_vessel(now, order);
  if (!id) return {};
  std::vector<Reach> reaches = gun_arcs(now, *id);
  if (order.verb == verb::sail && check_can_sail(now, *id)) reaches.insert(reaches.begin(), sailing_reach(now, *id));
  return reaches;
}

FigureIds Orders::free_to_move(const Situation& now, SideId side) {
  if (now.state.phase != Phase::move_figures) return {};
  return those(now.of_side(side), [&](FigureId id) { return check_can_move(now, id).has_value(); });
}

Preview Orders::preview_stunt(const Situation& /*now*/, FigureId /*id*/) {
  return {.notes = {"It takes the place of the figure’s move."}};
}

void Orders::try_stunt(Play& play, const TryStunt& attempt) {
  // At a real table it must still be possible to say that he has swung onto another deck.
  play.measure().move([&] { play.edit(attempt.figure).turn.moved = true; });
  play.then(attempt);
  play.then(Orders{});
}

Sheet<Play> Orders::sheet(const Situation& now) { return present_phase(now).sheet(now); }

}  // namespace grapeshot::riverbluff
