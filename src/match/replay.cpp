#include "match/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "chance/typed_dice.hpp"
#include "match/talk.hpp"

namespace grapeshot {
namespace {

/// A place is kept every so many orders, so a step back replays no more than that.
constexpr int orders_between_places = 16;

/// Gives the recorded dice, and notes the first that differ from the seed's. Nothing can be said of those that were
/// typed.
class AuditedDice final : public Dice {
 public:
  AuditedDice(std::span<const Rolled> record, Dice& recorded, Dice& seeds, std::string& first_unfair)
      : record_{record}, recorded_{&recorded}, seeds_{&seeds}, first_unfair_{&first_unfair} {}

  Faces roll(const Throw& dice) override {
    const Faces faces = recorded_->roll(dice);
    const Faces due = seeds_->roll(dice);
    return audit(faces, record_[place_].typed ? faces : due, dice.purpose);
  }
  std::size_t draw(const Draw& from) override { return audit(recorded_->draw(from), seeds_->draw(from), from.purpose); }

 private:
  template <class Fall>
  Fall audit(Fall recorded, const Fall& due, std::string_view purpose) {
    if (recorded != due && first_unfair_->empty()) *first_unfair_ = fmt::format(R"(a "{}" roll)", purpose);
    ++place_;
    return recorded;
  }

  std::span<const Rolled> record_;
  std::size_t place_ = 0;
  Dice* recorded_;
  Dice* seeds_;
  std::string* first_unfair_;
};

bool is_fair(const FreeRoll& rolled, const Cup& cup) {
  const RollFreely wanted{rolled.side, static_cast<int>(rolled.faces.size()), rolled.sides};
  return check_talk(wanted, 0) && roll(wanted, *cup.for_free_roll()).faces == rolled.faces;
}

/// Takes the place, whose game is `game`, past an entry's act.
Result<> play_again(const Entry& entry, Game& game, Replay::Place& place) {
  const auto seeds = place.cup.dice_for(entry.act, place.orders, place.digest);
  Journal journal{.keeps_events = false, .digest = place.digest};
  std::string unfair;
  Result<> done;
  const auto wanted = with_typed_dice(entry.dice, [&](Dice& recorded) {
    AuditedDice dice{entry.dice, recorded, *seeds, unfair};
    done = apply_act(entry.act, game, dice, journal);
  });
  if (!done) return done;
  if (!wanted) return refuse(wanted.error());
  if (const auto& more = *wanted) return refuse(fmt::format(R"(a "{}" roll is missing)", more->purpose));

  const auto* rolled = std::get_if<FreeRoll>(&entry.act);
  if (rolled != nullptr && !is_fair(*rolled, place.cup)) unfair = "a free roll";
  if (!unfair.empty() && place.unfair.empty()) {
    place.unfair = fmt::format("{} after order {} is not what the seed gives", unfair, place.orders);
  }
  place.digest = journal.digest;
  place.cup.follow(entry.act);
  return {};
}

}  // namespace

Result<> Replay::seek(const Match& match, int orders) {
  if (auto same_rules = match.check_revision(); !same_rules) return same_rules;
  if (orders < 0 || orders > match.orders()) {
    return refuse(fmt::format("a replay of this game runs from 0 to {} orders, not to {}", match.orders(), orders));
  }
  if (passed_.empty()) {
    passed_.push_back({.game = match.scenario().set_up(), .cup = match.first_cup()});
  }
  const Place& nearest = passed_[std::min<std::size_t>(orders / orders_between_places, passed_.size() - 1)];
  if (!here_.game || here_.orders > orders || here_.orders < nearest.orders) here_ = nearest;

  const std::vector<Entry>& entries = match.entries();
  while (here_.entries < entries.size() && (here_.orders < orders || !is_order(entries[here_.entries].act))) {
    if (auto played = step(entries); !played) return played;
    if (here_.orders == std::ssize(passed_) * orders_between_places) passed_.push_back(here_);
  }
  return {};
}

Result<> Replay::step(const std::vector<Entry>& entries) {
  const Entry& entry = entries[here_.entries];
  auto game = here_.game->clone();
  Place next = here_;
  if (const auto played = play_again(entry, *game, next); !played) {
    return refuse(fmt::format("this game cannot be played through again after order {}: {}", here_.orders,
                              played.error().describe()));
  }
  if (is_order(entry.act)) {
    ++next.orders;
    next.first_event = entries[next.entries - 1].log_end;
  }
  next.game = std::move(game);
  ++next.entries;
  here_ = std::move(next);
  return {};
}

std::span<const Event> Replay::log(const Match& match) const {
  return std::span{match.journal().events}.first(match.entries()[here_.entries - 1].log_end);
}

}  // namespace grapeshot
