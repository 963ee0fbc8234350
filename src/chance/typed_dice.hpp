#pragma once

#include <functional>
#include <vector>

#include "chance/dice.hpp"

namespace grapeshot {

/// The next faces that a person must supply. A draw has no sides.
struct Wanted {
  std::string purpose;
  std::optional<SideId> roller;
  int count = 1;
  int sides = 0;
};

/// Runs `action` on faces typed in from real dice, or recorded in a save. Gives nothing if they were just enough, and
/// what is wanted next if they ran out. It refuses a wrong purpose or count, an impossible face, and faces left over.
/// Unless they were just enough the action was cut short, so run it on a copy, and again when there are more.
Result<std::optional<Wanted>> with_typed_dice(std::span<const Rolled> typed, const std::function<void(Dice&)>& action);

/// Passes every throw and draw on to other dice, and records the results.
class RecordingDice final : public Dice {
 public:
  RecordingDice(Dice& source, std::vector<Rolled>& record) : source_{&source}, record_{&record} {}

  Faces roll(const Throw& dice) override;
  std::size_t draw(const Draw& from) override;

 private:
  Dice* source_;
  std::vector<Rolled>* record_;
};

}  // namespace grapeshot
