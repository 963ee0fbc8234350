#include <fmt/core.h>

#include "base/text.hpp"
#include "games/morvalistan/resolve/chances.hpp"
#include "games/morvalistan/show/offers.hpp"
#include "games/morvalistan/show/words.hpp"
#include "games/morvalistan/steps/orders.hpp"

namespace grapeshot::morvalistan {
namespace {

constexpr const char* other_paces_menu = "Other paces";

class MoveOffers {
 public:
  MoveOffers(const Situation& now, SideId side) : now_{now}, side_{side}, figures_{now.commanded_by(side)} {}

  std::vector<Offer> all() {
    const FigureIds movers = with_fellow_bearers(now_, where([&](FigureId id) { return can_move(now_, id); }));
    offer_paces(movers);
    for (const ContactAction contact_action :
         {ContactAction::charge, ContactAction::heal, ContactAction::free, ContactAction::seize,
          ContactAction::catch_hold, ContactAction::give, ContactAction::betray}) {
      offer_contact_action(contact_action);
    }
    for (std::size_t i = 0; i < now_.state.vessels.size(); ++i) offer_voyage(VesselId{i});
    offer_boarding(movers);
    for (const ItemKind kind : enum_values<ItemKind>) offer_lifting(kind);
    for (const Labour& labour : labours_for(now_, side_)) offer_labour(labour);
    offer_to(where([&](FigureId id) { return can_drop(now_, id); }),
             {.verb = verb::drop, .label = "Put down", .clause = "C29"});
    offer_to(where([&](FigureId id) { return now_[id].goal || now_[id].task; }),
             {.verb = verb::halt,
              .label = "Halt",
              .hint = "They stop where they are, and leave off any task.",
              .clause = "C38"});
    for (const Parley& parley : parleys_for(now_, side_)) offers_.push_back(parley_offer(now_, parley));
    offers_.push_back({.verb = verb::end,
                       .label = "End move",
                       .hint = "Those with farther to go keep going.",
                       .clause = "C4",
                       .main = true});
    return std::move(offers_);
  }

 private:
  template <class Test>
  FigureIds where(const Test& test) const {
    return those(figures_, test);
  }

  void offer_to(FigureIds figures, Offer offer) {
    if (figures.empty()) return;
    offer.figures = std::move(figures);
    offers_.push_back(std::move(offer));
  }

  void offer_paces(const FigureIds& movers) {
    const auto any = [&](const auto& test) { return std::ranges::any_of(movers, test); };
    const auto offer = [&](Pace pace, std::string label, const char* clause, std::string menu = {}) {
      offer_to(movers, {.verb = verb::move,
                        .choice = choice_of(pace),
                        .label = std::move(label),
                        .hint = term("pace_hint", pace),
                        .clause = clause,
                        .aim = Aim::ground,
                        .menu = std::move(menu)});
    };
    const bool all_aboard = !any([&](FigureId id) { return !now_[id].berth; });
    offer(Pace::walk, all_aboard ? "Land" : "Move", all_aboard ? "C21" : "C2");
    if (any([&](FigureId id) { return can_run(now_, id) && !laden_move(now_, id); })) offer(Pace::run, "Run", "C2");
    if (any([&](FigureId id) { return laden_move(now_, id).has_value(); })) {
      const Length safe = now_.tables().tasks.laden_move;
      offer(Pace::hurry, "Hurry at " + to_words(safe + 1_in), "C24", other_paces_menu);
      offer(Pace::rush, "Hurry at " + to_words(safe + 2_in), "C24", other_paces_menu);
    }
    const bool has_water =
        now_.terrain().layout().ground == TerrainKind::deep_water ||
        std::ranges::count(now_.terrain().layout().features, TerrainKind::deep_water, &Feature::kind) > 0;
    if (has_water && any([&](FigureId id) { return now_.unit(id).move(Going::swim) > 0_in; }))
      offer(Pace::swim, "Swim", "C2", other_paces_menu);
  }

  void offer_contact_action(ContactAction contact_action) {
    const FigureIds able = where([&](FigureId id) { return can_go_on(now_, contact_action, id); });
    if (able.empty()) return;
    Offer offer = contact_action_offer(contact_action);
    offer.aim = Aim::figure;
    offer.targets = now_.standing([&](FigureId id) {
      return is_object_of(now_, contact_action, side_, id) && can_approach(now_, contact_action, able, id);
    });
    if (offer.targets.empty()) return;
    if (contact_action == ContactAction::heal) offer.chance = chance_of(d10("heal", {}), now_.tables().wounds.heals_on);
    if (contact_action == ContactAction::give || contact_action == ContactAction::betray) offer.menu = diplomacy_menu;
    offer_to(able, std::move(offer));
  }

