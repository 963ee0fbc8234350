#include "games/riverbluff/steps/firing.hpp"

#include "rules/show.hpp"

namespace grapeshot::riverbluff {
namespace {

bool may_fire(const Situation& now) {
  const SideId side = now.state.acting;
  return now.measure().allows([&] {
    return first_shot(now, shooters_of(now, side), figure_targets(now, side)) ||
           std::ranges::any_of(now.fleet(side), [&](VesselId id) { return guns_have_target(now, id); });
  });
}

Prompt firing_prompt(const Situation& now) {
  Prompt prompt{.text = "Pick a vessel or some figures, and then their target."};
  for (const VesselId id : now.fleet(now.state.acting)) offer_guns(now, id, prompt.offers);
  offer_small_arms(now, prompt.offers);
  return prompt;
}

Result<Plan> plan_firing(const Situation& now, const Order& order) {
  if (order.verb == verb::shoot) return plan_small_arms(now, order);
  return own_vessel(now, order).and_then([&](VesselId id) { return plan_guns(now, id, order); });
}

Sheet<Play> firing_sheet(const Situation& now) {
  Sheet<Play> sheet{now.state.acting, "Fire guns and small arms, but not into or out of a melee."};
  add_guns_form(sheet, now);
  add_small_arms_form(sheet, now);
  add_done_button(sheet);
  return sheet;
}

}  // namespace

const PhaseOrders firing_phase{"End firing", may_fire, firing_prompt, plan_firing, firing_sheet};

void RangeArcs::add(Point from, Length range, int first, int last) {
  full_.polygons.push_back(sector(from, range, first, last));
  half_.polygons.push_back(sector(from, range / 2, first, last));
}

Result<FigureId> figure_aimed_at(const Situation& now, const Order& order) {
  auto target = enemy_target(now, order);
  if (!target || !now.is_engaged(*target)) return target;
  return refuse(capitalised(now.name(*target)) + " is in a melee, and cannot be shot at.", "R19");
}

void add_bands(std::vector<RangeLimit>& limits, Length range) {
  limits.push_back({range / 2, false});
  limits.push_back({range});
}

FigureIds ask_who_is_exposed(Form& form, const Situation& now, const FigureIds& party) {
  FigureIds marks = party;
  std::ranges::stable_partition(marks, [&](FigureId id) { return !now.profile(id).leader; });
  const auto nearest = form.one_of<FigureId>("nearest", "The nearest of them", figure_picks(now, marks), marks.front());
  marks = with_first({nearest}, marks);
  const int count = static_cast<int>(marks.size());
  marks.resize(form.number("exposed", "How many of them can be hit?", 1, count, count));
  return marks;
}

Mark ask_mark(Form& form, const Situation& now, FigureId target) {
  if (now[target].berth) return mark_aboard(now, target);
  return form.tick("cover", "They are in cover") ? Mark::in_cover : Mark::in_the_open;
}

Action firing_of(Form& form, const Situation& now, const Volley& volley) {
  form.describe([&] { return preview_of(now, volley); });
  return [volley = volley](Play& play) { Orders::answer(play, volley); };
}

}  // namespace grapeshot::riverbluff
