#include <fmt/core.h>

#include "games/riverbluff/steps/choices.hpp"
#include "games/riverbluff/steps/orders.hpp"
#include "rules/show.hpp"

namespace grapeshot::riverbluff {
namespace {

using Offers = std::vector<Offer>;

Prompt ungrappling(const Situation& now) {
  Prompt prompt{.text = "Try to cut a vessel loose, or hold on."};
  for (const VesselId id : able_to_ungrapple(now)) {
    prompt.offers.push_back({.verb = verb::ungrapple,
                             .label = "Cut " + now.name(id) + " loose",
                             .hint = fmt::format("{}+ clears all its lines. Friends part without a roll.",
                                                 now.tables().grappling.ungrapple_needs),
                             .clause = "R8",
                             .vessel = id});
  }
  return prompt;
}

Prompt sailing(const Situation& now) {
  Prompt prompt{.text = "Pick a vessel, and point to where it should go."};
  for (const VesselId id : able_to_sail(now)) {
    const auto offer = [&](Helm helm, const char* label, const char* hint) {
      prompt.offers.push_back({verb::sail, choice_for(helm), label, hint, "R5", Aim::ground});
      prompt.offers.back().vessel = id;
    };
    if (now.is_boat(id)) {
      offer(Helm::ahead, "Row", "Point at the shore to beach. Those who row cannot shoot.");
    } else {
      offer(Helm::ahead, "Sail", "Steer for a point. What is left of the move can be used in another order.");
    }
    if (can_turn(now, id)) offer(Helm::turn, "Turn", "Swing the bow toward a point, to bring the guns to bear.");
    if (can_back_off(now, id)) offer(Helm::astern, "Back off", "Go astern, instead of moving.");
  }
  return prompt;
}

Prompt grappling(const Situation& now) {
  Prompt prompt{.text = "Pick a vessel to throw grapples at, or keep your distance."};
  for (const VesselId id : able_to_grapple(now)) {
    prompt.offers.push_back({.verb = verb::grapple,
                             .label = "Grapple",
                             .hint = fmt::format("{}+ draws the two together.", now.tables().grappling.needs),
                             .clause = "R7",
                             .aim = Aim::vessel,
                             .vessel = id,
                             .target_vessels = grapple_targets(now, id)});
  }
  return prompt;
}

Prompt marching(const Situation& now, SideId side) {
  Prompt prompt{.text = "Pick figures, then a place to go to or an enemy to charge."};
  const FigureIds movers = movers_of(now, side);
  for (const VesselId id : now.afloat()) {
    const FigureIds party = on_deck_of(now, movers, id);
    if (party.empty()) continue;
    add_if_aimed(prompt.offers, {.verb = verb::board,
                                 .label = "Board",
                                 .hint = "Send them over the rail, at whoever holds the other deck.",
                                 .clause = "R12",
                                 .aim = Aim::vessel,
                                 .figures = party,
                                 .vessel = id,
                                 .target_vessels = boarding_targets(now, id)});
  }
  if (!prompt.offers.empty()) prompt.text = "Pick the deck alongside to board it, or move figures yourself.";
  const CrowdIndex near = now.index_of(movers);
  const Length dash = longest_move(now, movers);
  const auto can_be_charged = [&](FigureId foe) {
    return !chargers_at(now, near.all_within(now[foe].base(), dash), foe).empty();
  };
  add_if_aimed(prompt.offers, {verb::charge, "", "Charge", "Bring as many into contact as can reach.", "T6",
                               Aim::figure, movers, those(now.enemies_of(side), can_be_charged)});
  prompt.offers.push_back(
      {verb::move, "", "Move", "Point at a deck to go aboard, or at the shore to land.", "R10", Aim::ground, movers});
  prompt.offers.push_back(
      {verb::move, std::string{swim_choice}, "Swim", "Take to deep water, at half speed.", "R11", Aim::ground, movers});
  return prompt;
}

void offer_guns(const Situation& now, VesselId id, Offers& offers) {
  Offer offer{.verb = verb::fire, .aim = Aim::vessel, .vessel = id, .target_vessels = hulls_under_guns(now, id)};
  const auto add = [&](std::string_view choice, const char* label, const char* hint, const char* clause) {
    std::tie(offer.choice, offer.label, offer.hint, offer.clause) = std::tuple{choice, label, hint, clause};
    add_if_aimed(offers, offer);
  };
  add(name_of(Elevation::low), "Fire low", "Every gun that bears, at hull, guns and crew.", "R17");
  std::erase_if(offer.target_vessels, [&](VesselId target) { return now.is_boat(target); });
  add(name_of(Elevation::high), "Fire high", "Every gun that bears, at sails and crew.", "R16");
  offer = {.verb = verb::fire, .aim = Aim::figure, .targets = figures_under_guns(now, id), .vessel = id};
  add("", "Fire at figures", "Every gun that bears. Each hit kills one.", "R18");
}

Prompt firing(const Situation& now, SideId side) {
  Prompt prompt{.text = "Pick a vessel or some figures, and then their target."};
  for (const VesselId id : now.fleet(side)) offer_guns(now, id, prompt.offers);
  const FigureIds marks = marks_for(now, side);
  FigureIds shooters;
  for (const Shot& shot : small_arms_at(now, shooters_of(now, side), marks).shots) shooters.push_back(shot.firer);
  for (const VesselId id : now.afloat()) {
    const FigureIds party = on_deck_of(now, shooters, id);
    const auto has_marks = [&](VesselId target) {
      return !in_sights(now, party, on_deck_of(now, marks, target)).empty();
    };
    add_if_aimed(prompt.offers,
                 {.verb = verb::shoot,
                  .label = "Volley at a deck",
                  .hint = "All on this deck, at the other. Fire the guns first: each needs a hand who has not shot.",
                  .clause = "R19",
                  .aim = Aim::vessel,
                  .figures = party,
                  .vessel = id,
                  .target_vessels = those(now.afloat(), has_marks)});
  }
  add_if_aimed(prompt.offers, {verb::shoot, "", "Shoot a figure", "Further hits fall on enemies near the target.",
                               "R20", Aim::figure, shooters, in_sights(now, shooters, marks)});
  return prompt;
}

Prompt ending_with(Prompt prompt, const char* label) {
  prompt.offers.push_back(
      {.verb = verb::end, .label = label, .hint = "Do no more in this phase.", .clause = "R1", .main = true});
  return prompt;
}

}  // namespace

Prompt Orders::prompt(const Situation& now, SideId side) {
  switch (now.state.phase) {
    case Phase::ungrapple:
      return ending_with(ungrappling(now), "Hold on");
    case Phase::move_ships:
      return ending_with(sailing(now), "End sailing");
    case Phase::grapple:
      return ending_with(grappling(now), "End grappling");
    case Phase::move_figures:
      return ending_with(marching(now, side), "End moving");
    default:
      return ending_with(firing(now, side), "End firing");
  }
}

}  // namespace grapeshot::riverbluff
