#include "games/treasure/tactics/foresight.hpp"

#include "games/treasure/steps/steps.hpp"

namespace grapeshot::treasure {
namespace {

class BestOfLuck final : public Dice {
 public:
  Faces roll(const Throw& dice) override {
    Faces faces(static_cast<std::size_t>(dice.count), dice.sides);
    return faces;
  }
  std::size_t draw(const Draw& /*from*/) override { return 0; }
};

}  // namespace

int actions_with_a_push(const Situation& now, GroupId unit) {
  return now.actions_left(unit) + (bar_to(now, unit, Action::push, 0) ? 0 : 1);
}

State foresee(const Situation& now, GroupId unit, Action action, const Order& order) {
  State state = now.state;
  BestOfLuck dice;
  Journal journal{.keeps_events = false};
  std::vector<Step> pending;
  Play play{{{{now.fixed, state, now.seats}}, state, dice, journal, pending}};
  if (bar_to(now, unit, action)) ChooseAction::answer(play, Deed{unit, Action::push});
  ChooseAction::answer(play, ChooseAction::plan(play, order).value());
  return state;
}

}  // namespace grapeshot::treasure
