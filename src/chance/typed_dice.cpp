#include "chance/typed_dice.hpp"

#include <fmt/core.h>

#include "base/stop.hpp"
#include "base/text.hpp"

namespace grapeshot {
namespace {

/// Why an action cannot go on: it wants more faces, or those that were typed are refused.
using Shortfall = Result<Wanted>;

[[noreturn]] void refuse_faces(std::string message) { stop_work(Shortfall{refuse(std::move(message))}); }

class TypedDice final : public Dice {
 public:
  explicit TypedDice(std::span<const Rolled> typed) : left_{typed} {}

  std::span<const Rolled> left() const { return left_; }

  Faces roll(const Throw& dice) override {
    const Faces& faces = next({std::string{dice.purpose}, dice.roller, dice.count, dice.sides});
    for (const int face : faces) {
      if (face < 1 || face > dice.sides) refuse_faces(fmt::format("a D{} has no {}", dice.sides, face));
    }
    return faces;
  }

  std::size_t draw(const Draw& from) override {
    const int face = next({std::string{from.purpose}, from.drawer}).front();
    const std::size_t kind = static_cast<std::size_t>(face) - 1;
    if (kind >= from.pile.size() || from.pile[kind] == 0) {
      refuse_faces(fmt::format("there is no {} number {} left to draw", from.purpose, face));
    }
    return kind;
  }

 private:
  const Faces& next(const Wanted& wanted) {
    if (left_.empty()) stop_work(Shortfall{wanted});
    const Rolled& typed = left_.front();
    if (typed.purpose != wanted.purpose) {
      refuse_faces(fmt::format(R"(the next roll is "{}", not "{}")", wanted.purpose, typed.purpose));
    }
    if (std::ssize(typed.faces) != wanted.count) {
      refuse_faces(fmt::format(R"("{}" takes {}, not {})", wanted.purpose, counted(wanted.count, "die", "dice"),
                               typed.faces.size()));
    }
    left_ = left_.subspan(1);
    return typed.faces;
  }

  std::span<const Rolled> left_;
};

}  // namespace

Result<std::optional<Wanted>> with_typed_dice(std::span<const Rolled> typed, const std::function<void(Dice&)>& action) {
  TypedDice dice{typed};
  if (const auto shortfall = run_until_stopped<Shortfall>([&] { action(dice); })) {
    return shortfall->map([](const Wanted& wanted) { return std::optional{wanted}; });
  }
  if (!dice.left().empty()) return refuse(fmt::format(R"(no "{}" roll is needed)", dice.left().front().purpose));
  return std::nullopt;
}

Faces RecordingDice::roll(const Throw& dice) {
  Faces faces = source_->roll(dice);
  record_->push_back({std::string{dice.purpose}, faces, dice.roller, dice.sides, dice.hope});
  return faces;
}

std::size_t RecordingDice::draw(const Draw& from) {
  const std::size_t kind = source_->draw(from);
  record_->push_back({std::string{from.purpose}, {static_cast<int>(kind) + 1}, from.drawer});
  return kind;
}

}  // namespace grapeshot
