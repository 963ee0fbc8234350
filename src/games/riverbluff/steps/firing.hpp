#pragma once

#include "games/riverbluff/steps/forms.hpp"

// R13-R20: what guns and small arms share. Each plans a `Volley`, which volleys.cpp previews and resolves.
namespace grapeshot::riverbluff {

/// Where some weapons reach, at full range and at half.
class RangeArcs {
 public:
  /// Between two headings.
  void add(Point from, Length range, int first, int last);
  std::vector<Reach> reaches() const {
    return full_.polygons.empty() ? std::vector<Reach>{} : std::vector{full_, half_};
  }

 private:
  Reach full_{"Full range", {}, true};
  Reach half_{"Half range", {}, true};
};

Result<FigureId> figure_aimed_at(const Situation& now, const Order& order);

/// The two bands of a weapon with this range, for a form.
void add_bands(std::vector<RangeLimit>& limits, Length range);
/// R18, R19: those whom the hits fall on, the nearest first.
FigureIds ask_who_is_exposed(Form& form, const Situation& now, const FigureIds& party);
Mark ask_mark(Form& form, const Situation& now, FigureId target);
/// Ends a form: previews the volley, and gives the action that fires it.
Action firing_of(Form& form, const Situation& now, const Volley& volley);

// guns.cpp
bool guns_have_target(const Situation& now, VesselId id);
void offer_guns(const Situation& now, VesselId id, std::vector<Offer>& offers);
Result<Plan> plan_guns(const Situation& now, VesselId id, const Order& order);
void add_guns_form(Sheet<Play>& sheet, const Situation& now);

// small_arms.cpp
void offer_small_arms(const Situation& now, std::vector<Offer>& offers);
Result<Plan> plan_small_arms(const Situation& now, const Order& order);
void add_small_arms_form(Sheet<Play>& sheet, const Situation& now);

}  // namespace grapeshot::riverbluff
