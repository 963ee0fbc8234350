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
  if (dice.count > 0) falls_.push_back({dice, place, journal_->events.size()});
  return rolled.faces;
}

void ManualDice::note_typed_rolls(std::vector<Event>& log, const Board& board) const {
  std::size_t added = 0;
  for (auto next = falls_.begin(); next != falls_.end();) {
    const Fall& first = *next;
    std::vector<RollLook> typed;
    for (; next != falls_.end() && next->logged == first.logged && next->dice.roller == first.dice.roller; ++next) {
      if (record_[next->place].typed) typed.push_back(look_at(*next, board));
    }
    if (typed.empty()) continue;
    log.insert(log.begin() + static_cast<std::ptrdiff_t>(first.logged + added++), notice_of_typed(typed, board));
  }
}

std::vector<RollLook> ManualDice::unreported(const Board& board) const {
  std::vector<RollLook> rolls;
  for (const Fall& fall : falls_) {
    if (fall.logged == journal_->events.size()) rolls.push_back(look_at(fall, board));
  }
  return rolls;
}

RollLook ManualDice::look_at(const Fall& fall, const Board& board) const {
  RollLook look = look_of(board.game, fall.dice);
  look.faces = record_[fall.place].faces;
  return look;
}

}  // namespace grapeshot
