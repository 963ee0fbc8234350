#include "match/replay.hpp"

#include <fmt/core.h>

#include "chance/typed_dice.hpp"
#include "match/talk.hpp"
#include "rules/journal.hpp"

namespace grapeshot {
namespace {

/// Plays back recorded dice, and notes the first that differs from what the seed gives. Typed dice cannot be checked.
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
  template <class T>
  T audit(T recorded, const T& due, std::string_view purpose) {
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

bool is_fair(const FreeRoll& rolled, const DiceSource& dice_source) {
  const RollFreely wanted{rolled.side, static_cast<int>(rolled.faces.size()), rolled.sides};
  return check_talk(wanted, 0) && roll(wanted, *dice_source.for_free_roll()).faces == rolled.faces;
}

}  // namespace

Result<> Replay::play(std::span<const Entry> entries) {
  for (; entries_ < entries.size(); ++entries_) {
    if (const auto played = step(entries[entries_]); !played) {
      return refuse(fmt::format("this game cannot be played through again after order {}: {}", orders_,
                                played.error().describe()));
    }
  }
  return {};
}

Result<> Replay::step(const Entry& entry) {
  const auto seeds = dice_source_.dice_for(entry.act, orders_, digest_);
  Journal journal{.keeps_events = false, .digest = digest_};
  std::string unfair;
  Result<> done;
  const auto wanted = with_typed_dice(entry.dice, [&](Dice& recorded) {
    AuditedDice dice{entry.dice, recorded, *seeds, unfair};
    done = apply_act(entry.act, *game_, dice, journal);
  });
  if (!done) return done;
  if (!wanted) return refuse(wanted.error());
  if (const auto& more = *wanted) return refuse(fmt::format(R"(a "{}" roll is missing)", more->purpose));

  const auto* rolled = std::get_if<FreeRoll>(&entry.act);
  if (rolled != nullptr && !is_fair(*rolled, dice_source_)) unfair = "a free roll";
  if (!unfair.empty() && unfair_.empty()) {
    unfair_ = fmt::format("{} after order {} is not what the seed gives", unfair, orders_);
  }
  digest_ = journal.digest;
  dice_source_.follow(entry.act);
  if (is_order(entry.act)) ++orders_;
  return {};
}

}  // namespace grapeshot
