#include "base/text.hpp"
#include "games/treasure/show/show.hpp"
#include "games/treasure/steps/actions.hpp"
#include "rules/show.hpp"

namespace grapeshot::treasure {
namespace {

// I17: digging.

bool offer_dig(const Situation& now, const PlannedAction& planned, Offer& offer) {
  offer.at = now.state.markers[marker_at_hand(now, planned.unit, true).value()].at;
  offer.chance = dig_odds(now.options()).share_where([](Find find) { return find != Find::locals; });
  return true;
}

Preview preview_dig(const Situation& now, const PlannedAction& planned) {
  Preview preview{.summary = summary_of(now, planned.unit, "dig")};
  const Odds<Find> odds = dig_odds(now.options());
  for (const Find find : {Find::large, Find::small, Find::locals}) {
    add_chance(
        preview, capitalised(pile_words(find)), odds, [find](Find found) { return found == find; },
        find != Find::locals);
  }
  return preview;
}

void dig(Play& play, const PlannedAction& planned) {
  const GroupId unit = planned.unit;
  Marker& marker = play.live.markers[marker_at_hand(play, unit, true).value()];
  const DigRoll roll = resolve_dig(play.options(), play[unit].side, play.dice);
  const bool finds = roll.find != Find::locals;
  play.journal.add(Dug{play[unit].side, unit, roll.face, roll.find, finds ? points_for(play.tables(), roll.find) : 0});
  if (finds) {
    marker = {marker.at, roll.find, unit};
    check_position(play, unit);
  } else {
    rouse_locals(play, unit);
  }
}

// I18: picking a pile up, and dropping it.

bool offer_lift(const Situation& now, const PlannedAction& planned, Offer& offer) {
  offer.at = now.state.markers[marker_at_hand(now, planned.unit, false).value()].at;
  return true;
}

SheetAction ask_pile(Form& form, const Situation& now, const PlannedAction& planned) {
  Picks piles;
  for (std::size_t i = 0; i < now.state.markers.size(); ++i) {
    const Marker& marker = now.state.markers[i];
    if (!marker.lies_free() || !marker.pile || cost_of_lifting(now, marker) > now.actions_left(planned.unit)) continue;
    piles.push_back({static_cast<int>(i), capitalised(pile_words(*marker.pile)),
                     now.lies_in_water(marker) ? "In the water" : "On land"});
  }
  const auto pile = static_cast<std::size_t>(form.one("pile", "Which pile do they touch?", piles));
  return confirm(form, now, {.unit = planned.unit, .action = Action::take, .marker = pile});
}

void lift(Play& play, const PlannedAction& planned) {
  const GroupId unit = planned.unit;
  Marker& marker = play.live.markers[planned.marker ? *planned.marker : marker_at_hand(play, unit, false).value()];
  play.activating().actions -= cost_of_lifting(play, marker) - 1;
  marker.carrier = unit;
  play.journal.add(PileHandled{play[unit].side, unit, marker.pile.value(), true, play.lies_in_water(marker)});
  check_position(play, unit);
}

void drop_pile(Play& play, const PlannedAction& planned) { put_pile_down(play, planned.unit); }

}  // namespace

const ActionRules dig_rules{.complete_offer = offer_dig, .preview = preview_dig, .carry_out = dig};
const ActionRules take_rules{.complete_offer = offer_lift, .ask = ask_pile, .carry_out = lift};
const ActionRules drop_rules{.carry_out = drop_pile};

void bring_off(Play& play, GroupId unit) {
  Marker& marker = play.live.markers[play.load_of(unit).value()];
  Haul& haul = play.live.hauls[play[unit].side.index()];
  ++(marker.pile == Find::large ? haul.large_piles : haul.small_piles);
  play.journal.add(BroughtOff{play[unit].side, unit, marker.pile.value(), play.worth_carried(unit)});
  marker.carrier.reset();
  marker.brought_off = true;
}

void put_pile_down(Play& play, GroupId unit) {
  const auto load = play.load_of(unit);
  if (!load) return;
  Marker& marker = play.live.markers[*load];
  const Marker dropped{play.centre_of(unit), marker.pile};
  // Where the players put it down, it is in the water if the unit was.
  play.measure().move([&] { marker = dropped; },
                      [&] {
                        marker = dropped;
                        marker.told_wet = play.is_wading(unit) || play.is_aboard(unit);
                      });
  play.journal.add(PileHandled{play[unit].side, unit, marker.pile.value(), false, play.lies_in_water(marker)});
}

}  // namespace grapeshot::treasure
