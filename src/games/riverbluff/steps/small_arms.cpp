#include "games/riverbluff/steps/firing.hpp"
#include "rules/show.hpp"
#include "table/angle.hpp"

namespace grapeshot::riverbluff {
namespace {

Result<FigureIds> small_arms_targets(const Situation& now, const Order& order) {
  if (order.target || !order.target_vessel)
    return figure_aimed_at(now, order).map([](FigureId id) { return FigureIds{id}; });
  return target_vessel(now, order).map([&](VesselId id) {
    return now.on_deck_of(figure_targets(now, order.side), id);
  });
}

Action ask_small_arms(Form& form, const Situation& now, const FigureIds& able, const FigureIds& marks) {
  const FigureIds crew = ask_party(form, now, "who", "Which crew?", able);
  const FigureIds party = ask_party(form, now, "target", "At whom?", marks);
  std::vector<RangeLimit> limits;
  for (const FigureId id : crew) {
    for (const Weapon weapon : now.profile(id).weapons) {
      if (now.tables().weapons[weapon].dice > 0) add_bands(limits, now.tables().weapons[weapon].range);
    }
  }
  const Length range = form.range(limits);
  const Mark mark = ask_mark(form, now, party.front());
  const FigureIds could = those(crew, [&](FigureId id) { return best_shot(now, id, range, mark).has_value(); });
  if (could.empty()) Form::refuse("None of them can hit at that range.", "R20");
  const auto shooters =
      form.some_of<FigureId>("shooters", "Those who shoot", figure_picks(now, could), at_least_one, could);
  Volley volley{.exposed = ask_who_is_exposed(form, now, party)};
  for (const FigureId id : shooters) {
    volley.shots.push_back(*best_shot(now, id, range, mark));
    volley.shots.back().target = volley.exposed.front();
  }
  return firing_of(form, now, volley);
}

}  // namespace

void offer_small_arms(const Situation& now, std::vector<Offer>& offers) {
  const SideId side = now.state.acting;
  const FigureIds marks = figure_targets(now, side);
  FigureIds shooters;
  for (const Shot& shot : small_arms_at(now, shooters_of(now, side), marks).shots) shooters.push_back(shot.firer);
  for (const VesselId id : now.afloat()) {
    const FigureIds party = now.on_deck_of(shooters, id);
    const auto has_marks = [&](VesselId target) {
      return !in_sights(now, party, now.on_deck_of(marks, target)).empty();
    };
    add_if_aimed(offers,
                 {.verb = verb::shoot,
                  .label = "Volley at a deck",
                  .hint = "All on this deck, at the other. Fire the guns first: each needs a hand who has not shot.",
                  .clause = "R19",
                  .aim = Aim::vessel,
                  .figures = party,
                  .vessel = id,
                  .target_vessels = those(now.afloat(), has_marks)});
  }
  add_if_aimed(offers, {verb::shoot, "", "Shoot a figure", "Further hits fall on enemies near the target.", "R20",
                        Aim::figure, shooters, in_sights(now, shooters, marks)});
}

Result<Plan> plan_small_arms(const Situation& now, const Order& order) {
  const auto shooters = able_figures(now, order, Doing::fire);
  if (!shooters) return refuse(shooters.error());
  const auto targets = small_arms_targets(now, order);
  if (!targets) return refuse(targets.error());
  if (targets->empty()) return refuse("No enemy aboard can be shot at.", "R19");
  Volley volley = small_arms_at(now, *shooters, *targets);
  if (!volley.shots.empty()) return volley;
  const auto has_range = [&](FigureId id) {
    const auto weapon = longest_weapon(now, id);
    return weapon && now.gap_between(id, *now.nearest_to(id, *targets)) <= now.tables().weapons[*weapon].range;
  };
  if (std::ranges::none_of(*shooters, has_range)) return refuse("None of them has a weapon with the range.", "R19");
  return refuse("Those in range cannot see the target, or would need a 7.", "R20");
}

std::vector<SightLine> Orders::explain(const Situation& now, const Order& order) {
  if (order.verb != verb::shoot || !order.target || !now.check_exist({*order.target})) return {};
  const FigureId target = *order.target;
  std::vector<SightLine> sights;
  for (const FigureId id : able_figures(now, order, Doing::fire).value_or(FigureIds{})) {
    sights.push_back({now[id].at, now[target].at, now.gap_between(id, target),
                      sees(now.terrain(), now.hulls_but({}), now[id].base(), now[target].base())});
  }
  return sights;
}

std::vector<Reach> small_arms_ranges(const Situation& now, const Order& order) {
  RangeArcs arcs;
  for (const FigureId id : able_figures(now, order, Doing::fire).value_or(FigureIds{})) {
    const auto weapon = longest_weapon(now, id);
    if (weapon) arcs.add(now[id].at, now.tables().weapons[*weapon].range + now[id].radius, 0, full_turn);
  }
  return arcs.reaches();
}

void add_small_arms_form(Sheet<Play>& sheet, const Situation& now) {
  const FigureIds able = shooters_of(now, now.state.acting);
  const FigureIds marks = figure_targets(now, now.state.acting);
  if (able.empty() || marks.empty()) return;
  sheet.add_form({.verb = verb::shoot, .label = "Small arms", .clause = "R20"},
                 [=](Form& form) { return ask_small_arms(form, now, able, marks); });
}

}  // namespace grapeshot::riverbluff
