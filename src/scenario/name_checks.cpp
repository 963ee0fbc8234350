#include "scenario/name_checks.hpp"

#include <algorithm>
#include <iterator>

namespace grapeshot {

NameChecks::NameChecks(const Setup& setup)
    : setup_{&setup},
      sides_{names_of(setup.sides)},
      areas_{names_of(setup.areas)},
      things_{names_of(setup.things)},
      figures_(setup.lineup.figures.begin(), setup.lineup.figures.end()),
      forces_{names_of(setup.lineup.forces)},
      losable_{forces_},
      weapons_(setup.lineup.weapons.begin(), setup.lineup.weapons.end()),
      happenings_{names_of(setup.events)} {
  for (const Force& force : setup.lineup.forces) {
    if (force.vessel) vessels_.emplace_back(force.name);
  }
  losable_.insert(losable_.end(), figures_.begin(), figures_.end());
  // T31: an event may wait for the loss of one who died in an earlier scenario, and so is not in this one.
  if (setup.campaign) std::ranges::copy(names_of(setup.campaign->characters), std::back_inserter(losable_));
  for (const Feature& feature : setup.table.features) {
    if (!feature.name.empty()) features_.emplace_back(feature.name);
  }
  for (const StuntSetup& stunt : setup.stunts) happenings_.emplace_back(stunt.name);
}

void NameChecks::thing(const std::string& field, const Name& name) {
  check(field, "thing", name, things_);
  that(!among(setup_->lineup.markers, name), field,
       R"(that is a treasure marker, which the game scores by itself; give it a "look" to make it a thing to carry)");
}

void NameChecks::place(const std::string& field, std::optional<Point> at) {
  if (!at || !passed("table.width") || !passed("table.depth")) return;
  between(field + "[0]", at->x, 0_in, setup_->table.width);
  between(field + "[1]", at->y, 0_in, setup_->table.depth);
}

}  // namespace grapeshot
