#pragma once

#include <variant>
#include <vector>

#include "scenario/reports.hpp"
#include "scenario/stunts.hpp"

// T29: the driver adds stunts to the step in which a game's figures move. That step lists `has::stunts`, and has:
//
//   free_to_move(now, side)     the side's figures that could still give up a move for one
//   preview_stunt(now, figure)  a preview of what that costs
//   try_stunt(play, attempt)    pays it, and adds the attempt and whatever follows
namespace grapeshot {

/// Those of the step's free figures who might try a stunt. It looks at the areas first, which is far quicker.
template <class Step, class Situation>
FigureIds free_for_stunts(const Step& step, const Situation& now, SideId side) {
  return now.is_at_a_stunt(side) ? step.free_to_move(now, side) : FigureIds{};
}

template <class Step, class Situation>
std::vector<Offer> stunts_on_offer(const Step& step, const Situation& now, SideId side) {
  const FigureIds free = free_for_stunts(step, now, side);
  return free.empty() ? std::vector<Offer>{} : stunt_offers(now, free);
}

/// Stands in for a step while an order is for a stunt.
template <class Play, class Step>
struct StuntOrder {
  using Situation = Play::Situation;
  static constexpr auto provides =
      has::prompt | has::preview | (provided_by<Step> & has::first_come ? has::first_come : has::nothing);
  Step step;

  SideIds asks(const Situation& now) const { return step.asks(now); }

  Result<TryStunt> plan(const Situation& now, const Order& order) const {
    return plan_stunt(now, order, step.free_to_move(now, order.side));
  }

  Preview preview(const Situation& now, const TryStunt& attempt) const {
    return preview_of(now, attempt, step.preview_stunt(now, attempt.figure));
  }

  void answer(Play& play, const TryStunt& attempt) const { step.try_stunt(play, attempt); }
};

/// T20: adds the scenario's forms to a step's own sheet.
template <class Play, class Step>
void add_report_forms(Sheet<Play>& sheet, const Step& step, const typename Play::Situation& now) {
  if (now.fixed.file.stunts.empty() && !now.fixed.file.lineup.is_watched) return;
  const SideId side = sheet.asks(now).front();
  const auto carry_out = [step](ScenarioStep report) {
    return [step, report = std::move(report)](Play& play) {
      if (const auto* attempt = std::get_if<TryStunt>(&report)) return step.try_stunt(play, *attempt);
      play.then_scenario_step(report);
      play.then(step);
    };
  };
  for (const ReportForm& form : report_forms(now, side, step.free_to_move(now, side))) {
    if (form.read) {
      sheet.add_form(form.offer, [carry_out, read = form.read](Form& facts) { return carry_out(read(facts)); });
    } else {
      sheet.add_button(form.offer, carry_out(FindQuestions{}));
    }
  }
}

}  // namespace grapeshot
