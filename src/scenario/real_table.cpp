#include "scenario/real_table.hpp"

#include <fmt/core.h>

#include "base/text.hpp"
#include "rules/table_events.hpp"

namespace grapeshot {
namespace {

struct Instructed {
  Clause clause;
  std::optional<SideId> side;
  std::string text;
};
GRAPESHOT_FIELDS(Instructed, side, text)

constexpr int nobody = -1;

bool ends_the_game(const Setup& setup, const Progress& progress, Ends ends) {
  return ends != Ends::round || progress.round == setup.rounds;
}

}  // namespace

void instruct(Journal& journal, Clause clause, std::optional<SideId> side, std::string text) {
  journal.add(Instructed{clause, side, capitalised(std::move(text))});
}

std::optional<SideId> next_to_ask_alone(const Setup& setup, const Progress& progress, Ends ends) {
  const auto is_secret = [](const Objective& it) { return it.each_round == true && it.secret == true; };
  const std::size_t asked = progress.real_table.value().asked_alone;
  if (ends_the_game(setup, progress, ends) || asked >= setup.lineup.seats ||
      std::ranges::none_of(setup.objectives, is_secret))
    return std::nullopt;
  return SideId{asked};
}

RealTable ask_holders(Form& form, const Setup& setup, const Progress& progress, Ends ends,
                      std::optional<SideId> alone) {
  const bool round_ends = ends != Ends::game;
  const bool game_ends = ends_the_game(setup, progress, ends);
  RealTable told = progress.real_table.value();
  told.holders.resize(setup.areas.size());
  told.asked_alone = alone ? alone->index() + 1 : 0;
  bool has_asked = false;
  Picks sides{{nobody, "Nobody"}};
  for (std::size_t i = 0; i < setup.lineup.seats; ++i) {
    sides.push_back({SideId{i}.stored(), setup.sides[i].name, {}, SideId{i}});
  }
  for (std::size_t i = 0; i < setup.areas.size(); ++i) {
    const auto is_paid_now = [&](const Objective& objective) {
      const bool is_secret = objective.secret == true && !game_ends;
      if (alone ? !is_secret || !setup.has(*alone, objective) : is_secret) return false;
      return objective.kind == ObjectiveKind::hold && objective.area == setup.areas[i].name &&
             (objective.each_round == true ? round_ends : game_ends);
    };
    if (std::ranges::none_of(setup.objectives, is_paid_now)) continue;
    SideIds& holder = told.holders[i];
    const int side = form.one(fmt::format("area_{}", i), fmt::format("Who holds {}?", setup.areas[i].name), sides,
                              holder.empty() ? nobody : holder.front().stored());
    holder = side == nobody ? SideIds{} : SideIds{SideId{side}};
    has_asked = true;
  }
  // A form with no blank would not be shown, and the others would see the seat passed over.
  if (alone && !has_asked) form.tick("nothing", "You have no secret area to report on. Tick this, or just go on.");
  return told;
}

std::vector<ThingAction> thing_actions(const Setup& setup, const Progress& progress, SideId side, const FigureIds& held,
                                       bool has_free_hands) {
  std::vector<ThingAction> actions;
  for (std::size_t thing = 0; thing < progress.things.size(); ++thing) {
    const std::string& name = setup.things[thing].name;
    const auto bearer = progress.things[thing].bearer;
    const bool is_held = bearer && among(held, *bearer);
    for (std::size_t o = 0; o < setup.objectives.size(); ++o) {
      const Objective& objective = setup.objectives[o];
      if (objective.thing != name || !setup.paid_for(side, objective) || !is_held) continue;
      actions.push_back({{.verb = table_verb::give,
                          .choice = std::to_string(o),
                          .label = "Carry off " + name,
                          .hint = aim_of(objective),
                          .clause = "T15"},
                         thing,
                         o});
    }
    Offer offer{.choice = std::to_string(thing), .clause = "T14", .menu = "Things"};
    offer.verb = is_held ? table_verb::drop : table_verb::take;
    offer.label = (is_held ? "Drop " : "Pick up ") + name;
    if (is_held || (setup.wants(side, thing) && has_free_hands && progress.things[thing].lies_free()))
      actions.push_back({offer, thing});
  }
  return actions;
}

void carry_out(const ThingAction& action, const Setup& setup, Progress& progress, SideId side, FigureId figure,
               Journal& journal) {
  const std::string& name = setup.things[action.thing].name;
  if (action.objective) {
    const Base goal{
        goal_of(setup, setup.objectives[*action.objective], {setup.table.width / 2, setup.table.depth / 2})};
    try_carrying_off(setup, progress, action.thing, side, goal, journal);
  } else if (action.offer.verb == table_verb::take) {
    progress.things[action.thing].bearer = figure;
    journal.add(PickedUp{side, figure, name});
  } else {
    progress.things[action.thing].bearer.reset();
    journal.add(Dropped{side, figure, name});
  }
}

}  // namespace grapeshot
