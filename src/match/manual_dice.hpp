#pragma once

#include <functional>

#include "base/digest.hpp"
#include "chance/typed_dice.hpp"
#include "match/act.hpp"

namespace grapeshot {

/// Refuses a wrong count, and a face that the dice do not have.
Result<> check_faces(const Throw& dice, const Faces& faces);

/// The dice of one act, some of which people may roll by hand. The program's dice are rolled for every throw, even a
/// typed one, so what is typed never changes what the program rolls or draws later.
class ManualDice final : public Dice {
 public:
  using Test = std::function<bool(const Throw&)>;

  /// `earlier` has the rolls from the last try at this act. Past those, a throw that `is_typed` stops the act, with
  /// that `Throw` as the reason (see base/stop.hpp).
  ManualDice(Dice& dice_source, const Journal& journal, std::span<const Rolled> earlier, Test is_typed = {})
      : dice_source_{dice_source, record_}, journal_{&journal}, earlier_{earlier}, is_typed_{std::move(is_typed)} {}

  Faces roll(const Throw& dice) override;
  std::size_t draw(const Draw& from) override { return dice_source_.draw(from); }

  const std::vector<Rolled>& record() const { return record_; }
  /// Puts a line before each event that followed typed rolls. `log` is the journal's, or a copy of it.
  void note_typed_rolls(std::vector<Event>& log, const Board& board) const;
  /// The rolls that no event has followed yet.
  std::vector<RollLook> unreported(const Board& board) const;

 private:
  struct MadeRoll {
    Throw dice;
    std::size_t place = 0;   ///< Its index in the record.
    std::size_t logged = 0;  ///< The length of the log when it fell.
  };

  RollLook look_at(const MadeRoll& made, const Board& board) const;

  std::vector<Rolled> record_;
  std::vector<MadeRoll> rolls_;
  RecordingDice dice_source_;
  const Journal* journal_;
  std::span<const Rolled> earlier_;
  Test is_typed_;
};

/// An act that waits for a roll. The match stands as it did before the act, which is tried afresh after each roll.
struct Pending {
  Act act;
  std::vector<Rolled> dice;
  Throw awaited;
  Rolling rolling;                   ///< What clients are shown of it, before each seat's secrets are filtered out.
  std::shared_ptr<const Game> game;  ///< The game as far as the act has got. It is only shown, never played on.
  Digest digest;
};

}  // namespace grapeshot