  void offer_voyage(VesselId vessel) {
    if (now_[vessel].side != side_ || !can_sail(now_, vessel)) return;
    offers_.push_back({.verb = verb::sail,
                       .label = "Sail",
                       .hint = fmt::format("{} a turn, in deep water. Point at the bank to put in there.",
                                           to_words(build_of(now_, vessel).move)),
                       .clause = "C21",
                       .aim = Aim::ground,
                       .vessel = vessel});
  }

  void offer_boarding(const FigureIds& movers) {
    Offer offer{.verb = verb::board,
                .label = "Go aboard",
                .hint = "They make for the vessel, and stow what they carry.",
                .clause = "C39",
                .aim = Aim::vessel};
    for (std::size_t i = 0; i < now_.state.vessels.size(); ++i) {
      const auto is_elsewhere = [&](FigureId id) { return !now_[id].is_aboard(VesselId{i}); };
      if (std::ranges::any_of(movers, is_elsewhere) && can_board(now_, side_, VesselId{i}))
        offer.target_vessels.emplace_back(i);
    }
    if (!offer.target_vessels.empty()) offer_to(movers, std::move(offer));
  }

  void offer_lifting(ItemKind kind) {
    const std::vector<Lift> lifts = lifts_by(now_, figures_, kind);
    if (lifts.empty()) return;
    const ItemId first = lifts.front().item;
    const int bearers = bearers_needed(now_, kind);
    Offer offer{.verb = verb::take,
                .choice = std::string{name_of(kind)},
                .label = term("lift_label", kind),
                .hint = fmt::format("{} for each; they move off next turn.", capitalised(counted(bearers, "bearer"))),
                .clause = "C29"};
    if (now_[first].stowed) {
      offer.menu = "Guns";
    } else {
      offer.at = now_[first].at;
    }
    offer_to(where([&](FigureId id) { return can_help_lift(now_, id, kind); }), std::move(offer));
  }

  void offer_labour(const Labour& labour) {
    const Work work = labour.task.work;
    Offer offer{.verb = verb::work,
                .choice = choice_of(labour.task),
                .label = term("work_label", work),
                .hint = term("work_hint", work),
                .clause = term("work_clause", work),
                .at = object_place(now_, labour.task).value_or(now_[labour.figures.front()].at)};
    if (work == Work::prise) offer.chance = chance_of(d6("prise", {}), now_.tables().tasks.prises_on);
    if (work == Work::set_fire) {
      const auto needs = [&](FigureId id) { return needs_to_light(now_, id); };
      offer.chance = chance_of(d6("set_fire", {}), needs(std::ranges::min(labour.figures, {}, needs)));
    }
    offer_to(labour.figures, std::move(offer));
  }

  Situation now_;
  SideId side_;
  FigureIds figures_;
  std::vector<Offer> offers_;
};

}  // namespace

Offer contact_action_offer(ContactAction contact_action) {
  const Order asking = order_for(contact_action);
  return {.verb = asking.verb,
          .choice = asking.choice,
          .label = term("contact_action_label", contact_action),
          .hint = term("contact_action_hint", contact_action),
          .clause = term("contact_action_clause", contact_action)};
}

Offer parley_offer(const Situation& now, const Parley& parley) {
  const std::string& other = now.name(parley.other);
  Offer offer{.verb = verb::parley, .choice = choice_of(parley), .clause = "C5", .menu = diplomacy_menu};
  if (!parley.peace) {
    offer.label = "Turn on " + other;
    offer.warning = fmt::format("This makes an enemy of {}.", other);
  } else if (is_offered_peace(now, parley.side, parley.other)) {
    offer.label = "Make peace with " + other;
    offer.hint = "They have offered it.";
    offer.menu.clear();
  } else {
    offer.label = "Offer peace to " + other;
    offer.hint = "They may accept it on their next move.";
  }
  return offer;
}

Prompt move_prompt(const Situation& now, SideId side) {
  Prompt prompt{.offers = MoveOffers{now, side}.all()};
  const auto offered = [&](Verb verb) { return std::ranges::count(prompt.offers, verb, &Offer::verb) > 0; };
  if (offered(verb::move)) {
    prompt.text = "Select a group and point where it is to go. It keeps going on later turns.";
  } else if (offered(verb::sail)) {
    prompt.text = "Select your vessel and point where she is to go. At the bank, those aboard can land.";
  } else {
    prompt.text = "Everybody has moved. Set any tasks, then end your move.";
  }
  return prompt;
}

}  // namespace grapeshot::morvalistan
