#include "match/manual_dice.hpp"

#include <fmt/core.h>

#include "base/stop.hpp"
#include "base/text.hpp"
#include "match/notices.hpp"
#include "rules/journal.hpp"
#include "rules/roll_words.hpp"

namespace grapeshot {

Result<> check_faces(const Throw& dice, const Faces& faces) {
  if (std::ssize(faces) != dice.count) {
    return refuse(fmt::format("this roll takes {}, not {}", counted(dice.count, "die", "dice"), faces.size()));
  }
  for (const int face : faces) {
    if (face < 1 || face > dice.sides) return refuse(fmt::format("a D{} has no {}", dice.sides, face));
  }
  return {};
}

Faces ManualDice::roll(const Throw& dice) {
  const std::size_t place = record_.size();
  const Rolled* earlier = place < earlier_.size() ? &earlier_[place] : nullptr;
  const bool typed = earlier != nullptr && earlier->typed;
  // Under newer rules, what was typed for a stored act may no longer suit it.
  if (typed && (earlier->purpose != dice.purpose || !check_faces(dice, earlier->faces))) stop_work(dice);
  if (earlier == nullptr && dice.count > 0 && is_typed_ && is_typed_(dice)) stop_work(dice);

  dice_source_.roll(dice);
  Rolled& rolled = record_.back();
  if (typed) rolled.faces = earlier->faces;
  rolled.typed = typed;
  if (dice.count > 0) rolls_.push_back({dice, place, journal_->events.size()});
  return rolled.faces;
}

void ManualDice::note_typed_rolls(std::vector<Event>& log, const Board& board) const {
  std::size_t added = 0;
  for (auto next = rolls_.begin(); next != rolls_.end();) {
    const MadeRoll& first = *next;
    std::vector<RollLook> typed;
    for (; next != rolls_.end() && next->logged == first.logged && next->dice.roller == first.dice.roller; ++next) {
      if (record_[next->place].typed) typed.push_back(look_at(*next, board));
    }
    if (typed.empty()) continue;
    log.insert(log.begin() + static_cast<std::ptrdiff_t>(first.logged + added++), notice_of_typed(typed, board));
  }
}

std::vector<RollLook> ManualDice::unreported(const Board& board) const {
  std::vector<RollLook> rolls;
  for (const MadeRoll& made : rolls_) {
    if (made.logged == journal_->events.size()) rolls.push_back(look_at(made, board));
  }
  return rolls;
}

RollLook ManualDice::look_at(const MadeRoll& made, const Board& board) const {
  RollLook look = look_of(board.game, made.dice);
  look.faces = record_[made.place].faces;
  return look;
}

}  // namespace grapeshot
